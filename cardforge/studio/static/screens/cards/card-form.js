// @ts-nocheck
// The fields of a card.

import { button, fill, h, sign } from "../../lib/dom.js";
import { traitChoices } from "./gallery.js";
import { pickIcon } from "../../components/pickers.js";
import { icon, store } from "../../lib/store.js";
import { capital } from "../../lib/formatting.js";

const TRAIT_ICONS = { Boost: "star", Vanguard: "flag", Fumble: "arrow-down" };
const ENTERING = [
  ["", "May replace a starter"],
  ["replace_only", "Must replace a starter"],
  ["add_only", "Never replaces a starter"],
];
const FOCUSES = ["top", "bottom", "left", "right", "top left", "top right", "bottom left", "bottom right"];
const ART_SETTINGS = ["art_fill", "art_focus"];

/** Whether a field belongs on a card like this. One that is misplaced in the file stays, to be mended. */
export function belongs(key, fields, base) {
  if (key in base && base.type === fields.type && !ART_SETTINGS.includes(key)) return true;
  if (key === "traits") return fields.type !== "starter";
  if (ART_SETTINGS.includes(key)) return "art" in fields;
  return !Object.hasOwn(store.reference.only_for, key) || store.reference.only_for[key].includes(fields.type);
}

/** `takeArt` is given a file that the user has chosen. */
export function cardForm(form, base, takeArt) {
  const schema = store.reference.cards;
  const types = schema.type.enum.map((type) => [type, capital(type)]);
  const traits = traitChoices().map((trait) => [trait, [icon(TRAIT_ICONS[trait]), trait]]);
  const emblem = iconField(form);
  const art = artField(form, takeArt);
  const element = h(
    ".card-form",
    form.otherProblems,
    h(
      "section.panel",
      h("h2", "The card"),
      h(
        ".name-and-number",
        form.text("name", "Name", { placeholder: "Such as Second Wind" }),
        form.number("value", "Number"),
      ),
      form.segments("type", "Type", types),
      form.chips("traits", "Traits", traits, {
        hint: "Boost draws again and adds. Vanguard acts first, and Fumble last.",
      }),
      form.select("enters", "On joining a deck", ENTERING),
      form.text("until", "Stays until", {
        placeholder: schema.until.default,
        hint: "Left empty, it leaves when drawn. Or name an event, such as healed.",
      }),
      h(
        ".pair",
        h(".ticks", form.tick("wins_ties", "Wins ties"), form.tick("commands_minions", "Commands minions")),
        form.number("extra_turn", "Extra turn, counts lower"),
      ),
    ),
    h(
      "section.panel",
      h("h2", "The words"),
      form.text("text", "Rules text", {
        rows: 3,
        placeholder: "What the card lets you do",
        aside: markupButtons(form),
      }),
      form.text("flavor", "Flavor", { rows: 1, placeholder: "A line of colour, in italics" }),
      h(
        ".name-and-number",
        form.text("source", "Source", { placeholder: "The feat, item or spell" }),
        form.number("copies", "Copies to print", { placeholder: "1" }),
      ),
    ),
    h(
      "section.panel",
      h("h2", "The picture"),
      h(".pair", emblem.element, art.element),
      h(
        ".pair",
        form.select("art_fill", "The art fills", [
          ["", "The window"],
          ["card", "The whole card"],
        ]),
        form.select("art_focus", "Keep in view", [
          ["", "The middle"],
          ...FOCUSES.map((part) => [part, `The ${part}`]),
        ]),
      ),
    ),
  );
  function update() {
    for (const key of form.fields.keys()) form.show(key, belongs(key, form.values, base));
    art.update();
  }
  form.follow(update);
  return { element, showEmblem: emblem.show };
}

function markupButtons(form) {
  const wrap = (before, after = "") => {
    const { input } = form.fields.get("text");
    const [start, end] = [input.selectionStart, input.selectionEnd];
    // A double click takes the space after a word too, and emphasis must not end in one.
    const chosen = input.value.slice(start, end).trimEnd();
    input.setRangeText(before + chosen + after, start, start + chosen.length);
    input.focus();
    input.setSelectionRange(start + before.length, start + before.length + chosen.length);
    form.set("text", input.value);
  };
  const addIcon = async () => {
    const name = await pickIcon();
    if (name) wrap(`{${name}}`);
  };
  return h(
    ".markup",
    button(".quiet.small", h("b", "B"), () => wrap("**", "**"), { "aria-label": "Bold", title: "Bold" }),
    button(".quiet.small", h("i", "I"), () => wrap("*", "*"), { "aria-label": "Italic", title: "Italic" }),
    button(".quiet.small", icon("shield"), addIcon, {
      "aria-label": "Put an icon in the text",
      title: "Put an icon in the text",
    }),
  );
}

function iconField(form) {
  const input = form.input("icon", "input", { placeholder: "The usual one", spellcheck: "false" });
  const choose = async () => {
    const name = await pickIcon();
    if (name) form.set("icon", (input.value = name));
  };
  const well = h("button.well", { type: "button", onclick: choose, "aria-label": "Choose an icon" });
  const element = form.field("icon", "Icon", h(".emblem", well, input), { input });
  const show = (name) => {
    if (well.dataset.name !== name) fill(well, icon(name), h("span", "Choose")).dataset.name = name;
  };
  return { element, show };
}

function artField(form, takeArt) {
  const onchange = () => {
    if (input.files[0]) takeArt(input.files[0]);
    input.value = "";
  };
  const input = h("input.unseen", { type: "file", accept: "image/png,image/jpeg,image/webp", onchange });
  const words = h("span");
  const zone = h(
    ".drop-zone",
    { onclick: (event) => event.target !== input && input.click() },
    input,
    sign("picture"),
    words,
  );
  const remove = button(".quiet.small", "Remove", () => form.set("art", ""), {
    "aria-label": "Remove the art",
  });
  const update = () => {
    words.textContent = form.values.art ?? "Drop a picture here, or click to choose";
    zone.classList.toggle("filled", "art" in form.values);
    remove.hidden = !("art" in form.values);
  };
  return { element: form.field("art", "Art", zone, { input, aside: remove }), update };
}
