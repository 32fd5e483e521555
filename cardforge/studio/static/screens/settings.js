// The campaign's house rules and print defaults. The controls follow from the schema.

import { editEntry } from "../components/entry-dialog.js";
import { Form } from "../components/form.js";
import { button, fill, h, sign, signButton } from "../lib/dom.js";
import { capital } from "../lib/formatting.js";
import { folded } from "../lib/search.js";
import { entryAt, store } from "../lib/store.js";
import { optionControl } from "./print/print-form.js";

/** @import { Children, Fields } from "../lib/types.js" */

const worded = (/** @type {string} */ key) => capital(key.replaceAll("_", " "));

/** @param {string} slug @param {string} title @param {(form: Form) => Children} build */
const edit = (slug, title, build) =>
  editEntry({
    section: "settings",
    title,
    selector: ".medium",
    entry: entryAt("settings", slug),
    build,
    isFixed: true,
  });

export function editPrintDefaults() {
  const { options, usual } = store.campaign.print;
  const build = (/** @type {Form} */ form) => [
    h("p.hint", "Every print starts with these, here and in the commands."),
    h(
      ".finer",
      Object.keys(options).map((key) => optionControl(form, key, usual[key])),
    ),
  ];
  return edit("print", "Print defaults", build);
}

export function editHouseRules() {
  const build = (/** @type {Form} */ form) =>
    Object.entries(store.reference.rules).map(([name, schema], index) => {
      const controls = schema.properties
        ? Object.entries(schema.properties).map(([key, rule]) =>
            control(form, `${name}.${key}`, worded(key), rule),
          )
        : control(form, name, "", schema);
      const open = !index || Object.keys(form.values).some((key) => key.startsWith(name));
      const title = store.campaign.print.systems[name] ?? worded(name);
      return h("details", { open }, h("summary", title), h(".finer", controls));
    });
  return edit("rules", "House rules", build);
}

/** @param {Form} form @param {string} key @param {string} label @param {Fields} schema @returns {HTMLElement} */
function control(form, key, label, schema, hint = schema.description) {
  const placeholder = String(schema.default ?? "");
  if (schema.type === "object")
    return form.field(key, label, namedRows(form, key, schema.additionalProperties), { hint });
  if (schema.type === "boolean")
    return form.tick(key, label, {
      hint: hint?.replace(/^False /, "Unticked, it "),
      fallback: schema.default,
      off: schema.default ? false : undefined,
    });
  if (schema.type === "integer") return form.number(key, label, { hint, placeholder });
  if (!schema.enum) return form.text(key, label, { hint, placeholder });
  const usual = form.values[key] === schema.default ? schema.default : "";
  const choices = schema.enum.map((/** @type {string} */ word) => [
    word === schema.default ? usual : word,
    worded(word),
  ]);
  return form.select(key, label, choices, { hint });
}

/** Things of one kind under names of the user's choosing. @param {Form} form @param {string} key @param {Fields} schema */
function namedRows(form, key, schema) {
  /** @type {{name: Fields, values: Fields}[]} */
  const rows = Object.entries(form.values[key] ?? {}).map(([name, values]) => ({
    name: { name },
    values: { ...values },
  }));
  const list = h("ol.effect-rows");
  const keep = () => {
    const pairs = rows.map(({ name, values }, index) => [
      name.name ?? `${schema.title} ${index + 1}`,
      values,
    ]);
    form.set(key, pairs.length ? Object.fromEntries(pairs) : "");
    judgeNames();
  };
  // Of two rows with one name only the last would be saved, so the browser holds the form back.
  const judgeNames = () => {
    const inputs = [...list.querySelectorAll("input")].filter(({ dataset }) => dataset.key === "name");
    const names = inputs.map(({ value }) => folded(value));
    for (const [index, name] of names.entries()) {
      const twice = names.indexOf(name) < index ? `Another ${schema.title} has this name.` : "";
      inputs[index].setCustomValidity(name ? twice : `Give this ${schema.title} a name.`);
    }
  };
  /** @param {number} index @param {typeof rows} instead */
  const replace = (index, ...instead) => {
    rows.splice(index, 1, ...instead);
    keep();
    draw();
  };
  function draw() {
    const lines = rows.map(({ name, values }, index) => {
      const own = new Form(values, keep);
      const controls = Object.entries(schema.properties).map(([part, rule]) =>
        control(own, part, worded(part), rule, ""),
      );
      const remove = signButton("close", `Remove ${schema.title} ${index + 1}`, () => replace(index));
      return h("li", h(".effect-controls", new Form(name, keep).text("name", "Name"), controls), remove);
    });
    fill(list, lines);
    judgeNames();
  }
  draw();
  const add = () => replace(rows.length, { name: {}, values: {} });
  return [list, h(".row", button(".small.dashed", [sign("plus"), `Add ${schema.title}`], add))];
}
