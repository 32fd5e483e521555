// The theme on the hardest cards, with their faults marked. They are drawn one by one, while nothing else is.

import { sharp } from "../../components/pictures.js";
import { fill, h, sign } from "../../lib/dom.js";
import { counted } from "../../lib/formatting.js";
import { oneAtATime, refusalOf } from "../../lib/server.js";
import { traitName } from "../../lib/store.js";
import { faultMarks } from "./easel.js";

/** @import { View } from "./types.js" */

const WIDTH = 110;
const PAUSE = 300;

export class Strip {
  /**
   * @param {(sample: string, width: number) => Promise<View>} draw
   * @param {(sample: string) => void} choose
   * @param {() => boolean} mustWait
   */
  constructor(draw, choose, mustWait) {
    this.choose = choose;
    this.element = h(".strip", { role: "group", "aria-label": "The hardest cards" });
    /** @type {Map<string, HTMLElement>} */
    this.tiles = new Map();
    /** @type {string[]} */
    this.stale = [];
    this.drawnFor = "";
    this.timer = 0;
    this.drawStale = oneAtATime(async () => {
      while (this.stale.length && this.element.isConnected) {
        if (mustWait()) return this.later();
        const view = await draw(/** @type {string} */ (this.stale.shift()), sharp(WIDTH)).catch(refusalOf);
        if ("picture" in view) this.paint(view);
      }
      this.element.setAttribute("aria-busy", "false");
    });
  }

  /** `version` tells whether the cards have to be drawn again. @param {View} view @param {string} version */
  show({ samples, sample }, version) {
    if (samples.join() !== [...this.tiles.keys()].join()) {
      this.tiles = new Map(samples.map((label) => [label, this.tiles.get(label) ?? this.tile(label)]));
      fill(this.element, [...this.tiles.values()]);
    }
    for (const [label, tile] of this.tiles) tile.setAttribute("aria-pressed", String(label === sample));
    if (version === this.drawnFor) return;
    [this.stale, this.drawnFor] = [[...samples], version];
    this.element.setAttribute("aria-busy", "true");
    this.later();
  }

  later() {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.drawStale, PAUSE);
  }

  /** @param {string} label */
  tile(label) {
    const attributes = { type: "button", onclick: () => this.choose(label) };
    return h("button.sample", attributes, h(".card"), h("span", traitName(label)));
  }

  /** @param {View} view */
  paint({ sample, picture, faults, stock }) {
    const card = this.tiles.get(sample)?.firstElementChild;
    if (!(card instanceof HTMLElement)) return;
    const severity = faults.some((fault) => fault.severity === "error") ? "error" : "warning";
    const count = { role: "img", "aria-label": counted(faults.length, "problem") };
    fill(
      card,
      h("img", { src: picture, alt: "", draggable: "false" }),
      faultMarks(faults, [0, 0, stock.width, stock.height]),
      faults.length > 0 && h(`b.${severity}`, count, sign("warning"), String(faults.length)),
    );
  }
}
