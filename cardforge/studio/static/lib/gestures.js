// What holds for the pointer and the keyboard on every screen.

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
