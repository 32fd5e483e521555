// Comparing and merging the fields of entries.

/** @import { Entry, Fields } from "./types.js" */

/** The server gives numbers as numbers and a form gives them as text, and the order of keys does not count.
 * @param {any} value @returns {unknown} */
function plain(value) {
  if (Array.isArray(value)) return value.map(plain);
  if (value?.constructor !== Object) return String(value ?? "");
  return Object.keys(value)
    .sort()
    .map((key) => [key, plain(value[key])]);
}

/** @param {unknown} one @param {unknown} other */
export const isSame = (one, other) => JSON.stringify(plain(one)) === JSON.stringify(plain(other));

/** @param {Fields} one @param {Fields} other */
export const differences = (one, other) =>
  Object.keys({ ...one, ...other }).filter((key) => !isSame(one[key], other[key]));

/** `under`, with these keys as `over` has them. @param {Fields} under @param {Fields} over @param {string[]} keys */
export function laidOver(under, over, keys) {
  const merged = { ...under };
  for (const key of keys) {
    if (key in over) merged[key] = over[key];
    else delete merged[key];
  }
  return structuredClone(merged);
}

/**
 * The one among `others` that is this entry under another name.
 * @param {Fields} fields
 * @param {Entry[]} others
 * @param {number} least The share of the other fields that must agree.
 */
export function lookalike(fields, others, least) {
  const likeness = (/** @type {Entry} */ other) => {
    const keys = Object.keys({ ...fields, ...other.fields }).filter((key) => key !== "name");
    return keys.filter((key) => isSame(fields[key], other.fields[key])).length / (keys.length || 1);
  };
  const scores = others.map(likeness);
  const best = scores.reduce((one, other) => Math.max(one, other), 0);
  const isAlone = scores.indexOf(best) === scores.lastIndexOf(best);
  return best >= least && isAlone ? others[scores.indexOf(best)] : undefined;
}
