// What the server says of a theme on one sample card.

/** @import { Fields, Problem } from "../../lib/types.js" */

/** @typedef {number[]} Box Left, top, width and height, in units. */
/** @typedef {{width: number, height: number, bleed: number, scale: number, safe: Box}} Stock */
/** @typedef {Problem & {path: string, element?: string, box?: Box | null}} Fault */

/**
 * @typedef {object} Layer An element of the theme, whether its own or inherited.
 * @property {string} key
 * @property {Fields} keys
 * @property {Fields | null} inherited
 * @property {number | null} rank Its place among the inherited ones.
 * @property {number | null} own Its place in the theme's own list.
 */

/**
 * @typedef {object} Placed Where an element lies on this card.
 * @property {Box} box
 * @property {Box} outer What its shares are of.
 * @property {string} within
 * @property {boolean} paints
 * @property {boolean} is_ornament
 * @property {Record<string, string>} inks
 */

/**
 * @typedef {object} View While the theme cannot be read, it has no `picture`, nor what follows that.
 * @property {string} sample
 * @property {string[]} samples
 * @property {string} side
 * @property {Layer[]} elements
 * @property {Fault[]} problems
 * @property {string} picture
 * @property {Stock} stock
 * @property {Record<string, Placed>} placed
 * @property {Fault[]} faults
 * @property {Record<string, string>} colors
 * @property {Record<string, string>} fonts
 */

export {};
