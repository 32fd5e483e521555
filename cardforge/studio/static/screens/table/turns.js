// The order of a round: a panel for each turn.

import { dialog } from "../../components/notices.js";
import { cardPicture } from "../../components/pictures.js";
import { drawing, h } from "../../lib/dom.js";
import { capital, number, signed } from "../../lib/formatting.js";
import { icon, store, traitName } from "../../lib/store.js";

/** @import { Children } from "../../lib/types.js" */
/** @import { Combatant, Fight, Turn } from "./types.js" */

const TEN_SIDED = "M50 3L95 40v20L50 97 5 60V40zM50 3L22 62l28 14 28-14zM5 60l17 2M95 60l-17 2M50 76v21";
// With less than this for each, the turns lie on their sides, in several rows.
const LEAST_WIDTH = 188;
const LEAST_WIDTH_TO_READ = 156;
/** @type {Record<string, string>} */
const STATES = { up: "Up now", done: "Done", waiting: "Waiting" };
/** @type {Record<string, string>} */
const BAND_ICONS = { vanguard: "flag", fumble: "arrow-down" };
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd" };

/** With no `controls` it is only to be looked at. @param {Fight} fight @param {(who: Combatant) => Children} [controls] */
export function orderList(fight, controls) {
  /** @type {Turn[]} */
  const turns =
    fight.round && !fight.awaited.length ? fight.turns : fight.combatants.map(({ name }) => ({ name }));
  const panels = turns.map((turn, index) => {
    const who = /** @type {Combatant} */ (fight.combatants.find(({ name }) => name === turn.name));
    return turnPanel(turn, who, index, controls);
  });
  const isCrowded = turns.length * (controls ? LEAST_WIDTH : LEAST_WIDTH_TO_READ) > innerWidth;
  // Nobody scrolls the players' screen, so its rows share the height.
  const columns = Math.max(1, Math.round(innerWidth / 330));
  const shape = {
    "--turns": turns.length,
    "--columns": columns,
    "--rows": Math.ceil(turns.length / columns),
  };
  return h(isCrowded ? "ol.order.crowded" : "ol.order", { "aria-label": "The order", ...shape }, panels);
}

/** @param {Turn} turn @param {Combatant} who @param {number} index @param {(who: Combatant) => Children} [controls] */
function turnPanel(turn, who, index, controls) {
  const { band = "", state = "ready", cards = [], place } = turn;
  const tags = [
    BAND_ICONS[band] && h(`span.tag.${band}`, icon(BAND_ICONS[band]), traitName(capital(band))),
    cards.length > 1 && h("span.tag", icon("star"), `Chain of ${cards.length}`),
    turn.tied && h("span.tag", "Tied"),
    !turn.extra && who.held && h("span.tag", icon("lock"), "Held"),
    !turn.extra && [
      who.standing?.map((name) => h("span.tag.standing", { title: "Standing" }, icon("banner"), name)),
      who.conditions
        ?.filter(({ name }) => !who.standing?.includes(name))
        .map(({ name, until }) => h("span.tag.condition", { title: `Until ${until}` }, name)),
      who.carried?.map((words) => h("span.tag.carried", `Next round: ${words}`)),
    ],
  ];
  const current = state === "up" ? "step" : null;
  return h(
    `li.turn.${state === "waiting" ? "delayed" : state}`,
    { "data-kind": who.role, "aria-label": turn.name, "aria-current": current, "--index": index },
    h(
      ".turn-head",
      place && [h("span.place", STATES[state] ?? ordinal(place)), h("b.total", number(turn.total))],
      h("h2", turn.name, who.count > 1 && h("small", ` ×${who.count}`)),
    ),
    showing(turn, who, Boolean(controls)),
    h(".tags", tags),
    sum(turn),
    turn.note && h("p.note", turn.note),
    !turn.extra && controls && h(".turn-foot", controls(who)),
  );
}

/** Where the total came from, unless it is just the number on the card. @param {Turn} turn */
function sum({ parts = [], passed = [] }) {
  const lines = parts.map(({ label, amount }, index) =>
    h("li", h("b", index ? signed(amount, 0) : number(amount)), h("span", label)),
  );
  return [
    lines.length > 1 && h("ul.parts", { "aria-label": "The total" }, lines),
    passed.length > 0 && h("p.hint.note", `Not kept: ${passed.join(", ")}`),
  ];
}

/** @param {number} place */
const ordinal = (place) =>
  place + (ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th");

/** @param {Turn} turn @param {Combatant} who @param {boolean} enlarges */
function showing({ name, cards = [], extra, detail, parts = [] }, who, enlarges) {
  if (!cards.length && (extra || who.role === "minion")) {
    const emblem = extra ? icon("cycle") : h(".die", drawing(TEN_SIDED, 100, "facets"), icon("goblin"));
    // A roll's sum stands under the token, and is not said twice.
    const words = extra ? capital(detail ?? "") : parts.length < 2 && detail;
    return h(".chain.token", emblem, words && h("p", words));
  }
  const shown = cards.length ? cards : [{ name: "Face down", picture: store.campaign.backs[who.role] }];
  const links = shown.map((card, index) => h("", { "--link": index }, cardPicture(card, 300)));
  if (!cards.length || !enlarges) return h(".chain", { "--links": shown.length }, links);
  const onclick = () => {
    const large = cards.map((card) => cardPicture(card, 360));
    dialog(".enlarged", name, h(".row", large));
  };
  const attributes = { type: "button", onclick, title: "Enlarge", "data-key": `cards:${name}` };
  return h("button.chain", { "--links": cards.length, ...attributes }, links);
}
