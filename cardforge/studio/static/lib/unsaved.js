// @ts-nocheck
// An entry being edited: what the file held, what has been typed over it, and whether the file has moved on.

import { button, h, sign } from "./dom.js";
import { kept } from "./store.js";

/** What has been typed over a card, or into a new one, and not saved. It outlasts the window. */
export const unsavedCard = (slug, original) => kept("localStorage", `card/${slug ?? ""}/${original ?? ""}`);

/** The server gives numbers as numbers and a form gives them as text, and order does not count. */
function plain(value) {
  if (Array.isArray(value)) return value.map(plain);
  if (value?.constructor !== Object) return String(value ?? "");
  return Object.keys(value)
    .sort()
    .map((key) => [key, plain(value[key])]);
}

export const isSame = (one, other) => JSON.stringify(plain(one)) === JSON.stringify(plain(other));

/** `theirs`, with just those fields changed in which `mine` differs from `base`. */
export function laidOver(theirs, base, mine) {
  const merged = { ...theirs };
  for (const key of new Set([...Object.keys(base), ...Object.keys(mine)])) {
    if (isSame(base[key], mine[key])) continue;
    if (key in mine) merged[key] = mine[key];
    else delete merged[key];
  }
  return merged;
}

/** The choice to make when an entry has changed in its file, or gone from it, under unsaved edits. */
export function clashNote(isGone, takeTheirs, keepMine) {
  const what = isGone ? "removed from its file, or renamed," : "changed in its file";
  return h(
    ".problem.warning.clash",
    { role: "alert" },
    sign("warning"),
    h("", h("p", `This was ${what} while you were editing it. Nothing has been overwritten.`)),
    button(".small", "Drop my changes", takeTheirs),
    button(".small", isGone ? "Keep mine as new" : "Add my changes to it", keepMine),
  );
}
