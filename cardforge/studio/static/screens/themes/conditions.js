// Which cards have an element.

import { Form } from "../../components/form.js";
import { wordsField } from "../../components/list-fields.js";
import { h } from "../../lib/dom.js";
import { capital } from "../../lib/formatting.js";
import { traitName } from "../../lib/store.js";

/** @import { Fields } from "../../lib/types.js" */

/** @type {Record<string, string>} */
const LABELS = { type: "Type", trait: "Trait", rarity: "Rarity", role: "Deck", has: "Has" };
const BOX_HAS = ["owner", "color", "crest"];

/**
 * @param {string} title @param {Fields} condition @param {(condition: Fields) => void} changed
 * @param {string} side @param {Record<string, string[]>} choices
 */
export function conditionField(title, condition, changed, side, choices) {
  const values = structuredClone(condition);
  const form = new Form(values, () => changed(structuredClone(values)));
  // A back must not give its card away, and a box has none.
  const asked = { back: ["role"], tuck_box: ["role", "has"] }[side] ?? Object.keys(LABELS);
  const chips = asked.map((key) => {
    const offered = key === "has" && side !== "front" ? BOX_HAS : choices[key];
    const worded = offered.map((value) => [value, capital(traitName(value).replaceAll("_", " "))]);
    return form.chips(key, LABELS[key], worded);
  });
  const typed = side === "front" && [
    wordsField(form, "keyword", "Keyword", ""),
    wordsField(form, "source", "Source", ""),
  ];
  const open = Object.keys(values).length > 0;
  return h("details", { open }, h("summary", title), h(".stack.tight", chips, h(".pair", typed)));
}
