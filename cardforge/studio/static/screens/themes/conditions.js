// Which cards have an element.

import { Form } from "../../components/form.js";
import { wordsField } from "../../components/list-fields.js";
import { h } from "../../lib/dom.js";
import { capital } from "../../lib/formatting.js";
import { kindChoices } from "../../lib/kinds.js";
import { traitName } from "../../lib/store.js";

/** @import { Fields } from "../../lib/types.js" */

/** @type {Record<string, string>} */
const LABELS = { type: "Type", trait: "Trait", rarity: "Rarity", role: "Deck", has: "Has" };
const BOX_HAS = ["owner", "color", "crest"];

/** A field's name with the values that match, for each that is tested, and for one more. @param {Form} form */
function fieldTests(form) {
  const given = form.values.fields?.constructor === Object ? form.values.fields : {};
  /** @type {Fields[]} */
  const rows = [...Object.entries(given).map(([name, values]) => ({ name, values })), {}];
  const store = () => {
    const pairs = rows.filter(({ name, values }) => name && values).map(({ name, values }) => [name, values]);
    form.set("fields", pairs.length ? Object.fromEntries(pairs) : "");
  };
  return rows.map((row) => {
    const own = new Form(row, store);
    return h(
      ".pair",
      own.text("name", "Field", { placeholder: "Such as school" }),
      wordsField(own, "values", "Is one of", ""),
    );
  });
}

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
  const hasKinds = side === "front" && (kindChoices().length > 0 || "kind" in values);
  const kinds = hasKinds && form.chips("kind", "Kind", kindChoices());
  const typed = side === "front" && [
    wordsField(form, "keyword", "Keyword", ""),
    wordsField(form, "source", "Source", ""),
  ];
  const open = Object.keys(values).length > 0;
  return h(
    "details",
    { open },
    h("summary", title),
    h(".stack.tight", chips, kinds, h(".pair", typed), side === "front" && fieldTests(form)),
  );
}
