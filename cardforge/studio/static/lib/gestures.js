// What holds for the pointer and the keyboard on every screen.

import { part } from "./dom.js";

const CONTROLS = "a, button, label, summary, .drop-zone, [type=checkbox], [type=radio]";

/** @param {Event} event */
function swallow(event) {
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  if (!control || control.matches("[data-repeats]")) return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * One gesture acts once. The second half of a double click would land on whatever the first had put there,
 * and so would an Enter that is held down. A control that is meant to repeat has `data-repeats`.
 */
export function guardGestures() {
  addEventListener("click", (event) => event.detail > 1 && swallow(event), true);
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && swallow(event), true);
  // A file dropped beside the mark would otherwise take the studio's place in the window.
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  }
}

/**
 * Tells the style sheet how tall a head that stays in sight is, so that nothing is scrolled beneath it.
 * @param {HTMLElement} head
 * @param {AbortSignal} signal
 */
export function keepClearOf(head, signal) {
  const { style } = document.documentElement;
  const watcher = new ResizeObserver(() => style.setProperty("--head", `${head.offsetHeight}px`));
  watcher.observe(head);
  signal.addEventListener("abort", () => {
    watcher.disconnect();
    style.removeProperty("--head");
  });
}

/**
 * When the control that has the keyboard goes away, the keyboard goes to its successor, or else to the
 * nearest part of the page that held it. The browser would send it back to the top.
 */
export function keepFocus() {
  /** @type {HTMLElement[]} */
  let line = [];
  addEventListener("focusin", ({ target }) => {
    line = [];
    for (let one = target; one instanceof HTMLElement; one = one.parentElement) line.push(one);
  });
  const isThere = (/** @type {HTMLElement} */ one) => one.isConnected && one.getClientRects().length > 0;
  const nameOf = (/** @type {HTMLElement} */ one) => one.dataset.key ?? one.ariaLabel ?? one.textContent;
  const restore = () => {
    const [was] = line;
    const isLost = document.activeElement === document.body || document.activeElement === was;
    if (!was || isThere(was) || !isLost) return;
    const holder = line.find((one) => isThere(one) && one !== document.body && one.parentElement);
    const place = holder ?? [...document.querySelectorAll("dialog[open]")].at(-1) ?? part("screen");
    const alike = [.../** @type {NodeListOf<HTMLElement>} */ (place.querySelectorAll(was.tagName))];
    const next = alike.find((one) => isThere(one) && nameOf(one) === nameOf(was)) ?? place;
    if (!(next instanceof HTMLElement)) return;
    if (next.tabIndex < 0) next.tabIndex = -1;
    next.focus({ preventScroll: true });
  };
  const watched = { childList: true, subtree: true, attributeFilter: ["hidden"] };
  new MutationObserver(restore).observe(document.body, watched);
}

/**
 * For a list that acts on each choice. Keys open it, where they would step through it and act at every step.
 * @param {HTMLElement} field
 */
export function asMenu(field) {
  field.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const steps = /^(Arrow|Page)|^(Home|End|\S)$/.test(key) && !event.ctrlKey && !event.metaKey;
    if (!steps || !(target instanceof HTMLSelectElement) || !("showPicker" in target)) return;
    event.preventDefault();
    target.showPicker();
  });
  return field;
}
