// The shapes of a fight, as the server sends it.

/** @import { Fields, Pictured, Problem } from "../../lib/types.js" */

/**
 * @typedef {object} Choice A move that is open. One that `asks` needs a space and the answer after its line.
 * @property {string} line
 * @property {string} label
 * @property {string} who
 * @property {string} asks
 * @property {string[]} options
 * @property {string} [card] The card that offers it.
 * @property {string} [text]
 */

/**
 * @typedef {{name: string, total?: number, place?: number, band?: string, extra?: boolean, tied?: boolean,
 *   state?: string, detail?: string, note?: string, cards?: Pictured[], passed?: Pictured[],
 *   parts?: {label: string, amount: number}[]}} Turn Before the first round it has only a name.
 */

/**
 * @typedef {{name: string, character: string, role: string, side: string, count: number, status: string,
 *   held?: boolean, will_hold?: boolean, pile?: number, discards?: number,
 *   conditions?: {name: string, until: string}[]}} Combatant
 */

/**
 * @typedef {{encounter: string, round: number, prompt: string, up: string[], log: string[], turns: Turn[],
 *   combatants: Combatant[], choices: Choice[], holding_rule: string,
 *   lasting: {character: string, gain: string[], lose: string[]}[]}} Fight
 */

/** @typedef {{encounter: string, round: number}} Left A fight that was under way when the studio stopped. */
/** @typedef {{version: string, fight: Fight | null, left?: Left | null, unkept?: Problem[], revealed?: string[],
 *   save?: string}} Answer */

/**
 * @typedef {object} Actions
 * @property {(address: string, body: Fields) => unknown} send
 * @property {(line: string) => unknown} move
 * @property {(choose: (fight: Fight) => Choice | undefined) => unknown} moveBy Chooses once earlier moves are made.
 * @property {() => unknown} resume
 * @property {() => unknown} end
 * @property {(characters: Record<string, string>) => unknown} record Ends it, and records the lasting changes of
 *   these characters, each under the name that they have now.
 */

export {};
