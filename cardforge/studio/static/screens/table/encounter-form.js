// Putting an encounter together.

import { editEntry } from "../../components/entry-dialog.js";
import { Form } from "../../components/form.js";
import { pickCard } from "../../components/pickers.js";
import { button, fill, h, sign, signButton } from "../../lib/dom.js";
import { store } from "../../lib/store.js";
import { crest, roleOf } from "../characters/characters.js";

/** @import { Character, Entry, Fields } from "../../lib/types.js" */

/** An encounter's combatants, each as an object, however they were written.
 * @param {Fields} fields @returns {Fields[]} */
function combatantsOf(fields) {
  return [fields.combatants ?? []]
    .flat()
    .map((item) => (item?.constructor === Object ? { ...item } : { name: String(item) }));
}

/** @param {unknown} name */
export function characterNamed(name) {
  return store.campaign.characters.find((who) => who.name.toLowerCase() === String(name).toLowerCase());
}

/** @param {Fields} item */
const isParty = (item) => String(item.name).toLowerCase() === "party" && !characterNamed("party");
const party = () => store.campaign.characters.filter((who) => who.role === "player" && who.retired === false);

/** The combatants, with "party" as the players who have no line of their own.
 * @param {Fields} fields @returns {Fields[]} */
export function fieldedIn(fields) {
  const all = combatantsOf(fields);
  const apart = all.filter((item) => !item.as).map((item) => characterNamed(item.name));
  const rest = party().filter((who) => !apart.includes(who));
  return all.flatMap((item) => (isParty(item) ? rest.map(({ name }) => ({ ...item, name })) : item));
}

/** @param {Entry | null} entry */
export function editEncounter(entry) {
  const blank = { combatants: party().map((who) => who.name) };
  const title = entry ? `Edit ${entry.slug}` : "New encounter";
  return editEntry({ section: "encounters", title, selector: ".wide", entry, blank, build });
}

/** @param {Form} form */
function build(form) {
  const combatants = combatantsOf(form.values);
  const list = h("ol.combatants");
  // One with nothing but a name is written as just that, unless the file has it otherwise.
  const written = [form.values.combatants].flat();
  const keyed = new Set(combatants.filter((_, index) => written[index]?.constructor === Object));
  const keep = () =>
    form.set(
      "combatants",
      combatants.map((item) => (Object.keys(item).join() === "name" && !keyed.has(item) ? item.name : item)),
    );
  const redraw = () => {
    keep();
    draw();
  };
  const draw = () =>
    fill(
      list,
      combatants.map((item) => row(item, keep, redraw, () => combatants.splice(combatants.indexOf(item), 1))),
    );
  /** @param {Character} who */
  const add = (who) => {
    const labels = new Set(combatants.map((item) => String(item.as ?? item.name).toLowerCase()));
    let label = who.name;
    for (let number = 2; labels.has(label.toLowerCase()); number += 1) label = `${who.name} ${number}`;
    combatants.push(label === who.name ? { name: who.name } : { name: who.name, as: label });
    redraw();
  };
  const offers = store.campaign.characters.map((who) =>
    button(".small", [sign("plus"), who.slug], () => add(who), {
      "aria-label": `Add ${who.slug}`,
      "data-kind": roleOf(who),
    }),
  );
  const addParty = () => {
    if (combatants.some(isParty)) return;
    // Players with nothing set of their own are the party already.
    const others = combatants.filter(
      (item) => Object.keys(item).length > 1 || !party().some((who) => who === characterNamed(item.name)),
    );
    combatants.splice(0, Infinity, { name: "party" }, ...others);
    redraw();
  };
  const title = "Every player who has not retired, also those who join later";
  if (!characterNamed("party"))
    offers.unshift(button(".small", [sign("plus"), "The whole party"], addParty, { title }));
  draw();
  return [
    form.text("name", "Name", { placeholder: "Such as Ambush at the ford" }),
    form.field("combatants", "Who takes part", [list, h(".row.offers", offers)]),
  ];
}

/** @param {Fields} item @param {() => void} keep @param {() => void} redraw @param {() => unknown} remove */
function row(item, keep, redraw, remove) {
  const who = characterNamed(item.name);
  const form = new Form(item, keep);
  const conditions = [item.conditions ?? []].flat();
  /** @param {string[]} names */
  const setConditions = (names) => {
    form.set("conditions", names);
    redraw();
  };
  const afflict = async () => {
    const known = store.campaign.cards.filter((card) => card.type === "condition").map((card) => card.name);
    const name = await pickCard("A condition for this fight", known);
    if (name) setConditions([...conditions, name]);
  };
  /** @param {string} name @param {number} index */
  const lifted = (name, index) =>
    button(
      ".small.condition",
      [String(name), sign("close")],
      () => setConditions(conditions.toSpliced(index, 1)),
      { "aria-label": `Remove ${name}` },
    );
  const leave = () => {
    remove();
    redraw();
  };
  return h(
    "li",
    { "aria-label": String(item.name) },
    h(".who", crest(who), h("b", isParty(item) ? "The whole party" : String(item.name))),
    isParty(item) && !item.as ? h("") : form.text("as", "Called", { placeholder: String(item.name) }),
    form.text("side", "Side", { placeholder: who?.side }),
    roleOf(who) === "minion"
      ? form.number("count", "How many", { placeholder: String(who?.count ?? 1) })
      : h(".row", conditions.map(lifted), button(".small.quiet", [sign("plus"), "Condition"], afflict)),
    form.tick("surprised", "Surprised"),
    signButton("close", `Take ${item.name} out`, leave),
  );
}
