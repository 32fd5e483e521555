// How strong a card is, beside the library's cards of its type.

import { problemList } from "../../components/notices.js";
import { h } from "../../lib/dom.js";
import { points, signed } from "../../lib/formatting.js";

/**
 * @typedef {object} Rating Each `library` is the lowest and the highest of the built-in cards.
 * @property {{agility: number, change: number | null, library: number[]}[]} rows
 * @property {{points: number, library: number[], left_out: string[]}} worth
 * @property {{message: string}[]} flags
 * @property {string} foe
 */

/**
 * @param {number | null} value
 * @param {number[]} library
 * @param {number[]} scale All that must fit on it.
 * @param {(value: number) => string} shown
 */
function gauge(value, library, scale, shown) {
  const [low, high] = [Math.min(0, ...scale), Math.max(0, ...scale)];
  const at = (/** @type {number} */ spot) => `${4 + (92 * (spot - low)) / (high - low || 1)}%`;
  const title = `The library runs from ${shown(library[0])} to ${shown(library[1])}.`;
  const bar = h(
    ".gauge",
    { title, role: "img", "aria-label": title },
    h(".span", { "--from": at(library[0]), "--to": at(library[1]) }),
    h(".zero", { "--at": at(0) }),
    value !== null && h(".pin", { "--at": at(value) }),
  );
  return [bar, h("b", value === null ? "n/a" : shown(value))];
}

/** @param {Rating} rating */
export function ratingPanel({ rows, worth, flags, foe }) {
  const scale = rows.flatMap(({ change, library }) => [change ?? 0, ...library]);
  const speeds = rows.map(({ agility, change, library }) => [
    h("span", `Agility ${agility}`),
    gauge(change, library, scale, points),
  ]);
  const whole = gauge(worth.points, worth.library, [worth.points, ...worth.library], (value) =>
    signed(value, 2),
  );
  const meaning = `Worth is what it does for its side in four rounds. The rest is what it adds to the chance of acting before ${foe}.`;
  return h(
    "section.panel.rating",
    { "aria-label": "Strength" },
    h("h2", "Strength"),
    h(".gauges", h(".worth", h("span", "Worth"), whole), speeds),
    problemList(flags.map(({ message }) => ({ severity: "warning", message }))),
    h("p.hint", `${meaning} Bands are the library’s range.`),
    worth.left_out.length > 0 && h("p.hint", h("b", "Not priced: "), worth.left_out.join(" ")),
  );
}
