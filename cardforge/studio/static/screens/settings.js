// The campaign's language, house rules and print defaults. The controls follow from the schema.

import { Editing } from "../components/editing.js";
import { editEntry } from "../components/entry-dialog.js";
import { Form } from "../components/form.js";
import { explain } from "../components/notices.js";
import { change, offerUndo } from "../components/saving.js";
import { button, fill, h, sign, signButton } from "../lib/dom.js";
import { capital } from "../lib/formatting.js";
import { folded } from "../lib/search.js";
import { refusalOf } from "../lib/server.js";
import { entryAt, reload, store } from "../lib/store.js";
import { optionControl } from "./print/print-form.js";

/** @import { Children, Fields, Screen } from "../lib/types.js" */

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

export const editPrintDefaults = () => edit("print", "Print defaults", printDefaults);
export const editHouseRules = () => edit("rules", "House rules", houseRules);

/** @param {Form} form */
function printDefaults(form) {
  const { options, usual } = store.campaign.print;
  const controls = Object.keys(options).map((key) => optionControl(form, key, usual[key]));
  return [h("p.hint", "Every print starts with these, here and in the commands."), h(".finer", controls)];
}

/** @param {Form} form */
function houseRules(form) {
  return Object.entries(store.reference.rules).map(([name, schema], index) => {
    const controls = schema.properties
      ? Object.entries(schema.properties).map(([key, rule]) =>
          control(form, `${name}.${key}`, worded(key), rule),
        )
      : control(form, name, "", schema);
    const open = !index || Object.keys(form.values).some((key) => key.startsWith(name));
    const title = store.campaign.print.systems[name] ?? worded(name);
    return h("details", { open }, h("summary", title), h(".finer", controls));
  });
}

/** @param {Form} form @param {string} [hint] */
export const languageField = (form, hint) =>
  form.segments("language", "The cards’ language", Object.entries(store.campaign.language.names), {
    fallback: "",
    hint,
  });

/** @param {Screen} screen */
export function settingsPage({ root, on, signal }) {
  const language = h("");
  function drawLanguage() {
    const form = new Form({ language: store.campaign.language.chosen }, async () => {
      const wording = { verb: "Save", title: "Change the cards’ language?" };
      const done = await change("settings/language", { language: form.values.language ?? "" }, wording).catch(
        explain,
      );
      if (done) offerUndo("Saved the cards’ language.", done.save);
      await reload().catch(refusalOf);
    });
    const hint = "For the fixed words on cards, boxes and tables. The translations are model-made.";
    fill(language, languageField(form, hint));
  }
  drawLanguage();
  on("campaign", drawLanguage);
  const first = h("section.panel", { "aria-label": "Language" }, h("h2", "Language"), language);
  fill(
    root,
    h(".page-head", h(".titles", h("h1", "Settings"), h("p.hint", "For the whole campaign"))),
    h(
      ".settings-page",
      h(".stack", first, panelOf("print", "Print defaults", printDefaults, signal)),
      panelOf("rules", "House rules", houseRules, signal),
    ),
  );
}

/** @param {string} slug @param {string} title @param {(form: Form) => Children} build @param {AbortSignal} signal */
function panelOf(slug, title, build, signal) {
  const [controls, actions] = [h(".stack"), h(".row")];
  const editing = new Editing({
    section: "settings",
    slug,
    signal,
    draw: ({ form }) => fill(controls, form.otherProblems, build(form)),
    changed: ({ isDirty }) =>
      fill(
        actions,
        button(".small", "Discard", () => editing.discard(), { disabled: !isDirty, "data-key": "discard" }),
        h(
          "button.button.small.gold",
          { type: "submit", "aria-disabled": !isDirty, "data-key": "save" },
          "Save",
        ),
      ),
    leave() {},
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (editing.isDirty) editing.save();
  };
  editing.start();
  const head = h(".label-row", h("h2", title), actions);
  return h("form.panel", { "aria-label": title, onsubmit }, head, editing.notes, controls);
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
