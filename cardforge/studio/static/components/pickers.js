// Choosing a card or an icon from a wall of them.

import { fill, h, searchBox } from "../lib/dom.js";
import { cardWords, finder, folded, NO_FIT, nameFit } from "../lib/search.js";
import { icon, store } from "../lib/store.js";
import { dialog } from "./notices.js";
import { cardPicture } from "./pictures.js";

/** @import { Children } from "../lib/types.js" */
/** @typedef {{value: string, names: string[], words: string, face: () => Children}} Option */

/**
 * Resolves to the value of the option that was chosen, or to "".
 * The best fits by name come first. Enter takes the first, which is marked, and only if its name fits.
 * @param {{title: string, label: string, wall: string, tile: string, options: Option[], foot?: Children}} plan
 * @returns {Promise<string>}
 */
function pick({ title, label, wall, tile, options, foot }) {
  const tiles = options.map((option) => {
    const onclick = () => box.close(option.value);
    return { ...option, element: h(`button${tile}`, { type: "button", onclick }, option.face()) };
  });
  const grid = h(wall);
  const said = h("p.hint", { role: "status" });
  /** @type {(typeof tiles)[number] | undefined} */
  let best;

  /** @param {string} typed */
  function sift(typed) {
    const matches = finder(typed);
    const found = tiles
      .filter(({ words }) => matches(words))
      .map((one) => ({ one, fit: Math.min(...one.names.map((name) => nameFit(folded(name), typed))) }))
      .sort((one, other) => one.fit - other.fit);
    best?.element.classList.remove("best");
    best = found[0]?.fit < NO_FIT ? found[0].one : undefined;
    best?.element.classList.add("best");
    const elements = found.map(({ one }) => one.element);
    fill(grid, elements);
    const otherwise = typed.trim() ? "None has that name. These mention it." : "";
    said.textContent = best ? `Enter takes ${best.value}.` : found.length ? otherwise : "Nothing matches.";
  }

  const search = searchBox(label, sift);
  search.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (best && !event.repeat) box.close(best.value);
  });
  sift("");
  const box = dialog(".wide.picker", title, [search, said, h(".wall", grid)], foot);
  return new Promise((resolve) => box.addEventListener("close", () => resolve(box.returnValue)));
}

/** From the cards of these names, or from all. Resolves to a name. @param {string} title @param {string[]} [names] */
export function pickCard(title, names) {
  const allowed = names && new Set(names);
  const cards = store.campaign.cards.filter((card) => !allowed || allowed.has(card.name));
  // Conditions, which nobody wishes for, come after the rest.
  cards.sort((one, other) => Number(one.type === "condition") - Number(other.type === "condition"));
  const options = cards.map((card) => ({
    value: card.name,
    names: [card.name, card.title, ...(card.type === "starter" ? [String(card.value)] : [])],
    words: cardWords(card),
    face: () => cardPicture(card),
  }));
  return pick({ title, label: "Search the cards", wall: ".grid", tile: ".tile", options });
}

export function pickIcon() {
  const options = Object.entries(store.reference.icons).map(([name, { tags }]) => ({
    value: name,
    names: [name],
    words: folded(`${name} ${tags}`),
    face: () => [icon(name), h("span", name)],
  }));
  const [title, label, foot] = ["Choose an icon", "Search the icons", h("p.hint", store.reference.credit)];
  return pick({ title, label, wall: ".icons", tile: ".icon-choice", options, foot });
}
