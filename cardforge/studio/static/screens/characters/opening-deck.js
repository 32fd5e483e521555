// The deck that someone holds when they join in mid-career.

import { Form } from "../../components/form.js";
import { pickCard } from "../../components/pickers.js";
import { button, fill, h, sign, signButton } from "../../lib/dom.js";
import { store } from "../../lib/store.js";

/** @import { Card, Fields } from "../../lib/types.js" */

const STARTERS = Array.from({ length: 20 }, (_, index) => index + 1);

/** @param {Card} card */
const mayReplace = ({ type, fields }) => type !== "condition" && fields.enters !== "add_only";

/** The starters that an item of a deck stands for: 7, "Starter 7" or "5-20". @param {unknown} item */
function startersIn(item) {
  const [, first, last = first] = /^(?:starters? *)?(\d+)(?: *(?:-|–|to) *(\d+))?$/i.exec(String(item)) ?? [];
  const isCard = store.campaign.cards.some(({ name, type }) => type !== "starter" && name === String(item));
  return isCard ? [] : STARTERS.filter((number) => number >= Number(first) && number <= Number(last));
}

/** @param {number[]} numbers @returns {(number | string)[]} */
function runsOf(numbers) {
  return numbers.flatMap((first) => {
    if (numbers.includes(first - 1)) return [];
    let last = first;
    while (numbers.includes(last + 1)) last += 1;
    return /** @type {(number | string)[]} */ (
      last - first > 1 ? [`${first}-${last}`] : [...new Set([first, last])]
    );
  });
}

/** @param {Form} form */
export function openingDeckField(form) {
  const place = h(".stack.tight");
  /** @returns {any[]} */
  const items = () => [form.values.deck ?? []].flat();
  const cards = () => items().filter((item) => !startersIn(item).length);
  const agility = () => Number.parseInt(String(form.values.agility ?? 0).replace("−", "-"), 10) || 0;
  const plain = () => STARTERS.filter((number) => number > agility());
  const starters = () => (form.values.deck ? items().flatMap(startersIn) : plain());
  let agilityWas = agility();

  /** @param {number[]} wanted @param {any[]} gained */
  function write(wanted, gained) {
    const numbers = plain().filter((number) => wanted.includes(number));
    // Starters that have not changed stay as they were written.
    const isAsWas = form.values.deck && numbers.join() === starters().join();
    const first = isAsWas ? items().filter((item) => startersIn(item).length) : runsOf(numbers);
    form.set("deck", gained.length || numbers.length < plain().length ? [...first, ...gained] : "");
    draw();
  }

  /** @param {any} item @param {number} index */
  function row(item, index) {
    /** @type {Fields} */
    const held = item?.constructor === Object ? { ...item } : { card: String(item) };
    const returning = Number(held.replaces);
    const card = store.campaign.cards.find(({ name }) => name === held.card);
    const free = [...starters(), returning]
      .filter((number) => number <= (card?.value ?? 20))
      .sort((one, other) => one - other);
    const own = new Form(held, () => {
      const wanted = [...starters(), returning].filter((number) => number !== Number(held.replaces));
      write(wanted, cards().with(index, held));
    });
    const choices = [
      ["", "Not known"],
      ["none", "Nothing"],
      ...free.map((number) => [`${number}`, `Starter ${number}`]),
    ];
    const select = own.select("replaces", "Replaces", choices);
    select.querySelector("select")?.setAttribute("data-key", `replaces:${index}`);
    const remove = () => write([...starters(), returning], cards().toSpliced(index, 1));
    return h(
      "li",
      { "aria-label": held.card },
      h("b", held.card),
      !card || mayReplace(card) || "replaces" in held ? select : h(""),
      signButton("close", `Remove ${held.card}`, remove),
    );
  }

  async function add() {
    const types = ["upgrade", "condition", form.values.role === "villain" && "villain"];
    const offered = store.campaign.cards.filter(({ type }) => types.includes(type));
    const name = await pickCard(
      "Which card do they begin with?",
      offered.map((card) => card.name),
    );
    const card = offered.find((one) => one.name === name);
    if (!card) return;
    const lowest = mayReplace(card) ? starters().find((number) => number <= card.value) : undefined;
    const held = mayReplace(card) ? { card: name, replaces: lowest ?? "none" } : name;
    write(
      starters().filter((number) => number !== lowest),
      [...cards(), held],
    );
  }

  function draw() {
    const ticks = new Form({ starters: starters() }, () => write(ticks.values.starters ?? [], cards()));
    fill(
      place,
      cards().length > 0 && h("ol.held", cards().map(row)),
      h(".row", button(".small.dashed", [sign("plus"), "Add a card"], add, { "data-key": "held" })),
      ticks.chips(
        "starters",
        "Starters in it",
        plain().map((number) => [number, String(number)]),
      ),
    );
  }

  form.listeners.push((key) => {
    if (key !== "agility") return;
    const returning = STARTERS.filter((number) => number <= agilityWas);
    const replaced = cards().map((item) => Number(item.replaces));
    agilityWas = agility();
    if (form.values.deck)
      write([...starters(), ...returning.filter((one) => !replaced.includes(one))], cards());
    else draw();
  });
  draw();
  return form.field("deck", "", place, {
    hint: "Their history goes on from this deck, at their starting level.",
  });
}
