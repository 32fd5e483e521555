// A card's fields: those that its kind lists, and any of its own.

import { Form } from "../../components/form.js";
import { button, fill, h, sign, signButton } from "../../lib/dom.js";
import { capital } from "../../lib/formatting.js";
import { kindNamed } from "../../lib/kinds.js";
import { keyOf } from "../themes/design.js";

/** @typedef {{name?: string, text?: unknown}} Row */

const isFilled = (/** @type {Row} */ { text }) => (text ?? "") !== "";

/** `offer` is told which fields the card's theme prints, and `keepUp` follows a change in its kind.
 * @param {Form} form */
export function ownFields(form) {
  const given = form.values.fields?.constructor === Object ? form.values.fields : {};
  /** @type {Row[]} */
  let rows = Object.entries(given).map(([name, text]) => ({ name, text }));
  const [list, ofKind] = [h(".stack.tight"), h(".kind-fields")];
  /** The rows that the kind asks for, in its order. @type {Row[]} */
  let asked = [];
  let askedNames = "[]";
  const others = () => rows.filter((row) => !asked.includes(row));
  /** @type {Set<string>} */
  const offered = new Set();

  function store() {
    const pairs = rows.filter(isFilled).map(({ name = "", text }) => [name, text]);
    form.set("fields", pairs.length ? Object.fromEntries(pairs) : "");
    for (const [index, row] of others().entries()) {
      const later = rows.slice(rows.indexOf(row) + 1);
      const isTwice = later.some((other) => row.name && keyOf(other.name) === keyOf(row.name));
      list.children[index]?.querySelector(".hint")?.toggleAttribute("hidden", !isTwice);
    }
  }

  function draw() {
    const lines = others().map((row, index) => {
      const own = new Form(row, store);
      const input = (/** @type {string} */ key, /** @type {string} */ label) =>
        own.input(key, "input", {
          "aria-label": label,
          placeholder: label,
          "data-key": `field:${index}:${key}`,
        });
      const remove = signButton("close", "Remove this field", () => {
        rows.splice(rows.indexOf(row), 1);
        draw();
        store();
      });
      const twice = h("p.hint", { hidden: true }, "A later field has this name, and takes its place.");
      return h(".own-field", input("name", "Field’s name"), input("text", "What it says"), remove, twice);
    });
    fill(list, lines);
  }

  const add = () => {
    rows.push({ name: "", text: "" });
    draw();
    list.lastElementChild?.querySelector("input")?.focus();
  };

  /** @param {string[]} names */
  function offer(names) {
    const isNew = (/** @type {string} */ name) =>
      !offered.has(name) && !rows.some((row) => keyOf(row.name) === name);
    const missing = names.filter(isNew);
    for (const name of names) offered.add(name);
    rows.push(...missing.map((name) => ({ name, text: "" })));
    if (missing.length) draw();
  }

  /** What was typed under another kind's field stays, as one of the card's own. */
  function keepUp() {
    const names = kindNamed(form.values.type)?.fields ?? [];
    if (JSON.stringify(names) === askedNames) return;
    askedNames = JSON.stringify(names);
    rows = rows.filter((row) => isFilled(row) || !asked.includes(row));
    asked = names.map((name) => rows.findLast((row) => keyOf(row.name) === keyOf(name)) ?? { name });
    rows.push(...asked.filter((row) => !rows.includes(row)));
    const inputs = asked.map((row, index) => {
      const own = new Form(row, store);
      const input = own.input("text", "input", { "data-key": `kind-field:${index}` });
      return own.field("text", capital(names[index].replaceAll("_", " ")), input, { input });
    });
    fill(ofKind, inputs);
    draw();
  }

  draw();
  form.follow(keepUp);
  const controls = [list, h(".row", button(".small.dashed", [sign("plus"), "Add a field"], add))];
  const hint = "Printed on the card, such as a cost or a range.";
  return { element: form.field("fields", "Your own fields", controls, { hint }), ofKind, offer, keepUp };
}
