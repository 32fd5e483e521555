// The shapes of what the server sends.

/** @typedef {Record<string, any>} Fields What an entry or a request holds, by key. */
/** @typedef {"cards" | "characters" | "encounters" | "keywords" | "kinds" | "themes" | "settings"} Section */
/** @typedef {Node | string | number | boolean | null | undefined | Children[]} Children */

/**
 * @typedef {object} Problem
 * @property {string} severity
 * @property {string} message
 * @property {string} [labelled] The message, with a blank `{label}` if it starts with a field's key.
 * @property {string} [code]
 * @property {string} [hint]
 * @property {string} [file]
 * @property {number} [line]
 * @property {string} [excerpt]
 * @property {Section} [section]
 * @property {string} [slug]
 * @property {boolean} [is_swap] It says only that a box is behind its deck.
 */

/**
 * @typedef {object} Entry As it stands in a file. A built-in card has no `id` and no `file`.
 * @property {string} [id] Changes when the entry does.
 * @property {string} slug The name, made unique.
 * @property {string} name
 * @property {Fields} fields
 * @property {string} [file]
 * @property {boolean} [editable]
 */

/** @typedef {{name: string, title: string, author: string, license: string, description: string}} Pack */
/** @typedef {{name: string, picture: string, type?: string, shape?: number}} Pictured */
/** @typedef {{name: string, fields: string[], shape: number | null}} Kind */

/**
 * @typedef {Entry & Pictured & {shelf: string, type: string, value: number, traits: string[], title: string,
 *   rules: string, overrides?: boolean, holders: string[], pack?: string, kind: string}} Card
 */

/**
 * @typedef {Entry & {role: string, side?: string, level?: number, first_level?: number, agility?: number,
 *   count?: number, retired?: boolean, has_box?: boolean, unchecked?: string[],
 *   printed_as?: {back: string, size: string}, reprinted_as?: {back: string, size: string},
 *   needs?: {add: string[], remove: string[], reprint: string[]}}} Character One with errors has no `level`.
 */

/**
 * @typedef {object} Campaign
 * @property {string} version
 * @property {string} key
 * @property {string} title
 * @property {boolean} is_sample
 * @property {boolean} is_empty
 * @property {string | null} undo
 * @property {string | null} redo
 * @property {{undo: string | null, redo: string | null}} saves The ids of what those would reverse.
 * @property {Problem[]} unreadable One for each file whose entries cannot be read.
 * @property {number} card_shape
 * @property {Record<string, string>} backs
 * @property {Record<string, string>} traits What the campaign calls each.
 * @property {Pack[]} packs
 * @property {Entry[]} broken_packs Those that are listed and cannot be read.
 * @property {{chosen: string, names: Record<string, string>}} language
 * @property {Pack | null} pack Set if the folder is itself a pack.
 * @property {Card[]} cards
 * @property {Character[]} characters
 * @property {Entry[]} encounters
 * @property {Entry[]} keywords
 * @property {string[]} keyword_names Those of packs too.
 * @property {Entry[]} kinds
 * @property {Kind[]} known_kinds The sound ones, and those of packs too.
 * @property {Entry[]} themes
 * @property {Entry[]} settings
 * @property {{defaults: Fields, usual: Fields, choices: Record<string, string[]>, systems: Record<string, string>,
 *   options: Record<string, {label: string, help: string, kind: string}>}} print
 */

/**
 * @typedef {object} Screen A screen draws into `root`, and listens with `on` for as long as it is shown.
 * @property {HTMLElement} root
 * @property {(what: string, listener: (event: any) => unknown, source?: EventTarget) => void} on
 * @property {AbortSignal} signal
 */

export {};
