// The types of card: the built-in ones, and the kinds that a campaign or its packs define.

import { capital } from "./formatting.js";
import { entryAt, store } from "./store.js";

/** @import { Entry, Kind } from "./types.js" */

/** @param {unknown} name */
const keyOf = (name) =>
  String(name ?? "")
    .normalize("NFKC")
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();

/** @param {unknown} one @param {unknown} other */
export const isSameName = (one, other) => keyOf(one) === keyOf(other);

/** @param {unknown} type */
const isBuiltIn = (type) => store.reference.types.includes(keyOf(type));

/** The built-in type whose rules a card follows. A kind's cards are handouts. @param {string} [type] */
export const plainType = (type) => (!type || isBuiltIn(type) ? keyOf(type) : "handout");

/** @param {unknown} name @returns {Kind | undefined} */
export const kindNamed = (name) => store.campaign.known_kinds.find((kind) => isSameName(kind.name, name));

/** The campaign's own entry for a kind, sound or not. @param {unknown} name @returns {Entry | undefined} */
export const ownKind = (name) =>
  isBuiltIn(name) ? undefined : store.campaign.kinds.find((entry) => isSameName(entry.name, name));

/** A type as it is called today: a kind may have been renamed. @param {string} type */
export const typeToday = (type) =>
  isBuiltIn(type) || kindNamed(type) ? type : (entryAt("kinds", type)?.name ?? type);

/** @returns {string[][]} */
export const builtInChoices = () =>
  store.reference.types.map((/** @type {string} */ type) => [type, capital(type)]);

/** @returns {string[][]} */
export const kindChoices = () => store.campaign.known_kinds.map(({ name }) => [name, name]);

export const typeChoices = () => [...builtInChoices(), ...kindChoices()];
