// Choosing a card or an icon from a wall of them.

import { fill, h, searchBox } from "../lib/dom.js";
import { cardWords, finder, folded, NO_FIT, nameFit } from "../lib/search.js";
import { oneAtATime } from "../lib/server.js";
import { findIcons, icon, store } from "../lib/store.js";
import { dialog } from "./notices.js";
import { cardPicture } from "./pictures.js";

/** @import { Children } from "../lib/types.js" */
/** @typedef {{value: string, names: string[], face: () => Children}} Option */
/** @typedef {{options: Option[], remark?: string}} Found */

/**
 * Resolves to the value of the option that was chosen, or to "".
 * The best fits by name come first. Enter takes the first, which is marked, and only if its name fits.
 * @param {{title: string, label: string, wall: string, tile: string, foot?: Children,
 *   find: (typed: string) => Found | Promise<Found>}} plan
 * @returns {Promise<string>}
 */
function pick({ title, label, wall, tile, find, foot }) {
  /** @type {Map<string, HTMLElement>} */
  const tiles = new Map();
  const tileOf = (/** @type {Option} */ { value, face }) => {
    const made =
      tiles.get(value) ?? h(`button${tile}`, { type: "button", onclick: () => box.close(value) }, face());
    tiles.set(value, made);
    made.classList.toggle("best", value === best);
    return made;
  };
  const [grid, said] = [h(wall), h("p.hint", { role: "status" })];
  let [typed, best] = ["", ""];

  const sift = oneAtATime(async () => {
    const sought = typed;
    const { options, remark } = await find(sought);
    const fitOf = (/** @type {Option} */ { names }) =>
      Math.min(...names.map((name) => nameFit(folded(name), sought)));
    const found = options.map((one) => ({ one, fit: fitOf(one) })).sort((one, other) => one.fit - other.fit);
    best = found[0]?.fit < (remark ? 1 : NO_FIT) ? found[0].one.value : "";
    const elements = found.map(({ one }) => tileOf(one));
    fill(grid, elements);
    const otherwise = found.length
      ? sought.trim() && "None has that name. These mention it."
      : "Nothing matches.";
    said.textContent = best ? `Enter takes ${best}.` : (remark ?? otherwise);
  });

  let sifting = sift();
  const search = searchBox(label, (words) => {
    typed = words;
    sifting = sift();
  });
  search.addEventListener("keydown", async (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    await sifting;
    if (best && !event.repeat) box.close(best);
  });
  const box = dialog(".wide.picker", title, [search, said, h(".wall", grid)], foot);
  return new Promise((resolve) => box.addEventListener("close", () => resolve(box.returnValue)));
}

/**
 * From the cards of these names, or from all. Resolves to a name.
 * @param {string} title
 * @param {string[]} [names]
 * @param {Record<string, string>} barred Why a card is not offered, which is said if it is searched for.
 */
export function pickCard(title, names, barred = {}) {
  const allowed = names && new Set(names);
  const cards = store.campaign.cards.filter((card) => !allowed || allowed.has(card.name));
  // Conditions, which nobody wishes for, come after the rest.
  cards.sort((one, other) => Number(one.type === "condition") - Number(other.type === "condition"));
  const all = cards.map((card) => ({
    value: card.name,
    names: [card.name, card.title, ...(card.type === "starter" ? [String(card.value)] : [])],
    words: cardWords(card),
    face: () => cardPicture(card),
  }));
  const find = (/** @type {string} */ typed) => {
    const matches = finder(typed);
    // A number is a whole number: 2 is not the start of 20.
    const isNumber = /^\s*\d+\s*$/.test(typed);
    const options = all.filter(({ words }) =>
      isNumber ? ` ${words} `.includes(` ${typed.trim()} `) : matches(words),
    );
    const fit = (/** @type {string} */ name) => nameFit(folded(name), typed);
    const bestFit = options.reduce((least, { value }) => Math.min(least, fit(value)), NO_FIT);
    const meant = Object.keys(barred).find((name) => fit(name) < bestFit);
    return { options, remark: meant && barred[meant] };
  };
  return pick({ title, label: "Search the cards", wall: ".grid", tile: ".tile", find });
}

export function pickIcon() {
  const find = async (/** @type {string} */ typed) => {
    const names = await findIcons(typed);
    return {
      options: names.map((name) => ({
        value: name,
        names: [name],
        face: () => [icon(name), h("span", name)],
      })),
    };
  };
  const foot = h(
    "p.hint",
    `Search to find any of ${store.reference.icon_count.toLocaleString("en")}. ${store.reference.credit}`,
  );
  return pick({
    title: "Choose an icon",
    label: "Search the icons",
    wall: ".icons",
    tile: ".icon-choice",
    find,
    foot,
  });
}
