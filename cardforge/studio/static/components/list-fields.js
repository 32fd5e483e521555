// Fields that hold a list: of cards, or of words.

import { button, fill, h, sign } from "../lib/dom.js";
import { pickCard } from "./pickers.js";

/** @import { Form } from "./form.js" */

/** Names of cards, chosen from `among` or from all. @param {Form} form @param {string} key @param {string} label
 * @param {() => string[]} [among] */
export function cardsField(form, key, label, among) {
  const row = h(".row");
  const names = () => [form.values[key] ?? []].flat();
  const set = (/** @type {string[]} */ chosen) => {
    form.set(key, chosen);
    draw();
  };
  const add = async () => {
    const name = await pickCard("Which card?", among?.());
    if (name) set([...names(), name]);
  };
  function draw() {
    const chips = names().map((name, index) => {
      const remove = () => set(names().toSpliced(index, 1));
      return button(".small", [String(name), sign("close")], remove, { "aria-label": `Remove ${name}` });
    });
    fill(
      row,
      chips,
      button(".small.dashed", [sign("plus"), key === "offered" ? "Offer a card" : "Add a card"], add, {
        "data-key": `add:${key}`,
      }),
    );
  }
  draw();
  return form.field(key, label, row);
}

/** Typed with commas between them. @param {Form} form @param {string} key @param {string} label @param {string} hint */
export function wordsField(form, key, label, hint) {
  const words = () => input.value.split(",").map((word) => word.trim());
  const oninput = () => form.set(key, words().filter(Boolean));
  /** @type {HTMLInputElement} */
  const input = form.input(key, "input", { value: [form.values[key] ?? []].flat().join(", "), oninput });
  return form.field(key, label, input, { input, hint });
}
