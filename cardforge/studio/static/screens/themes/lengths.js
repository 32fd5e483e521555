// A theme's lengths, changed without changing how they are written.

/** @import { Stock } from "./types.js" */

/** @type {Record<string, number>} */
const POINTS = { mm: 72 / 25.4, cm: 720 / 25.4, in: 72, pt: 1 };
/** @type {Record<string, number>} */
const DIGITS = { cm: 2, in: 3 };
const LAST_TERM = /^(.*?)([-+]?(?:\d+(?:\.\d+)?|\.\d+))(%|mm|cm|in|pt|)$/;

/** @param {number[]} box Each side from 0 to 1. */
export const shares = (box) => box.map((share) => `${Number((100 * share).toFixed(1))}%`);

/** The units in a millimetre. @param {Stock} stock */
export const millimetre = (stock) => POINTS.mm / stock.scale;

/**
 * Adds to a length's last term, in that term's own measure: "100%-5mm" and a millimetre make "100%-4mm".
 * @param {unknown} length @param {number} units @param {number} whole What a share is of. @param {Stock} stock
 * @returns {[string, number]} The new length, and the units that it has gained once rounded.
 */
export function added(length, units, whole, stock) {
  const tidy = String(length).toLowerCase().replaceAll("−", "-").replaceAll(",", ".").replaceAll(" ", "");
  const [, rest, figure, measure] = LAST_TERM.exec(tidy) ?? [];
  if (!figure || Math.abs(units) < 0.005) return [String(length), 0];
  const size = measure === "%" ? whole / 100 : measure ? POINTS[measure] / stock.scale : 1;
  const sum = Number((Number(figure) + units / size).toFixed(DIGITS[measure] ?? 1));
  const term = rest && !sum ? "" : `${rest && sum > 0 ? "+" : ""}${sum}${measure}`;
  return [rest + term, (sum - Number(figure)) * size];
}
