// The roster, and one character's deck, odds and history.

import { spreadChart } from "../../components/charts.js";
import { emptyState, problemList } from "../../components/notices.js";
import { cardPicture } from "../../components/pictures.js";
import { button, fill, h, sign, within } from "../../lib/dom.js";
import { capital, counted, nameList, number, percent } from "../../lib/formatting.js";
import { oneAtATime, post, problemsOf } from "../../lib/server.js";
import { addressOf, entryAt, icon, problemsIn, store, traitName } from "../../lib/store.js";
import { printPicked } from "../print/print.js";
import { boxPanel, repairButton, tasksOf } from "./box.js";
import { editCharacter } from "./character-form.js";
import { cardsWaiting } from "./game-night.js";
import { LevelUp } from "./level-up.js";

/** @import { Character, Fields, Pictured, Screen } from "../../lib/types.js" */

/** Each one's heading and icon. @type {Record<string, string[]>} */
const ROLES = {
  player: ["Players", "barbute"],
  villain: ["Villains", "crowned-skull"],
  minion: ["Minions", "goblin"],
};

/** @param {Character} [who] */
export const roleOf = (who) => (who && Object.hasOwn(ROLES, who.role) ? who.role : "player");
/** @param {Character} [who] */
export const crest = (who) => h(".crest", { "data-kind": roleOf(who) }, icon(ROLES[roleOf(who)][1]));
/** @param {Character} who */
const isSound = (who) => who.level !== undefined;

/** @param {Character | null} entry */
async function edit(entry) {
  const saved = await editCharacter(entry);
  if (saved) location.hash = addressOf("characters", saved.slug);
}

/** @param {Screen} screen @param {string} slug */
export function characters({ root, on, signal }, slug) {
  const list = h("nav.roster", { "aria-label": "Characters" });
  const page = h(".character");
  const notes = h("");
  const chosen = () =>
    /** @type {Character | undefined} */ (slug ? entryAt("characters", slug) : store.campaign.characters[0]);

  const draw = oneAtATime(async () => {
    const who = chosen();
    /** @param {string} selector */
    const add = (selector) =>
      button(selector, [sign("plus"), "New character"], () => edit(null), { "data-key": "new" });
    if (who && slug && who.slug !== slug && !signal.aborted)
      history.replaceState(null, "", addressOf("characters", who.slug));
    slug = who?.slug ?? slug;
    if (!store.campaign.characters.length && !store.campaign.unreadable.length) {
      const text =
        "Each player and villain draws initiative from a deck of their own. Add one, and theirs is built for you.";
      fill(root, emptyState("barbute", "Nobody is here yet", text, add(".gold")));
      return;
    }
    if (!list.isConnected) fill(root, h(".characters", list, page));
    fill(
      list,
      h(
        "a.night",
        { href: addressOf("game-night") },
        h(".crest", icon("chest")),
        h(
          "",
          h("b", "Game night"),
          h("span", cardsWaiting() ? `${counted(cardsWaiting(), "card")} to print` : "Nothing to print"),
        ),
      ),
      Object.keys(ROLES).map((role) => rosterPart(role, who)),
      add(""),
    );
    const lit = within(list, "[aria-current]");
    if (lit) list.scrollLeft = lit.offsetLeft - (list.clientWidth - lit.offsetWidth) / 2;
    if (!who) {
      const text = slug ? `There is no character named “${slug}” now.` : "";
      const { unreadable } = store.campaign;
      const why = unreadable.length > 0 && problemList(unreadable);
      fill(
        page,
        why
          ? emptyState("spyglass", "A file cannot be read", "", why)
          : emptyState("spyglass", "No such character", text),
      );
      return;
    }
    try {
      const details = await post("character", { name: who.name });
      fill(page, head(who, details), notes, details.deck ? deckPage(who, details) : minionPage(details));
      flag();
    } catch (error) {
      const hint = h("p.hint", "The deck cannot be built until this is mended, with Edit or in the file.");
      const problems = problemsOf(error);
      const isErratum = problems.some(({ code = "" }) =>
        ["illegal-replacement", "deck-mismatch"].includes(code),
      );
      fill(
        page,
        head(who),
        h("section.panel", hint, problemList(problems), isErratum && h(".row", repairButton())),
      );
    }
  });

  function flag() {
    // The box's own panel tells of the cards to swap.
    const problems = problemsIn("characters", chosen()?.slug ?? "").filter((problem) => !problem.is_swap);
    fill(notes, problems.length > 0 && problemList(problems));
  }

  draw();
  on("campaign", draw);
  on("problems", flag);
}

/** @param {string} role @param {Character} [chosen] */
function rosterPart(role, chosen) {
  const people = store.campaign.characters.filter((who) => roleOf(who) === role);
  const links = people.map((who) => {
    const attributes = {
      href: addressOf("characters", who.slug),
      "aria-current": who === chosen ? "true" : null,
    };
    const line = isSound(who) ? h("span", standing(who)) : h("span.faulty", "Has a problem");
    return h("a", attributes, crest(who), h("", h("b", who.slug), line));
  });
  return people.length > 0 && [h("h2", ROLES[role][0]), links];
}

/** @param {Character} who */
function standing(who) {
  const size = who.role === "minion" ? `Group of ${who.count}` : `Level ${who.level}`;
  return `${who.retired ? "Retired" : size} · Agility ${number(who.agility)}`;
}

/** @param {Character} who @param {Fields} [details] */
function head(who, details) {
  const line = isSound(who) ? `${capital(who.role)} · ${standing(who)}` : `In ${who.file}`;
  return h(
    ".page-head",
    crest(who),
    h(".titles", h("h1", who.slug), h("p.hint", line)),
    button("", [sign("edit"), "Edit"], () => edit(who), { "data-key": "edit" }),
    details?.deck && [
      button("", [sign("print"), "Print deck"], () => printPicked({ characters: [who.name] })),
      button(".gold", [icon("laurels"), "Level up"], () => new LevelUp(who, details), {
        "data-key": "level",
      }),
    ],
  );
}

/** @param {string} value @param {string} label @param {string} [title] */
const figure = (value, label, title) => h(".figure", { title }, h("b", value), h("span", label));

/** @param {Character} who @param {{deck: Pictured[], odds: Fields, history: Parameters<typeof levelLine>[0][]}} details */
function deckPage(who, { deck, odds, history }) {
  const chances = odds.problems
    ? problemList(odds.problems)
    : [
        h(
          ".figures",
          figure(percent(odds.before), "beats a plain deck", `The chance of acting before ${odds.foe}`),
          figure(odds.plays_like, "plays like", "The roll that goes first as often as this deck does"),
          figure(number(odds.mean.toFixed(1)), "average total"),
          odds.vanguard > 0 && figure(percent(odds.vanguard), traitName("Vanguard")),
          odds.fumble > 0 && figure(percent(odds.fumble), traitName("Fumble")),
        ),
        spreadChart(odds.spread),
        odds.margin > 0 && h("p.hint", `Simulated, to within ${percent(odds.margin, 1)}.`),
      ];
  /** @param {Pictured} card */
  const tile = (card) => h("a.tile", { href: addressOf("card", card.name) }, cardPicture(card, 180));
  const [starters, gained] = [true, false].map((wanted) =>
    deck.filter((card) => (card.type === "starter") === wanted),
  );
  const box = who.needs && boxPanel(who, h("h2", "The box"));
  const isBehind = who.has_box && tasksOf(who).length > 0;
  return [
    isBehind && box,
    h(
      ".two-panels",
      h("section.panel.odds", h("h2", "The first draw"), chances),
      h(
        "section.panel",
        h("h2", "History"),
        h("ol.history", { tabindex: 0, "aria-label": "History" }, history.toReversed().map(levelLine)),
      ),
    ),
    !isBehind && box,
    h(
      "section",
      { "aria-label": "The deck" },
      h(
        ".heading",
        h("h2", "The deck"),
        h("span.count", String(deck.length)),
        h("p.hint", `${counted(starters.length, "starter")} and ${gained.length} gained`),
      ),
      h(".grid.close", gained.map(tile), starters.toReversed().map(tile)),
    ),
  ];
}

/** @param {{level: number, steps: Fields[], before: number | null}} level */
function levelLine({ level, steps, before }) {
  const lines = steps.map(({ opening, agility, add = [], remove = [] }) => {
    if (opening !== undefined)
      return h("p", `Began with ${counted(opening, "card")}, at Agility ${number(agility)}`);
    return h(
      "p",
      agility !== null && h("span", `Agility ${number(agility)}`),
      add.length > 0 && h("span.gained", `+ ${nameList(add)}`),
      remove.length > 0 && h("span.lost", `− ${nameList(remove)}`),
    );
  });
  const chance =
    before !== null && h("span.chance", { title: "The chance of beating a plain deck" }, percent(before));
  return h("li", h("b", { "aria-label": `Level ${level}` }, String(level)), h("", lines), chance);
}

/** @param {{roll: string, spread: number[][]}} details */
function minionPage({ roll, spread }) {
  const hint = h("p.hint", "Minions have no deck. One roll serves the whole group.");
  return h(
    "section.panel.odds",
    h("h2", "The roll"),
    h(".figures", figure(roll, "each round")),
    spreadChart(spread),
    hint,
  );
}
