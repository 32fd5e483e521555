// What a card or a keyword does, built from controls. The verbs and their options come from the server.

import { editEntry } from "../../components/entry-dialog.js";
import { Form } from "../../components/form.js";
import { isSame } from "../../lib/comparing.js";
import { button, fill, h, sign, signButton } from "../../lib/dom.js";
import { capital, inWords } from "../../lib/formatting.js";
import { entryAt, store } from "../../lib/store.js";
import { iconField } from "./picture-fields.js";

/** @import { Entry, Fields } from "../../lib/types.js" */

/** A verb, option or value that is not here is shown by its own name. @type {Record<string, string>} */
const WORDS = {
  add: "Add to initiative",
  draw: "Draw several, keep one",
  give: "Give a condition",
  cure: "Cure conditions",
  reshuffle: "Reshuffle the deck",
  swap: "Swap places",
  act: "Act at once",
  who: "For",
  if: "Only if",
  self: "You",
  allies: "Your allies",
  foes: "Your foes",
  ally: "An ally",
  foe: "A foe",
  first_round: "The first round",
  later_rounds: "Later rounds",
  best: "The best",
  worst: "The worst",
};
/** @type {Record<string, string>} */
const VALUE_LABELS = { add: "Number or dice", draw: "Draws", give: "Condition", cure: "Up to", swap: "With" };

const worded = (/** @type {string} */ word) => WORDS[word] ?? capital(word.replaceAll("_", " "));
const schemaOf = (/** @type {string} */ key) => store.reference.cards.effects.items.properties[key];
/** @returns {string[][]} */
const choicesOf = (/** @type {string} */ key) =>
  schemaOf(key).enum.map((/** @type {string} */ word) => [word, worded(word)]);
const firstValue = (/** @type {string} */ verb) => (schemaOf(verb).enum ?? schemaOf(verb).examples)[0];

/** @param {Form} form */
export function effectsField(form) {
  /** @type {Fields[]} */
  const effects = [form.values.effects ?? []].flat();
  const list = h("ol.effect-rows");
  const keep = () => form.set("effects", [...effects]);
  /** @param {number} index @param {Fields[]} instead */
  const replace = (index, ...instead) => {
    effects.splice(index, 1, ...instead);
    keep();
    draw();
  };
  const draw = () => {
    const rows = effects.map((effect, index) => effectRow(effect, index, keep, replace));
    fill(list, rows);
  };
  const add = () => {
    replace(effects.length, { add: firstValue("add") });
    list.lastElementChild?.querySelector("select")?.focus();
  };
  draw();
  const adder = button(".small.dashed", [sign("plus"), "Add an effect"], add, { "data-key": "effect" });
  return form.field("effects", "Effects", [list, h(".row", adder)]);
}

/** @param {Fields} effect @param {number} index @param {() => void} keep
 * @param {(index: number, ...instead: Fields[]) => void} replace */
function effectRow(effect, index, keep, replace) {
  const remove = signButton("close", `Remove effect ${index + 1}`, () => replace(index));
  // Words that were written in the file where an effect belongs stay until they are removed.
  if (effect?.constructor !== Object) return h("li", h("p.effect-controls", inWords(effect)), remove);
  /** @type {Record<string, {takes: string[], needs: string[]}>} */
  const verbs = store.reference.verbs;
  const verb = Object.keys(effect).find((key) => Object.hasOwn(verbs, key)) ?? "add";
  const choice = new Form({ verb }, () => {
    const chosen = choice.values.verb;
    const options = Object.entries(effect).filter(([key]) => verbs[chosen].takes.includes(key));
    replace(index, { [chosen]: firstValue(chosen), ...Object.fromEntries(options) });
  });
  const own = new Form(effect, () => {
    // An emptied value would take its key with it, and the key is the verb.
    effect[verb] ??= "";
    keep();
  });
  const names = Object.keys(verbs).sort((one, other) => Number(other === "add") - Number(one === "add"));
  const select = choice.select(
    "verb",
    "Does",
    names.map((name) => [name, worded(name)]),
  );
  select.querySelector("select")?.setAttribute("data-key", `verb:${index}`);
  return h(
    "li",
    { "aria-label": `Effect ${index + 1}` },
    h(
      ".effect-controls",
      select,
      valueControl(own, verb),
      verbs[verb].takes.map((key) => optionControl(own, key, verbs[verb].needs.includes(key))),
    ),
    remove,
  );
}

/** @param {Form} form @param {string} verb */
function valueControl(form, verb) {
  const [schema, label] = [schemaOf(verb), VALUE_LABELS[verb] ?? "How"];
  if (schema.type === "boolean" || schema.enum?.length === 1) return null;
  if (schema.enum) return form.select(verb, label, choicesOf(verb));
  if (schema.type === "integer") return form.number(verb, label);
  if (verb !== "give") return form.text(verb, label, { placeholder: "2, -1 or 1d6" });
  const conditions = store.campaign.cards.filter(({ type }) => type === "condition").map(({ name }) => name);
  return form.select(
    verb,
    label,
    conditions.sort().map((name) => [name, name]),
  );
}

/** @param {Form} form @param {string} key @param {boolean} isNeeded */
function optionControl(form, key, isNeeded) {
  const { enum: choices, default: usual } = schemaOf(key);
  if (!choices) {
    const placeholder = isNeeded ? "Such as: you are hit" : "Left empty, it just happens";
    return h(".wide", form.text(key, worded(key), { placeholder }));
  }
  const others = choicesOf(key).filter(([word]) => word !== usual);
  return form.select(key, worded(key), [["", usual ? worded(usual) : "Every round"], ...others]);
}

/** The keywords of the campaign and its packs to tick, and a way to write them. @param {Form} form */
export function keywordsField(form) {
  const place = h("");
  const ticked = () => [form.values.keywords ?? []].flat();
  const write = async (/** @type {Entry | undefined} */ entry) => {
    const saved = await editKeyword(entry);
    const isGone = (/** @type {string} */ name) =>
      name === entry?.name && !store.campaign.keyword_names.includes(name);
    // Ticks that are not saved yet follow a new name too, or go with a keyword that was deleted.
    const names = ticked().flatMap((name) => (isGone(name) ? (saved?.name ?? []) : name));
    if (saved && !entry) names.push(saved.name);
    if (!isSame(names, ticked())) form.set("keywords", names);
    draw();
  };
  function draw() {
    const names = store.campaign.keyword_names.map((name) => [name, name]);
    const editors = ticked().flatMap((name) => {
      const entry = entryAt("keywords", name);
      return entry?.id ? button(".quiet.small", [sign("edit"), `Edit ${name}`], () => write(entry)) : [];
    });
    const adder = button(".small.dashed", [sign("plus"), "New keyword"], () => write(undefined), {
      "data-key": "keyword",
    });
    const field = form.chips("keywords", "Keywords", names);
    field.querySelector(".chips")?.append(adder, ...editors);
    fill(place, field);
  }
  draw();
  form.listeners.push((key) => key === "keywords" && draw());
  return place;
}

/** @param {Entry} [entry] */
export function editKeyword(entry) {
  const title = entry ? `Edit ${entry.slug}` : "New keyword";
  const build = (/** @type {Form} */ form) => [
    h(".pair", form.text("name", "Name", { placeholder: "Such as Rally" }), iconField(form).element),
    effectsField(form),
    form.text("reminder", "Reminder", { rows: 1, hint: "Left empty, it is worded from the effects." }),
  ];
  return editEntry({ section: "keywords", title, selector: ".medium", entry, build });
}
