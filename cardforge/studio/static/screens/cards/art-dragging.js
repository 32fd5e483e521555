// Dragging a card's art into place on its preview.

import { h, layOver } from "../../lib/dom.js";
import { drag } from "../../lib/dragging.js";

/** @typedef {{box: number[], seen: number[], focus: number[]}} ArtView `box` is in shares of the card. */

/** `place` is given what to put under `art_focus`. @param {(focus: string) => void} place */
export function artHandle(place) {
  /** @type {ArtView | null} */
  let art = null;

  /** @param {PointerEvent} press */
  function onpointerdown(press) {
    if (!art || press.button) return;
    const { seen, focus } = art;
    const sizes = [element.offsetWidth, element.offsetHeight];
    // Past these the picture would leave its window, so a drag back would seem dead at first.
    const held = (/** @type {number} */ at, /** @type {number} */ axis) =>
      Math.min(Math.max(at, seen[axis] / 2), 1 - seen[axis] / 2);
    /** @param {number} across @param {number} down */
    const put = (across, down) => {
      const by = [across, down];
      const shares = focus.map((at, axis) =>
        held(held(at, axis) - (by[axis] * seen[axis]) / sizes[axis], axis),
      );
      place(shares.map((share) => `${Math.round(100 * share)}%`).join(" "));
    };
    drag(press, put, (isDone, hasMoved) => hasMoved && !isDone && put(0, 0));
  }

  /** @type {HTMLElement} */
  const element = h(".art-handle", { hidden: true, title: "Drag the art into place", onpointerdown });

  /** @param {ArtView | null} view */
  function show(view) {
    art = view;
    element.hidden = !view || view.seen.every((share) => share > 0.99);
    if (view) layOver(element, view.box);
  }
  return { element, show };
}
