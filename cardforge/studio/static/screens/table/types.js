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
 *   state?: string, detail?: string, note?: string, cards?: Pictured[], passed?: string[],
 *   parts?: {label: string, amount: number}[]}} Turn Before the first round it has only a name.
 */

/**
 * @typedef {{name: string, character: string, role: string, side: string, count: number, status: string,
 *   held?: boolean, will_hold?: boolean, pile?: number, discards?: number,
 *   real?: boolean, entered?: string[], instructions?: string[], top?: string[], standing?: string[],
 *   carried?: string[], conditions?: {name: string, until: string}[]}} Combatant
 */

/**
 * @typedef {{encounter: string, round: number, prompt: string, up: string[], log: string[], turns: Turn[],
 *   combatants: Combatant[], choices: Choice[], holding_rule: string, awaited: string[], notes: string[],
 *   lasting: {character: string, today: string, gain: string[], lose: string[]}[]}} Fight
 */

/** @typedef {{encounter: string, round: number}} Left A fight that was under way when the studio stopped. */
/** @typedef {{version: string, fight: Fight | null, left?: Left | null, unkept?: Problem[], revealed?: string[],
 *   save?: string}} Answer */

/**
 * @typedef {object} Actions
 * @property {(address: string, body: Fields) => unknown} send
 * @property {(line: string) => unknown} move
 * @property {() => Actions} asNow For a dialog: its moves are refused if the fight has moved on since.
 * @property {(choose: (fight: Fight) => {line: string} | undefined, refused?: (fault: string) => unknown) => unknown}
 *   moveBy Chooses once earlier moves are made.
 * @property {() => unknown} resume
 * @property {() => unknown} end
 * @property {(characters: Record<string, string>, skipped: string[][]) => unknown} record Ends it, and records the lasting changes of
 *   these characters, each under the name that they have now, less each character and card that is skipped.
 */

export {};
