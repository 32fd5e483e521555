// The true preview, with its bleed and safe area, on which elements are picked, dragged and resized.
// The handles are our own: Moveable writes styles into the page, which the studio's content policy forbids.

import { fill, h, layOver } from "../../lib/dom.js";
import { drag } from "../../lib/dragging.js";
import { millimetre } from "./lengths.js";
import { dragged, snapLines } from "./snapping.js";

/** @import { Box, Fault, View } from "./types.js" */

const REACH = 7; // pixels
const GRIPS = [0, 0.5, 1].flatMap((down) => [0, 0.5, 1].map((across) => [across, down])).toSpliced(4, 1);

/** Lays an element over a box of the card, within a frame. @param {HTMLElement} element @param {Box} box @param {Box} frame */
function lay(element, box, frame) {
  const shares = box.map(
    (length, index) => (length - (index < 2 ? frame[index] : 0)) / frame[2 + (index % 2)],
  );
  return layOver(element, shares);
}

/** @param {Fault[]} faults @param {Box} frame */
export const faultMarks = (faults, frame) =>
  faults.map(({ box, severity }) => box && lay(h(`.fault-mark.${severity}`), box, frame));

export class Easel {
  /** @param {{choose: (key: string) => void, move: (box: Box) => void, canMove: () => boolean}} hands */
  constructor(hands) {
    this.hands = hands;
    /** @type {View | null} */
    this.view = null;
    this.key = "";
    this.snaps = true;
    this.isDragging = false;
    this.image = new Image();
    Object.assign(this.image, { alt: "The card as it will print", draggable: false });
    this.ghost = document.createElement("canvas");
    const grips = GRIPS.map((grip) =>
      h(".grip", { "--x": grip[0], "--y": grip[1], "data-grip": grip.join() }),
    );
    this.chosen = h(".chosen", { hidden: true }, this.ghost, grips);
    this.hover = h(".hover", { hidden: true });
    this.trim = h(".trim");
    this.safe = h(".safe");
    this.marks = h("");
    this.guides = [h(".guide", { hidden: true }), h(".guide", { hidden: true })];
    const parts = [this.image, this.trim, this.safe, this.marks, this.hover, this.chosen, this.guides];
    this.sheet = h(".sheet-of-one", parts);
    const attributes = {
      tabindex: 0,
      role: "application",
      "aria-label": "The card. Arrow keys move the chosen element, and with Ctrl resize it.",
      onpointerdown: (/** @type {PointerEvent} */ event) => this.press(event),
      onpointermove: (/** @type {PointerEvent} */ event) => this.point(this.pressedAt(event)),
      onpointerleave: () => this.point(""),
    };
    this.element = h(".easel", attributes, this.sheet);
  }

  /** @returns {Box} */
  get frame() {
    const { width = 1, height = 1, bleed = 0 } = this.view?.stock ?? {};
    return [-bleed, -bleed, width + 2 * bleed, height + 2 * bleed];
  }

  /** @param {View} view @param {string} key */
  show(view, key) {
    [this.view, this.key] = [view, key];
    const { frame } = this;
    if (this.image.getAttribute("src") !== view.picture) {
      this.image.src = view.picture;
      this.chosen.classList.toggle("carried", this.isDragging);
    }
    this.sheet.style.setProperty("--shape", String(frame[2] / frame[3]));
    lay(this.trim, [0, 0, view.stock.width, view.stock.height], frame);
    lay(this.safe, view.stock.safe, frame);
    fill(this.marks, faultMarks(view.faults, frame));
    this.chosen.hidden = !(key in view.placed);
    this.chosen.classList.toggle("fixed", !this.hands.canMove());
    if (key in view.placed && !this.isDragging) lay(this.chosen, view.placed[key].box, frame);
  }

  /** Outlines an element for as long as the pointer is over it. @param {string} key */
  point(key) {
    const placed = this.view?.placed[key];
    this.hover.hidden = !placed || key === this.key || this.isDragging;
    if (placed) lay(this.hover, placed.box, this.frame);
  }

  /** In units. @param {{clientX: number, clientY: number}} event */
  placeOf({ clientX, clientY }) {
    const { left, top, width } = this.sheet.getBoundingClientRect();
    const [start, , across] = this.frame;
    return [clientX - left, clientY - top].map((pixels) => start + (pixels * across) / width);
  }

  /** What lies there, the smallest first: a frame or a glow would otherwise hide all the rest. @param {PointerEvent} event */
  keysAt(event) {
    const place = this.placeOf(event);
    const holds = (/** @type {Box} */ box) =>
      place.every((at, i) => box[i] <= at && at <= box[i] + box[i + 2]);
    const there = Object.entries(this.view?.placed ?? {}).filter(([, { box }]) => holds(box));
    const area = (/** @type {Box} */ box) => box[2] * box[3];
    there.reverse().sort(([, one], [, other]) => area(one.box) - area(other.box));
    return there.filter(([key, one]) => one.paints || key === this.key).map(([key]) => key);
  }

  /** The chosen element keeps a press within it, unless it is so large that nothing else could be reached. @param {PointerEvent} event */
  pressedAt(event) {
    const keys = this.keysAt(event);
    const { box } = (keys.includes(this.key) && this.view?.placed[this.key]) || { box: this.frame };
    return box[2] * box[3] < 0.6 * this.frame[2] * this.frame[3] ? this.key : (keys[0] ?? "");
  }

  /** @param {PointerEvent} event */
  press(event) {
    if (event.button || !event.isPrimary || !this.view) return;
    const grip = /** @type {HTMLElement} */ (event.target).dataset.grip?.split(",").map(Number) ?? null;
    if (!grip) this.hands.choose(this.pressedAt(event));
    const { view, key, frame } = this;
    if (!(key in view.placed)) return;
    const from = view.placed[key].box;
    const [canMove, pixel] = [this.hands.canMove(), frame[2] / this.sheet.offsetWidth];
    const options = { lines: snapLines(view, key), least: millimetre(view.stock) };
    let to = from;
    /** @type {Parameters<typeof drag>[1]} */
    const move = (across, down, { altKey, shiftKey }) => {
      if (!canMove) return;
      if (!this.isDragging) this.lift(from);
      const reach = this.snaps && !altKey ? REACH * pixel : 0;
      const by = [across * pixel, down * pixel];
      const { box, guides } = dragged(from, grip, by, { ...options, reach, keepsShape: shiftKey });
      to = box;
      lay(this.chosen, box, frame);
      this.showGuides(guides);
    };
    drag(event, move, (isDone, hasMoved) => {
      this.isDragging = false;
      this.showGuides([]);
      if (isDone && canMove) return this.hands.move(to);
      this.chosen.classList.remove("carried");
      this.hands.choose(
        hasMoved || grip ? key : (this.keysAt(event).find((k) => view.placed[k]?.paints) ?? key),
      );
    });
  }

  /** A cutting of the picture goes with the pointer until the true one is drawn. @param {Box} box */
  lift(box) {
    this.isDragging = true;
    this.point("");
    const { frame, image, ghost } = this;
    const scale = image.naturalWidth / frame[2];
    [ghost.width, ghost.height] = [box[2], box[3]].map((side) => Math.min(Math.max(side * scale, 1), 2000));
    ghost.getContext("2d")?.drawImage(image, (frame[0] - box[0]) * scale, (frame[1] - box[1]) * scale);
    this.chosen.classList.add("carried");
  }

  /** @param {(number | undefined)[]} places */
  showGuides(places) {
    for (const [axis, guide] of this.guides.entries()) {
      const at = places[axis];
      guide.hidden = at === undefined;
      if (at !== undefined) lay(guide, this.frame.with(axis, at).with(axis + 2, 0), this.frame);
    }
  }
}
