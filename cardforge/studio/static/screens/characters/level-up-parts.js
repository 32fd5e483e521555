// What a level-up shows: the starters that a card may replace, and what comes of it all.

import { spreadChart } from "../../components/charts.js";
import { dialog } from "../../components/notices.js";
import { cardPicture } from "../../components/pictures.js";
import { offerUndo } from "../../components/saving.js";
import { button, h, sign, signButton } from "../../lib/dom.js";
import { percent, points, signed } from "../../lib/formatting.js";
import { store } from "../../lib/store.js";
import { printPicked } from "../print/print.js";

/** @import { Character, Fields, Pictured } from "../../lib/types.js" */

const MOST_SUGGESTED = 4;

/** @typedef {{card: string, replaces: string}} Gain `replaces` is "" to leave that to the rules. */
/**
 * @typedef {number | string} Starter
 * @typedef {{card: string, replaces: Starter, plan_agility: number | null, best_today: Starter | null,
 *   best_planned: Starter | null, choices: {replaces: Starter, today: number, planned: number | null}[]}} Advice
 */

/** @param {Gain} gain @param {number} index @param {Advice | undefined} advice
 * @param {() => void} changed @param {() => void} remove */
export function gainPanel(gain, index, advice, changed, remove) {
  const card = store.campaign.cards.find(({ name }) => name === gain.card);
  const isKnown = advice?.card === gain.card;
  const rows = (isKnown ? advice.choices : []).map((choice) => {
    const starter = String(choice.replaces);
    const onchange = () => {
      gain.replaces = starter;
      changed();
    };
    const checked = starter === (gain.replaces || String(advice?.replaces));
    const key = `${index}:${starter}`;
    return h(
      "label",
      h("input", { type: "radio", name: `gain-${index}`, checked, onchange, "data-key": key }),
      h("span", starter === "none" ? "Nothing" : `Starter ${starter}`),
      odds(choice.today, choice.replaces === advice?.best_today),
      odds(choice.planned, choice.replaces === advice?.best_planned),
    );
  });
  const heads = ["Replaces", "Today", `At Agility ${advice?.plan_agility}`].map((head) => h("span", head));
  const group = { role: "radiogroup", "aria-label": `What ${gain.card} replaces` };
  const list = [
    h(".replacing", group, h(".heads", heads), h(".rows", rows)),
    h("p.hint", "The chance of beating a plain deck."),
  ];
  return h(
    "section.gain",
    card && cardPicture(card),
    h(
      "",
      h(".label-row", h("h3", gain.card), signButton("close", `Do not gain ${gain.card}`, remove)),
      rows.length > 0 ? list : isKnown && h("p.hint", "It is added, and replaces nothing."),
    ),
  );
}

/** @typedef {{name: string, replaces: number | string | null, gain: number}} Suggestion */

/** The best of a ranking. @param {Suggestion[]} ranking @param {(chosen: Suggestion) => void} take */
export function suggestionList(ranking, take) {
  const tiles = ranking.slice(0, MOST_SUGGESTED).flatMap((choice) => {
    const card = store.campaign.cards.find(({ name }) => name === choice.name);
    const attributes = { type: "button", onclick: () => take(choice), "data-key": `take:${choice.name}` };
    return card ? h("button.tile", attributes, cardPicture(card, 180), h("b", signed(choice.gain))) : [];
  });
  const hint =
    "The points a round that each would add for the whole side, over four rounds of a standard fight.";
  const group = { role: "group", "aria-label": "Best next cards" };
  return (
    tiles.length > 0 && [h("span.label", "Best next cards"), h(".grid", group, tiles), h("p.hint", hint)]
  );
}

/** @param {number | null} share @param {boolean} isBest */
function odds(share, isBest) {
  const shown = share === null ? "n/a" : percent(share, 1);
  return h(isBest ? "span.odds-of.best" : "span.odds-of", isBest && h("em", "best"), shown);
}

/** @param {Fields} plan */
function swap({ add, remove }) {
  /** @param {string} title @param {Pictured[]} cards @param {string} selector */
  const pile = (title, cards, selector) => {
    const pictures = cards.map((card) => cardPicture(card, 180));
    return cards.length > 0 && h(`.swap${selector}`, h("h3", title), h(".row", pictures));
  };
  const piles = [pile("Put in", add, ".gained"), pile("Take out", remove, ".lost")];
  return piles.some(Boolean) ? h(".swaps", piles) : h("p.hint", "No card goes in or comes out.");
}

/** @param {Fields} plan */
export function outcomeOf(plan) {
  const { before, after } = plan;
  if (!before || !after) return swap(plan);
  // Taken between the figures as they are shown, so that the sum on screen is right.
  const change = after.before.toFixed(3) - before.before.toFixed(3);
  return [
    h(
      ".figures",
      h(
        ".figure",
        h(
          "b",
          change !== 0 && [h("s", percent(before.before, 1)), sign("forward")],
          percent(after.before, 1),
        ),
        h("span", `beats a plain deck${change ? ` (${points(change)})` : ""}`),
      ),
      h(".figure", h("b", after.plays_like), h("span", "plays like")),
    ),
    spreadChart(after.spread, before.spread),
    swap(plan),
  ];
}

/** @param {Character} who @param {Fields} done */
export function showDone(who, done) {
  const hasRisen = done.level > Number(who.level);
  const title = hasRisen ? `${who.name} is level ${done.level}` : `${who.name}’s deck has changed`;
  const print = () => printPicked(done.to_print);
  const box = dialog(".medium.leveled", title, swap(done), [
    button("", "Done", () => box.close()),
    done.to_print && button(".gold", [sign("print"), "Print what changed"], print, { autofocus: "" }),
  ]);
  // Behind the dialog, the offer could not be taken.
  box.addEventListener("close", () => offerUndo(`Recorded in ${who.file}.`, done.save));
}
