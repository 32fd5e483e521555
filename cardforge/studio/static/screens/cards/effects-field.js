// What a card or a keyword does, each effect built as a sentence. The verbs and their options come from the server.

import { Form } from "../../components/form.js";
import { button, fill, h, sign, signButton } from "../../lib/dom.js";
import { capital, inWords } from "../../lib/formatting.js";
import { store, traitName } from "../../lib/store.js";

/** @import { Children, Fields } from "../../lib/types.js" */

/** A verb or a value that is not here is shown by its own name. @type {Record<string, string>} */
const WORDS = {
  add: "Add to initiative",
  multiply: "Multiply initiative",
  match: "Use another’s total",
  become: "Act first or last",
  extra_turn: "Take an extra turn",
  draw: "Draw several, keep one",
  redraw: "Draw again instead",
  give: "Give a condition",
  cure: "Cure conditions",
  trash: "Set low starters aside",
  peek: "Look at the top of a pile",
  reshuffle: "Reshuffle the deck",
  swap: "Swap places",
  act: "Act at once",
  self: "you",
  allies: "your allies",
  foes: "your foes",
  ally: "an ally",
  foe: "a foe",
  one_ally: "an ally of your choice",
  one_foe: "a foe of your choice",
  fastest_ally: "your fastest ally",
  slowest_ally: "your slowest ally",
  fastest_foe: "the fastest foe",
  slowest_foe: "the slowest foe",
  first_round: "in the first round",
  later_rounds: "after the first round",
  next_round: "next round",
  best: "the best",
  worst: "the worst",
  Vanguard: "first",
  Fumble: "last",
  level: "for each level",
  agility: "for each point of Agility",
  round: "for each round so far",
  card: "for each card drawn",
  pile: "shuffled into the pile",
  top: "on top of the pile",
  discards: "in the discards",
};
/** For each key: its name for a screen reader, and the words before and after it. @type {Record<string, string[]>} */
const PHRASES = {
  add: ["Number or dice"],
  multiply: ["Times"],
  match: ["Whose", "that of"],
  become: ["Place"],
  extra_turn: ["Counts lower", "", "counts lower"],
  draw: ["Draws", "", "draws"],
  give: ["Condition"],
  cure: ["Up to", "up to"],
  trash: ["Starters", "the", "lowest"],
  peek: ["Cards", "the top", "cards"],
  swap: ["With", "with"],
  who: ["For", "for"],
  keep: ["Keep", "keeping"],
  copies: ["Copies", "×"],
  every: ["In groups of", "counted in groups of"],
  up_to: ["At most", "up to"],
  to: ["Where"],
  per: ["Grows"],
  when: ["When"],
  likely: ["How likely", "which happens", "of the time"],
  from_round: ["From round", "from round"],
};
/** @type {Record<string, string>} */
const LEFT_OUT = { per: "flat", when: "in any round" };
const FACTORS = [
  ["2", "double"],
  ["3", "triple"],
  ["0.5", "halve"],
];
const CARRIED = ["add", "multiply", "become", "extra_turn"];
/** @type {[string, Fields][]} */
const STARTING_POINTS = [
  ["Redraw a low card", { redraw: true, if: { at_most: 5 } }],
  ["Grow with level", { add: 1, per: "level", every: 2, up_to: 6 }],
  ["Answer a fast foe", { become: "Vanguard", if: { who: "foe", at_least: 15 } }],
  ["Slow one foe next round", { add: -4, who: "one_foe", when: "next_round" }],
  ["Help the slowest ally", { add: 4, who: "slowest_ally" }],
  ["Look at the next cards", { peek: 3 }],
];
/** Each kind of test, with its words and what it starts as. @type {Record<string, [string, string, any]>} */
const TESTS = {
  "": ["always", "", undefined],
  if: ["if", "if", { at_least: 15 }],
  unless: ["unless", "unless", { at_most: 5 }],
  words: ["if the table says", "if", "you are hit"],
};

const worded = (/** @type {string} */ word) => WORDS[word] ?? word.replaceAll("_", " ");
const schemaOf = (/** @type {string} */ key) => store.reference.cards.effects.items.properties[key];
const firstValue = (/** @type {string} */ verb) => (schemaOf(verb).examples ?? schemaOf(verb).enum)[0];
const isMapping = (/** @type {any} */ value) => value?.constructor === Object;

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
  const add = (/** @type {Fields} */ effect) => {
    replace(effects.length, structuredClone(effect));
    list.lastElementChild?.querySelector("select")?.focus();
  };
  draw();
  const adder = button(
    ".small.dashed",
    [sign("plus"), "Add an effect"],
    () => add({ add: firstValue("add") }),
    {
      "data-key": "effect",
    },
  );
  const starts = STARTING_POINTS.map(([label, effect]) => button(".small.quiet", label, () => add(effect)));
  return form.field("effects", "Effects", [list, h(".row.starting-points", adder, starts)]);
}

/** @param {Fields} effect @param {number} index @param {() => void} keep
 * @param {(index: number, ...instead: Fields[]) => void} replace */
function effectRow(effect, index, keep, replace) {
  const remove = signButton("close", `Remove effect ${index + 1}`, () => replace(index));
  // Words that were written in the file where an effect belongs stay until they are removed.
  if (!isMapping(effect)) return h("li", h("p.sentence", inWords(effect)), remove);
  /** @type {Record<string, {takes: string[], needs: string[]}>} */
  const verbs = store.reference.verbs;
  const verb = Object.keys(effect).find((key) => Object.hasOwn(verbs, key)) ?? "add";
  const { takes, needs } = verbs[verb];
  const choice = new Form({ verb }, () => {
    const chosen = choice.values.verb;
    const fits = (/** @type {[string, any]} */ [key, value]) =>
      verbs[chosen].takes.includes(key) && (value !== "next_round" || CARRIED.includes(chosen));
    const needed = verbs[chosen].needs.length ? { if: TESTS.words[2] } : {};
    const options = Object.fromEntries(Object.entries(effect).filter(fits));
    replace(index, { [chosen]: firstValue(chosen), ...needed, ...options });
  });
  const own = new Form(effect, (key) => {
    // An emptied value would take its key with it, and the key is the verb.
    effect[verb] ??= "";
    if (key !== "per") return keep();
    for (const option of effect.per ? [] : ["every", "up_to"]) delete effect[option];
    replace(index, effect);
  });
  const isShown = (/** @type {string} */ key) =>
    !["if", "unless", "likely"].includes(key) &&
    (key in effect || effect.per || !["every", "up_to"].includes(key));
  const names = Object.keys(WORDS).filter((word) => Object.hasOwn(verbs, word));
  const choices = [...new Set([...names, ...Object.keys(verbs)])].map((name) => [
    name,
    capital(worded(name)),
  ]);
  const options = takes.filter(isShown).map((key) => control(own, key, schemaOf(key), verb));
  const row = h(
    "li",
    { "aria-label": `Effect ${index + 1}` },
    h(
      ".sentence",
      choice.select("verb", "Does", choices),
      valueControl(own, verb),
      options,
      takes.includes("if") && testControls(own, needs.length > 0, () => replace(index, effect)),
    ),
    remove,
  );
  for (const [at, input] of row.querySelectorAll("[data-key]").entries())
    input.setAttribute("data-key", `effect:${index}:${input.getAttribute("data-key") ?? at}`);
  return row;
}

/** @param {Form} form @param {string} verb */
function valueControl(form, verb) {
  const schema = schemaOf(verb);
  if (schema.type === "boolean" || schema.enum?.length === 1) return null;
  if (verb === "multiply") return form.select(verb, PHRASES[verb][0], FACTORS);
  if (verb !== "give") return control(form, verb, schema, verb);
  const conditions = store.campaign.cards.filter(({ type }) => type === "condition").map(({ name }) => name);
  return form.select(
    verb,
    PHRASES[verb][0],
    conditions.sort().map((name) => [name, name]),
  );
}

/** A list or a small box, between the words of its phrase. @param {Form} form @param {string} key
 * @param {Fields} schema @param {string} verb @returns {Children} */
function control(form, key, schema, verb) {
  const [label, before, after] = PHRASES[key] ?? [capital(worded(key))];
  /** @type {string[]} */
  const words = (schema.enum ?? []).filter(
    (/** @type {string} */ word) =>
      word !== schema.default && (word !== "next_round" || CARRIED.includes(verb)),
  );
  const usual = key === verb ? [] : [["", LEFT_OUT[key] ?? worded(String(schema.default))]];
  const field = schema.enum
    ? form.select(key, label, [...usual, ...words.map((word) => [word, worded(word)])])
    : form.text(key, label, { placeholder: key === "add" ? "2 or 1d6" : String(schema.default ?? "any") });
  return h("span.phrase", before, field, after);
}

/** @param {Form} form @param {boolean} isNeeded @param {() => void} redraw */
function testControls(form, isNeeded, redraw) {
  const effect = form.values;
  const kinds = ["if", "unless"]
    .filter((key) => key in effect)
    .map((key) => (key === "if" && !isMapping(effect.if) ? "words" : key));
  return (kinds.length ? kinds : [""]).map((kind) => {
    const key = TESTS[kind][1];
    const chooser = new Form({ kind }, () => {
      const [, next, start] = TESTS[chooser.values.kind ?? ""];
      const kept = isMapping(effect[key]) && isMapping(start) ? effect[key] : structuredClone(start);
      delete effect[key];
      delete effect.likely;
      if (next) effect[next] = kept;
      redraw();
    });
    const offered = Object.entries(TESTS).filter(([name]) => name || !isNeeded);
    const select = chooser.select(
      "kind",
      "Test",
      offered.map(([name, [words]]) => [name, words]),
    );
    if (!kind) return select;
    if (isMapping(effect[key]))
      return h(
        ".clause",
        select,
        drawTest(effect[key], () => form.set(key, effect[key])),
      );
    const likely = control(form, "likely", { default: "?%" }, "");
    return h(".clause", select, h(".wide", form.text(key, "Only if")), likely);
  });
}

/** Such as "a foe drew at least 15". @param {Fields} test @param {() => void} changed */
function drawTest(test, changed) {
  const form = new Form(test, changed);
  const { cards, keyword_names: keywords } = store.campaign;
  const shown = [
    ...["Boost", "Vanguard", "Fumble"].map((trait) => [trait, `a ${traitName(trait)}`]),
    ...["starter", "upgrade", "condition", "villain"].map((type) => [type, `any ${type} card`]),
    ...keywords.map((name) => [name, `a card with ${name}`]),
    ...cards.filter(({ type }) => !["starter", "handout"].includes(type)).map(({ name }) => [name, name]),
  ];
  const who = ["self", "ally", "foe"].map((word) => [word === "self" ? "" : word, worded(word)]);
  return [
    form.select("who", "Who drew", who),
    h("span.phrase", "drew from", form.text("at_least", "At least", { placeholder: "any" })),
    h("span.phrase", "to", form.text("at_most", "At most drawn", { placeholder: "any" })),
    h("span.phrase", "with", form.select("shows", "Showing", [["", "any card"], ...shown])),
    control(form, "from_round", { default: 1 }, ""),
  ];
}
