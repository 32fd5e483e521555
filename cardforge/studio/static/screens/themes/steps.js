// Going back and forth through the changes to a theme, saved or not.

import { isSame } from "../../lib/comparing.js";

const MOST = 200;
const RUN = 800; // milliseconds within which typing, or a held key, is one step

export class Steps {
  constructor() {
    /** Each as JSON. @type {string[]} */
    this.states = [];
    this.at = -1;
    /** What the file held. @type {unknown} */
    this.base = null;
    /** @type {{source: unknown, time: number}} */
    this.last = { source: null, time: 0 };
  }

  /** Changes that come quickly from one `source` are one step. @param {unknown} fields @param {unknown} base @param {unknown} source */
  note(fields, base, source) {
    const state = JSON.stringify(fields);
    if (!isSame(base, this.base)) {
      this.base = base;
      // Unless it was saved from here, an earlier step would take back someone else's change to the file.
      if (isSame(base, JSON.parse(this.states[this.at] ?? "null"))) this.states[this.at] = state;
      else [this.states, this.at] = [[], -1];
    }
    if (state === this.states[this.at]) return;
    const time = performance.now();
    const joins = this.at > 0 && source === this.last.source && time - this.last.time < RUN;
    this.states = [...this.states.slice(0, joins ? this.at : this.at + 1), state].slice(-MOST);
    this.at = this.states.length - 1;
    this.last = { source, time };
  }

  /** @param {number} way */
  can(way) {
    return this.at + way in this.states;
  }

  /** @param {number} way */
  take(way) {
    this.at += way;
    this.last.source = null;
    return JSON.parse(this.states[this.at]);
  }
}
