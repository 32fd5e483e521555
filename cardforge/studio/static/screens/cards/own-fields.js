// A card's own fields, which a theme may print.

import { Form } from "../../components/form.js";
import { button, fill, h, sign, signButton } from "../../lib/dom.js";
import { keyOf } from "../themes/design.js";

/** `offer` is told which fields the card's theme prints. @param {Form} form */
export function ownFields(form) {
  const given = form.values.fields?.constructor === Object ? form.values.fields : {};
  const rows = Object.entries(given).map(([name, text]) => ({ name, text }));
  const list = h(".stack.tight");
  /** @type {Set<string>} */
  const offered = new Set();

  function store() {
    const pairs = rows.filter(({ text }) => text).map(({ name = "", text }) => [name, text]);
    form.set("fields", pairs.length ? Object.fromEntries(pairs) : "");
    for (const [index, { name }] of rows.entries()) {
      const isTwice = rows.slice(index + 1).some((other) => name && keyOf(other.name) === keyOf(name));
      list.children[index]?.querySelector(".hint")?.toggleAttribute("hidden", !isTwice);
    }
  }

  function draw() {
    const lines = rows.map((row, index) => {
      const own = new Form(row, store);
      const input = (/** @type {string} */ key, /** @type {string} */ label) =>
        own.input(key, "input", {
          "aria-label": label,
          placeholder: label,
          "data-key": `field:${index}:${key}`,
        });
      const remove = signButton("close", "Remove this field", () => {
        rows.splice(index, 1);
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

  draw();
  const controls = [list, h(".row", button(".small.dashed", [sign("plus"), "Add a field"], add))];
  const hint = "For a theme of your own to print, such as a cost.";
  return { element: form.field("fields", "Your own fields", controls, { hint }), offer };
}
