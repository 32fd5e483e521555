// Making a move, after asking for whatever it needs.

import { Form } from "../../components/form.js";
import { dialog } from "../../components/notices.js";
import { pickCard } from "../../components/pickers.js";
import { button, h, newId } from "../../lib/dom.js";
import { store } from "../../lib/store.js";
import { crest } from "../characters/characters.js";
import { characterNamed } from "./encounter-form.js";

/** @import { Actions, Choice } from "./types.js" */

/** @type {Record<string, string>} */
const NUMBER_HINTS = {
  adjust: "Added to their total this round, such as 2 or -3.",
  roll: "What the die shows.",
};

/** @param {Choice} choice @param {Actions} actions */
export async function choose(choice, actions) {
  if (!choice.asks) return actions.move(choice.line);
  const title = choice.who ? `${choice.label}: ${choice.who}` : choice.label;
  // A card that has left the files since the fight began has no picture to pick it by.
  const names = new Set(store.campaign.cards.map(({ name }) => name));
  const isOfCards =
    ["card", "condition"].includes(choice.asks) && choice.options.every((one) => names.has(one));
  const answer = await (isOfCards
    ? pickCard(title, choice.options)
    : choice.options.length
      ? pickWord(title, choice)
      : typeNumber(title, NUMBER_HINTS[choice.line.split(" ")[0]]));
  return answer && actions.move(`${choice.line} ${answer}`);
}

/** @param {string} title @param {Choice} choice @returns {Promise<string>} */
function pickWord(title, { asks, options }) {
  const buttons = options.map((word) =>
    button(".large", [asks === "character" && crest(characterNamed(word)), word], () => box.close(word)),
  );
  const box = dialog("", title, h(".row", buttons));
  return new Promise((resolve) => box.addEventListener("close", () => resolve(box.returnValue)));
}

/** @param {string} title @param {string} [hint] @returns {Promise<string>} */
function typeNumber(title, hint) {
  const form = new Form({});
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    box.close(form.values.number ?? "");
  };
  const element = h("form", { id: newId(), onsubmit }, form.number("number", "Number", { hint }));
  const whole = { required: true, pattern: " *[\\-+−]? *[0-9]+ *", title: "A whole number" };
  Object.assign(form.fields.get("number")?.input ?? {}, whole);
  const box = dialog(
    ".narrow",
    title,
    element,
    h("button.button.gold", { type: "submit", form: element.id }, "OK"),
  );
  return new Promise((resolve) => box.addEventListener("close", () => resolve(box.returnValue)));
}
