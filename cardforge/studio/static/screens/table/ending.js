// Ending a fight, and recording what it has left in the decks.

import { Form } from "../../components/form.js";
import { ask, dialog } from "../../components/notices.js";
import { button, h } from "../../lib/dom.js";
import { nameList } from "../../lib/formatting.js";
import { entryAt, store } from "../../lib/store.js";

/** @import { Actions, Fight } from "./types.js" */

/** @param {Fight["lasting"][number]} change */
export function lastingWords({ character, gain, lose }) {
  const parts = [gain.length > 0 && `gains ${nameList(gain)}`, lose.length > 0 && `loses ${nameList(lose)}`];
  return `${character} ${parts.filter(Boolean).join(", and ")}`;
}

/** @param {Fight} fight @param {Actions} actions */
export async function endFight({ round, lasting }, actions) {
  if (!lasting.length) {
    const warning = h("p", "The order and the piles are not kept. The campaign is not changed either way.");
    if (!round || (await ask("End this fight?", warning, "End the fight"))) actions.end();
    return;
  }
  const owners = store.campaign.characters.filter(({ role }) => role !== "minion").map(({ name }) => name);
  /** Who gets each one's changes: they may have been renamed or deleted since the fight began. */
  const whose = new Form({});
  const ticks = new Form({});
  const keyOf = (/** @type {string} */ character, /** @type {string} */ card) =>
    JSON.stringify([character, card]);
  /** @param {Fight["lasting"][number]} change */
  const controls = ({ character, today, gain, lose }) => {
    const guess = owners.includes(today) ? today : entryAt("characters", character)?.name;
    if (guess) whose.values[`:${character}`] = guess;
    const each = (/** @type {string} */ verb, /** @type {string[]} */ cards) =>
      [...new Set(cards)].map((card) => {
        const words = `${guess ?? character} ${verb} ${nameList(cards.filter((other) => other === card))}`;
        return ticks.tick(keyOf(character, card), words, { off: false, fallback: true });
      });
    const choices = [["", "Do not record it"], ...owners.map((name) => [name, `Record it for ${name}`])];
    return [
      each("gains", gain),
      each("loses", lose),
      !guess && whose.select(`:${character}`, `Nobody is named ${character} now`, choices),
    ];
  };
  const finish = (/** @type {() => unknown} */ deed) => () => {
    box.close();
    deed();
  };
  const body = [
    h("p", "The order and the piles are not kept. These changes can be recorded in the histories:"),
    lasting.map(controls),
  ];
  const record = () => {
    const characters = Object.entries(whose.values).map(([was, now]) => [was.slice(1), now]);
    const skipped = Object.keys(ticks.values).filter((key) => !ticks.values[key]);
    return actions.record(
      Object.fromEntries(characters),
      skipped.map((key) => JSON.parse(key)),
    );
  };
  const buttons = [
    button("", "Cancel", () => box.close(), { autofocus: "" }),
    button(".danger", "End the fight", finish(actions.end), { title: "Records nothing" }),
    button(".gold", "Record and end", finish(record)),
  ];
  const box = dialog("", "End this fight?", body, buttons, { isQuestion: true });
}
