// The settings of the chosen element.

import { Form } from "../../components/form.js";
import { colorField, fileButton, PICTURES } from "../../components/look-fields.js";
import { button, h, signButton } from "../../lib/dom.js";
import { capital } from "../../lib/formatting.js";
import { asMenu } from "../../lib/gestures.js";
import { iconField } from "../cards/picture-fields.js";
import { conditionField } from "./conditions.js";
import { isOn, isWorded, kindOf, nameOf, ROLES } from "./design.js";
import { millimetre } from "./lengths.js";
import { FONTS, fontName } from "./theme-form.js";

/** @import { Fields } from "../../lib/types.js" */
/** @import { ThemeEditor } from "./editor.js" */
/** @import { Layer } from "./types.js" */

/** The only fields that a back and a box know: neither may give a card away. @type {Record<string, string[]>} */
const DRAWN_ON = { back: ["deck"], tuck_box: ["deck", "owner"] };
const SIDES = ["Left", "Top", "Width", "Height"];
/** @param {string[]} words */
const choices = (words) => words.map((word) => [word, capital(word)]);

/** `refresh` follows what a drag or the server has changed. @param {ThemeEditor} editor @param {Layer} first */
export function elementForm(editor, first) {
  const layer = () => editor.design.layer(first.key) ?? first;
  const { keys } = first;
  const values = { ...keys, caps: isOn(keys.caps) };
  const change = (/** @type {Fields} */ changes) => editor.design.change(layer(), changes);
  const form = new Form(values, (key) => {
    const value = form.values[key];
    // Emptied words stay words: without them it would be no element at all.
    change({ [key]: key === kindOf(keys) && !first.inherited ? (value ?? keys[key]) : value });
  });
  const title = h("h2", nameOf(first));
  if (!editor.design.canChange(first)) {
    const why = "This comes from a theme that gives it no id, so it can be changed only there.";
    return { element: h(".stack", title, h("p.hint", why)), forms: {}, refresh() {} };
  }
  const isGround = first.key === "card";
  const list = "theme-colors";
  const hasAccent = kindOf(keys) === "part" && !["number", "art"].includes(keys.part);
  const isPainted = !("image" in keys) && keys.part !== "art";
  const inks = Object.entries({
    color: "Colour",
    accent: hasAccent && "Second colour",
    outline: !isGround && "Outline",
  })
    .filter(([, label]) => label && isPainted)
    .map(([key, label]) => ({
      key,
      ...colorField(form, key, String(label), { list, placeholder: "The usual" }),
    }));
  const place = placeFields(editor, layer);
  const reset = button(".small.quiet", "Reset", () => editor.anew(() => editor.design.reset(layer())));
  const condition = (/** @type {string} */ key, /** @type {string} */ label) => {
    const set = (/** @type {Fields} */ tests) =>
      change({ [key]: Object.keys(tests).length || first.inherited?.[key] ? tests : undefined });
    return conditionField(label, keys[key] ?? {}, set, editor.design.view.side, editor.language.conditions);
  };
  const holder = editor.design.layer(editor.design.view.placed[first.key]?.within);
  const element = h(
    ".stack",
    h(".label-row", title, reset, !isGround && orderTools(editor, layer)),
    contentFields(editor, form, change),
    isWorded(keys) && fontField(editor, form, layer),
    !isGround && place.element,
    holder &&
      h(
        "p.hint",
        "It moves with ",
        button(".small", nameOf(holder), () => editor.choose(holder.key)),
        " ",
        button(".small.quiet", "Free it", () => editor.anew(() => editor.design.free(layer())), {
          title: "Keep it just here, on every card",
        }),
      ),
    isWorded(keys) && typeFields(form, layer),
    inks.map(({ element }) => element),
    !isGround && [
      isPainted &&
        h(
          ".pair",
          form.text("weight", "Line", { placeholder: "Such as 1pt" }),
          !isWorded(keys) &&
            !("icon" in keys) &&
            form.text("radius", "Corners", { placeholder: "Such as 2mm" }),
        ),
      h(
        ".pair",
        form.number("turn", "Turn, degrees", { placeholder: "0" }),
        form.select("repeat", "Second copy", choices(["none", "mirrored", "turned"])),
      ),
      h(".stack.tight", condition("only", "Only on some cards"), condition("unless", "Not on some cards")),
    ],
    keys.when && h("p.hint", "Some kinds of card have this in other ways. The strip shows them."),
  );
  function refresh() {
    place.refresh();
    reset.hidden = !layer().inherited || !editor.design.recordOf(layer());
    for (const { key, show } of inks) show(editor.design.view.placed[first.key]?.inks[key]);
  }
  return { element, forms: { "": form }, refresh };
}

/** @param {ThemeEditor} editor @param {() => Layer} layer */
function orderTools(editor, layer) {
  /** Past the next that this card shows, since passing any other would seem to do nothing. @param {number} way */
  const step = (way) => {
    const { elements, placed } = editor.design.view;
    let index = elements.indexOf(layer()) + way;
    while (elements[index] && !placed[elements[index].key]?.paints) index += way;
    if (index > 0 && index < elements.length) editor.design.reorder(layer(), index);
  };
  return h(
    ".row",
    signButton("raise", "Bring forward", () => step(1), { "data-repeats": "" }),
    signButton("lower", "Send backward", () => step(-1), { "data-repeats": "" }),
    signButton("trash", "Remove this element", () => editor.remove()),
  );
}

/** @param {ThemeEditor} editor @param {Form} form @param {(changes: Fields) => void} change */
function contentFields(editor, form, change) {
  const { language } = editor;
  const { values } = form;
  if ("text" in values) {
    const words = form.text("text", "Words", { rows: 1 });
    const named = DRAWN_ON[editor.view.side] ?? [...language.fields, "fields.cost"];
    const fields = named.map((/** @type {string} */ name) => [name, name]);
    const adder = new Form({}, () => {
      const input = /** @type {HTMLInputElement} */ (form.fields.get("text")?.input);
      input.value = `${input.value === "Your words" ? "" : input.value}{${adder.values.field}}`;
      form.set("text", input.value);
      /** @type {HTMLSelectElement} */ (adder.fields.get("field")?.input).value = "";
    });
    return h(".pair", words, asMenu(adder.select("field", "Add a field", [["", "Choose…"], ...fields])));
  }
  if ("icon" in values) {
    const { element, show } = iconField(form);
    const input = /** @type {HTMLInputElement} */ (form.fields.get("icon")?.input);
    const borrow = (/** @type {string} */ label, /** @type {string} */ field) =>
      button(".small", label, () => {
        input.value = field;
        form.set("icon", field);
        show("");
      });
    const { side } = editor.view;
    const own = side === "front" && borrow("The card’s icon", "{icon}");
    return [element, h(".row", own, side !== "back" && borrow("The owner’s crest", "{crest}"))];
  }
  if ("image" in values) {
    const replace = (/** @type {File} */ file) =>
      editor.withFile(file, ({ art }) => editor.anew(() => change({ image: art })));
    const fits = [["", "As suits it"], ...choices(["contain", "cover", "stretch"])];
    const name = h("span", String(values.image).split("/").at(-1));
    const file = h(".file", name, fileButton(".small", "Replace", PICTURES, replace));
    return [form.field("image", "Picture", file), form.select("fit", "Fit", fits)];
  }
  const count = () => form.number("count", "Points or marks", { placeholder: "Usual" });
  if ("shape" in values) return h(".pair", form.select("shape", "Shape", choices(language.shapes)), count());
  if (!language.ornaments.includes(values.part))
    return "path" in values && form.text("path", "Path", { rows: 1 });
  return h(".pair", form.select("part", "Ornament", choices(language.ornaments)), count());
}

/** @param {ThemeEditor} editor @param {() => Layer} layer */
function placeFields(editor, layer) {
  const placed = () => editor.design.view.placed[layer().key];
  const size = () => millimetre(editor.design.view.stock);
  const inputs = SIDES.map((_, index) => {
    const oninput = () => {
      const typed = input.valueAsNumber;
      const isSound = Math.abs(typed) <= 1000 && (index < 2 || typed >= 0.1);
      if (isSound && placed()) editor.move(placed().box.with(index, typed * size()));
    };
    /** @type {HTMLInputElement} */
    const input = h("input", { type: "number", step: "any", oninput, onblur: () => refresh() });
    return input;
  });
  const fields = inputs.map((input, index) => new Form({}).field("", SIDES[index], input, { input }));
  const absent = h("p.hint", "This card does not have it. To move it, choose one that does from the strip.");
  const boxed = h(
    ".millimetres",
    { role: "group", "aria-label": "Place, in millimetres" },
    fields,
    h("span.hint", "mm"),
  );
  function refresh() {
    [absent.hidden, boxed.hidden] = [Boolean(placed()), !placed()];
    for (const [index, input] of inputs.entries())
      if (placed() && document.activeElement !== input)
        input.value = (placed().box[index] / size()).toFixed(1);
  }
  return { element: [boxed, absent], refresh };
}

/** @param {ThemeEditor} editor @param {Form} form @param {() => Layer} layer */
function fontField(editor, form, layer) {
  const { keys } = layer();
  const { fonts } = editor.design.view;
  const usual = { number: "number", footer: "label" }[String(keys.part)] ?? "text";
  const give = (/** @type {string} */ font) => editor.anew(() => editor.giveFont(layer(), font));
  const isRules = keys.part === "rules";
  // A built-in font that was chosen here shows as itself, so that the arrow keys go on from it.
  const own = editor.page.editing.fields.fonts ?? {};
  const isPicked = (/** @type {string} */ role) =>
    editor.language.fonts.includes(own[role]) && (isRules || !ROLES.includes(role));
  const role = (!isRules && keys.font) || usual;
  const roles = (isRules ? ["text"] : Object.keys(fonts))
    .filter((one) => !isPicked(one))
    .map((role) => {
      const name = fontName(fonts[role] ?? "");
      return [
        role,
        name.replace(/\W/g, "").toLowerCase().includes(role.replaceAll("_", "")) ? name : `${name} (${role})`,
      ];
    });
  const builtIn = editor.language.fonts.map((/** @type {string} */ font) => [`=${font}`, fontName(font)]);
  const chooser = new Form({ font: isPicked(role) ? `=${own[role]}` : role }, () => {
    const { font } = chooser.values;
    if (font.startsWith("=")) give(font.slice(1));
    else if (!isRules) form.set("font", font);
  });
  const aside = fileButton(".small.quiet", "Use a font file", FONTS, (file) => editor.take(file));
  return chooser.select("font", "Font", [...roles, ...builtIn], { aside });
}

/** @param {Form} form @param {() => Layer} layer */
function typeFields(form, layer) {
  const { keys } = layer();
  const align = form.segments("align", "Across", choices(["left", "center", "right"]), {
    fallback: "center",
  });
  if (keys.part === "number") return align;
  const typed = [keys.size ?? []].flat().map((size) => String(size).replace("pt", ""));
  const sizes = new Form({ least: typed[0], most: typed.at(-1) }, () => {
    const { least = "6", most } = sizes.values;
    const inPoints = (/** @type {string} */ size) => (/^[\d.,]+$/.test(size) ? `${size}pt` : size);
    form.set("size", most ? [least, most].map(inPoints) : "");
  });
  return [
    h(
      ".pair",
      sizes.number("most", "Size, pt", { placeholder: "9" }),
      sizes.number("least", "Shrinks to", { placeholder: "6" }),
    ),
    align,
    keys.part !== "footer" &&
      form.segments("valign", "Down", choices(["top", "middle", "bottom"]), { fallback: "middle" }),
    "text" in keys && form.tick("caps", "Capitals", { off: layer().inherited?.caps ? false : undefined }),
  ];
}
