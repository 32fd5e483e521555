// Who needs which cards before the next game.

import { ask, emptyState } from "../../components/notices.js";
import { button, fill, h, sign } from "../../lib/dom.js";
import { counted, listed } from "../../lib/formatting.js";
import { addressOf, store } from "../../lib/store.js";
import { printPicked } from "../print/print.js";
import { boxPanel, confirmTasks, tasksOf, toPrint } from "./box.js";
import { crest } from "./characters.js";

/** @import { Character, Screen } from "../../lib/types.js" */

const holders = () => store.campaign.characters.filter((who) => who.role !== "minion" && !who.retired);

export const cardsWaiting = () => holders().reduce((sum, who) => sum + toPrint(who), 0);

/** @param {Screen} screen */
export function gameNight({ root, on }) {
  function draw() {
    const people = holders();
    const behind = people.filter((who) => tasksOf(who).length > 0);
    const confirmAll = async () => {
      const names = listed(behind.map(({ name }) => name));
      const words = h("p", `This records that every card listed has been swapped for ${names}.`);
      if (await ask("Confirm every box?", words, "Confirm"))
        confirmTasks(behind.map((who) => [who, tasksOf(who)]));
    };
    const waiting = cardsWaiting();
    const line = waiting ? `${counted(waiting, "card")} to print` : "Nothing to print";
    const back = { href: addressOf("characters"), "aria-label": "Back to the characters" };
    const print = () => printPicked({ source: "needed" });
    fill(
      root,
      h(
        ".page-head",
        h("a.button.quiet.square", back, sign("back")),
        h(".titles", h("h1", "Game night"), h("p.hint", { role: "status" }, line)),
        h("a.button", { href: addressOf("phones") }, "Players’ pages"),
        h("a.button", { href: addressOf("level-party") }, "Level up the party"),
        button("", "Confirm every box", confirmAll, { disabled: !behind.length, "data-key": "all" }),
        button(".gold", [sign("print"), "Print what is needed"], print, { disabled: !waiting }),
      ),
      people.length
        ? h(".boxes", people.map(panelOf))
        : emptyState("chest", "Nobody has a deck yet", "Add a player, and what they need is listed here."),
    );
  }
  draw();
  on("campaign", draw);
}

/** @param {Character} who */
function panelOf(who) {
  const title = h("a.holder", { href: addressOf("characters", who.slug) }, crest(who), h("h2", who.slug));
  if (who.needs) return boxPanel(who, title);
  return h(
    "section.panel.box",
    title,
    h("p.hint", "Their deck or box has a problem. Open their page to mend it."),
  );
}
