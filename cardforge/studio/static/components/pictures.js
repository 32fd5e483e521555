// Pictures that the server draws. Only those in sight are asked for, and two at a time, so that a
// thousand cards scrolled past never hold up a preview or a save. Until then a frame is an empty box.

import { h } from "../lib/dom.js";

/** @import { Pictured } from "../lib/types.js" */

const AT_ONCE = 2;
/** Each frame that has no picture yet, with that picture's address. @type {Map<Element, string>} */
const watched = new Map();
/** @type {Set<Element>} */
const inSight = new Set();
const drawn = new Set();
let drawing = 0;

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries.filter(({ target }) => watched.has(target))) {
      inSight[isIntersecting ? "add" : "delete"](target);
      if (isIntersecting) target.classList.add("awaited");
    }
    drawNext();
  },
  { rootMargin: "200px" },
);

/** @param {Element} frame */
function forget(frame) {
  watcher.unobserve(frame);
  watched.delete(frame);
  inSight.delete(frame);
}

function drawNext() {
  // What is in a dialog lies over the rest, so it comes first.
  const queue = [...inSight].sort(
    (one, other) => Number(!one.closest("dialog")) - Number(!other.closest("dialog")),
  );
  for (const frame of queue) {
    if (drawing >= AT_ONCE) return;
    const address = watched.get(frame);
    forget(frame);
    if (address && frame.isConnected) draw(frame, address);
  }
}

/** @param {Element} frame @param {string} address */
async function draw(frame, address) {
  drawing += 1;
  const image = imageAt(address);
  try {
    await image.decode();
    drawn.add(address);
    frame.append(image);
    frame.classList.remove("awaited");
  } catch {
    // The studio has stopped. The name stays in the picture's place.
  }
  drawing -= 1;
  drawNext();
}

/** @param {string} src */
const imageAt = (src) => /** @type {HTMLImageElement} */ (h("img", { alt: "", src, draggable: "false" }));

/** Stop watching for frames that have left the page unseen. */
export function forgetUnseen() {
  for (const frame of watched.keys()) if (!frame.isConnected) forget(frame);
}

/** The pixels to ask for, to fill that width on this screen. @param {number} width */
export const sharp = (width) => Math.round(width * Math.min(Math.max(devicePixelRatio, 1.25), 2));

/** Gives `frame` a label at once, and its picture when it comes into sight.
 * @param {HTMLElement} frame @param {string} address @param {string} label @param {number} width */
export function framed(frame, address, label, width) {
  const sized = `${address}?width=${sharp(width)}`;
  frame.setAttribute("role", label ? "img" : "none");
  if (label) frame.setAttribute("aria-label", label);
  if (drawn.has(sized)) {
    frame.append(imageAt(sized));
  } else {
    watched.set(frame, sized);
    watcher.observe(frame);
  }
  return frame;
}

/** @param {Pictured} card */
export const cardPicture = (card, width = 240) =>
  framed(h(".card", { "--card-shape": card.shape }), card.picture, card.name, width);
