// The players' screen: the order in large type, with no controls, and no foe that the GM has not revealed.

import { emptyState } from "../../components/notices.js";
import { fill, h, within } from "../../lib/dom.js";
import { listed } from "../../lib/formatting.js";
import { get, oneAtATime, refusalOf } from "../../lib/server.js";
import { store } from "../../lib/store.js";
import { toggleFullScreen } from "./fight.js";
import { orderList } from "./turns.js";

/** @import { Screen } from "../../lib/types.js" */
/** @import { Answer, Fight } from "./types.js" */

/** @param {Screen} screen */
export function playersScreen({ root, on }) {
  /** @type {Fight | null} */
  let fight = null;

  function draw() {
    if (!fight)
      return fill(root, emptyState("crossed-swords", "No fight is under way", "The order will show here."));
    const up = fight.up.length ? `${listed(fight.up)} ${fight.up.length > 1 ? "are" : "is"} up` : "";
    const line = fight.awaited.length ? `Waiting for ${listed(fight.awaited)} to draw` : up;
    fill(
      root,
      h(
        ".fight-head",
        h(".round", h("h1", fight.round ? `Round ${fight.round}` : "Shuffled")),
        h("p.prompt", { role: "status" }, line),
      ),
      h(".field-of-play", orderList(fight)),
    );
    within(root, ".turn.up")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Answer} answer */
  function take(answer) {
    store.fightVersion = answer.version;
    root.classList.toggle("dealing", Boolean(fight && answer.fight && answer.fight.round > fight.round));
    fight = answer.fight;
    draw();
  }

  const look = oneAtATime(() => get("fight/players").then(take, refusalOf));
  root.classList.add("fighting", "players");
  look();
  on("fight", look);
  on("campaign", look);
  on("resize", draw, window);
  on("dblclick", toggleFullScreen, root);
}
