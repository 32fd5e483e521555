// Pictures that the server draws. Only those in sight are asked for, and two at a time, so that a
// thousand cards scrolled past never hold up a preview or a save.

import { h } from "./dom.js";

const AT_ONCE = 2;
const wanted = new Set();
const watched = new Set();
const drawn = new Set();
let drawing = 0;

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) wanted[isIntersecting ? "add" : "delete"](target);
    drawNext();
  },
  { rootMargin: "200px" },
);

function forget(image) {
  watcher.unobserve(image);
  watched.delete(image);
  wanted.delete(image);
}

function drawNext() {
  // What is in a dialog lies over the rest, so it comes first.
  const queue = [...wanted].sort((one, other) => !one.closest("dialog") - !other.closest("dialog"));
  for (const image of queue) {
    if (drawing >= AT_ONCE) return;
    forget(image);
    if (!image.isConnected) continue;
    drawing += 1;
    image.src = image.dataset.address;
    image
      .decode()
      .then(() => drawn.add(image.dataset.address))
      .catch(() => image.removeAttribute("src"))
      .finally(() => {
        drawing -= 1;
        image.classList.add("drawn");
        drawNext();
      });
  }
}

/** Stop watching for pictures that have left the page unseen. */
export function forgetUnseen() {
  for (const image of watched) if (!image.isConnected) forget(image);
}

/** The pixels to ask for, to fill that width on this screen. */
export const sharp = (width) => Math.round(width * Math.min(Math.max(devicePixelRatio, 1.25), 2));

export function picture(address, alt, width) {
  const sized = `${address}?width=${sharp(width)}`;
  if (drawn.has(sized)) return h("img.drawn", { alt, src: sized, draggable: "false" });
  const image = h("img", { alt, "data-address": sized, draggable: "false" });
  watched.add(image);
  watcher.observe(image);
  return image;
}

export function cardPicture(card, width = 240) {
  return h(".card", { "data-name": card.name }, picture(card.picture, card.name, width));
}
