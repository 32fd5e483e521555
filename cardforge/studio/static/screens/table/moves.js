// Making a move, after asking for whatever it needs.

import { Form } from "../../components/form.js";
import { dialog } from "../../components/notices.js";
import { pickCard } from "../../components/pickers.js";
import { button, fill, h, newId } from "../../lib/dom.js";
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
  const asSeen = actions.asNow();
  const title = choice.who ? `${choice.label}: ${choice.who}` : choice.label;
  // A card that has left the files since the fight began has no picture to pick it by.
  const names = new Set(store.campaign.cards.map(({ name }) => name));
  const isOfCards =
    ["card", "condition"].includes(choice.asks) && choice.options.every((one) => names.has(one));
  const answer = await (isOfCards
    ? pickCard(title, choice.options)
    : ["combatants", "order"].includes(choice.asks)
      ? pickSeveral(title, choice)
      : choice.options.length
        ? pickWord(title, choice)
        : typeNumber(title, NUMBER_HINTS[choice.line.split(" ")[0]]));
  return answer && asSeen.move(`${choice.line} ${answer}`);
}

/** @param {string} title @param {Choice} choice @returns {Promise<string>} */
function pickWord(title, { options }) {
  const buttons = options.map((word) => button(".large", word, () => box.close(word)));
  const box = dialog("", title, h(".row", buttons));
  return new Promise((resolve) => box.addEventListener("close", () => resolve(box.returnValue)));
}

/** Any of the options or, for an order, all of them one after another.
 * @param {string} title @param {Choice} choice @returns {Promise<string>} */
function pickSeveral(title, { asks, options }) {
  /** @type {number[]} */
  let chosen = [];
  const row = h(".row");
  const finish = () => box.close(chosen.map((index) => options[index]).join(", "));
  const draw = () => {
    const toggles = options.map((word, index) => {
      const at = chosen.indexOf(index);
      const toggle = () => {
        chosen = at < 0 ? [...chosen, index] : chosen.filter((other) => other !== index);
        draw();
      };
      const label = asks === "order" && at >= 0 ? `${at + 1}. ${word}` : word;
      return button(at < 0 ? ".large" : ".large.gold", label, toggle, {
        "aria-pressed": at >= 0,
        "data-key": index,
      });
    });
    fill(row, toggles);
  };
  draw();
  const hint = asks === "order" ? "Tap them from the top of the pile down." : "Tap each one that it touches.";
  const box = dialog("", title, [h("p.hint", hint), row], button(".gold", "Done", finish));
  return new Promise((resolve) => box.addEventListener("close", () => resolve(box.returnValue)));
}

/** A foe who is in no file is minions with a bonus, which is 0 if none is typed. @param {string} typed */
export const asFoe = (typed) => (/[-+−]\d+$/.test(typed) || characterNamed(typed) ? typed : `${typed} +0`);

/** @param {string[]} names Those of the campaign who may join. @param {Actions} actions */
export function bringIn(names, actions) {
  const form = new Form({});
  const join = (/** @type {string} */ who) => {
    box.close();
    actions.move(`join ${who}`);
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (form.values.foe?.trim()) join(asFoe(form.values.foe.trim()));
  };
  const known = names.map((name) => button(".large", [crest(characterNamed(name)), name], () => join(name)));
  const hint = "A name and a bonus. They roll as minions do.";
  const stranger = form.text("foe", "A foe who is in no file", { placeholder: "Ogre +2", hint });
  const element = h("form.stack", { id: newId(), onsubmit }, h(".row", known), stranger);
  const box = dialog(
    "",
    "Bring in",
    element,
    h("button.button.gold", { type: "submit", form: element.id }, "Add the foe"),
  );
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
