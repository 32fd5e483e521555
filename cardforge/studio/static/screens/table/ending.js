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
  const guess = (/** @type {string} */ name) => owners.includes(name) || entryAt("characters", name)?.name;
  const form = new Form(Object.fromEntries(lasting.map(({ character }) => [character, guess(character)])));
  /** Someone may have been renamed or deleted since the fight began. @param {Fight["lasting"][number]} change */
  const control = (change) =>
    owners.includes(change.character)
      ? form.tick(change.character, lastingWords(change))
      : form.select(
          change.character,
          lastingWords(change),
          [["", "Do not record it"], ...owners.map((name) => [name, `Record it for ${name}`])],
          { hint: `Nobody is named ${change.character} now.` },
        );
  const finish = (/** @type {() => unknown} */ deed) => () => {
    box.close();
    deed();
  };
  const body = [
    h("p", "The order and the piles are not kept. These changes can be recorded in the histories:"),
    lasting.map(control),
  ];
  const record = () => {
    const chosen = Object.entries(form.values).filter(([, now]) => now);
    return actions.record(Object.fromEntries(chosen.map(([was, now]) => [was, now === true ? was : now])));
  };
  const buttons = [
    button("", "Cancel", () => box.close(), { autofocus: "" }),
    button(".danger", "End the fight", finish(actions.end), { title: "Records nothing" }),
    button(".gold", "Record and end", finish(record)),
  ];
  const box = dialog("", "End this fight?", body, buttons, { isQuestion: true });
}
