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
 * Both sides' changes to a value. Where they changed one thing in two ways, `settle` gives its value.
 * Mappings are joined key by key, and so are lists whose items all have ids, such as a theme's elements.
 * @param {any} base @param {any} mine @param {any} theirs
 * @param {(path: string[], mine: unknown, theirs: unknown) => unknown} settle
 * @param {string[]} path The keys and ids down to this value.
 * @returns {any}
 */
export function joined(base, mine, theirs, settle, path = []) {
  if (isSame(base, mine) || isSame(mine, theirs)) return theirs;
  if (isSame(base, theirs)) return mine;
  const sides = [base ?? (Array.isArray(mine) ? [] : {}), mine, theirs];
  const hasIds = (/** @type {any} */ side) =>
    Array.isArray(side) &&
    side.every((item, index) => item?.id && side.findIndex((one) => one?.id === item.id) === index);
  if (!sides.every(hasIds) && !sides.every((side) => side?.constructor === Object))
    return settle(path, mine, theirs);
  const [was, ours, others] = sides.map(
    (side) => new Map(Array.isArray(side) ? side.map((item) => [item.id, item]) : Object.entries(side)),
  );
  // The order is that of the side which changed it.
  const [first, second] = isSame([...was.keys()], [...others.keys()]) ? [ours, others] : [others, ours];
  const isReordered = !isSame([...was.keys()], [...ours.keys()].slice(0, was.size));
  if (Array.isArray(mine) && first === others && isReordered && !isSame([...ours.keys()], [...others.keys()]))
    return settle(path, mine, theirs);
  const pairs = [...new Set([...first.keys(), ...second.keys()])]
    .map((key) => [key, joined(was.get(key), ours.get(key), others.get(key), settle, [...path, key])])
    .filter(([, value]) => value !== undefined);
  return Array.isArray(mine) ? pairs.map(([, value]) => value) : Object.fromEntries(pairs);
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
