// When an entry has changed in its file under edits that are not saved.

import { button, h, sign } from "../lib/dom.js";
import { inWords, listed } from "../lib/formatting.js";
import { Form } from "./form.js";
import { dialog } from "./notices.js";

/** @import { Fields } from "../lib/types.js" */

/** `mine` names what has been edited.
 * @param {{isGone?: boolean, mine: string[], drop: () => unknown, keep: () => unknown}} clash */
export function clashNote({ isGone, mine, drop, keep }) {
  const what = isGone ? "removed from its file" : "changed in its file";
  return h(
    ".problem.warning.clash",
    { role: "alert" },
    sign("warning"),
    h(
      "",
      h("p", `This was ${what} while you were editing it. Nothing has been overwritten.`),
      mine.length > 0 && h("p.hint", `You changed: ${listed(mine)}.`),
    ),
    button(".small", "Drop my changes", drop, { "data-key": "drop" }),
    button(".small", isGone ? "Keep mine as new" : "Add my changes to it", keep, { "data-key": "keep" }),
  );
}

/**
 * Shows both versions of each field, by its label. Resolves to the labels for which the file's was chosen, or to null.
 * @param {Fields} mine
 * @param {Fields} theirs
 * @returns {Promise<string[] | null>}
 */
export function chooseVersions(mine, theirs) {
  const keys = Object.keys(mine);
  const form = new Form({}, () => {
    use.disabled = keys.some((key) => !form.values[key]);
  });
  /** @param {string} title @param {unknown} value */
  const version = (title, value) => [h("b", title), h("span", inWords(value) || "Nothing")];
  const choice = (/** @type {string} */ key) =>
    form.segments(
      key,
      key,
      [
        ["mine", version("Mine", mine[key])],
        ["theirs", version("In the file", theirs[key])],
      ],
      { look: "versions" },
    );
  const use = button(".gold", "Keep these", () => box.close("yes"), { disabled: true });
  const box = dialog(
    ".medium",
    "Which do you want to keep?",
    [h("p", "These were changed both here and in the file. All else is joined."), keys.map(choice)],
    [button("", "Cancel", () => box.close()), use],
  );
  return new Promise((resolve) => {
    const yielded = () => keys.filter((key) => form.values[key] === "theirs");
    box.addEventListener("close", () => resolve(box.returnValue === "yes" ? yielded() : null));
  });
}
