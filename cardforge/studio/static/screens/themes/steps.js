// Going back and forth through the changes to a theme, saved or not.

const MOST = 200;
const RUN = 800; // milliseconds within which typing, or a held key, is one step

export class Steps {
  constructor() {
    /** Each as JSON. @type {string[]} */
    this.states = [];
    this.at = -1;
    /** @type {{source: unknown, time: number}} */
    this.last = { source: null, time: 0 };
  }

  /** Changes that come quickly from one `source` are one step. @param {string} state @param {unknown} source */
  note(state, source) {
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
