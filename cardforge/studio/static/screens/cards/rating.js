// What a card is worth in play, against the fair range for its rarity.

import { problemList } from "../../components/notices.js";
import { h } from "../../lib/dom.js";
import { number, signed } from "../../lib/formatting.js";

/**
 * @typedef {object} Rating
 * @property {number} worth
 * @property {number} margin
 * @property {number[]} range
 * @property {string} kind Such as "common upgrade".
 * @property {{message: string}[]} flags
 * @property {string[]} left_out
 */

/** @param {Rating} rating */
export function ratingPanel({ worth, margin, range, kind, flags, left_out }) {
  const room = (range[1] - range[0]) / 3;
  const [low, high] = [Math.min(worth, range[0] - room), Math.max(worth, range[1] + room)];
  const at = (/** @type {number} */ spot) => `${4 + (92 * (spot - low)) / (high - low)}%`;
  const fair = `The band is fair for its rarity (${kind}): ${number(range[0])} to ${number(range[1])}.`;
  const bar = h(
    ".gauge",
    { role: "img", "aria-label": fair },
    h(".span", { "--from": at(range[0]), "--to": at(range[1]) }),
    h(".pin", { "--at": at(worth) }),
  );
  const meaning = `Points a round for its side, ±${margin.toFixed(1)}, from thousands of four-round fights.`;
  return h(
    "section.panel.rating",
    { "aria-label": "Strength" },
    h("h2", "Strength"),
    h(".gauges", h(".worth", h("span", "Worth"), bar, h("b", signed(worth)))),
    problemList(flags.map(({ message }) => ({ severity: "warning", message }))),
    h("p.hint", `${meaning} ${fair}`),
    left_out.length > 0 && h("p.hint", h("b", "Not priced: "), left_out.join(" ")),
  );
}
