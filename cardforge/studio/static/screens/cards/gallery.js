// Every card, on shelves, with search and filters.

import { Form } from "../../components/form.js";
import { emptyState } from "../../components/notices.js";
import { cardPicture } from "../../components/pictures.js";
import { button, fill, h, searchBox, sign, signButton } from "../../lib/dom.js";
import { draftsOf } from "../../lib/drafts.js";
import { keepClearOf } from "../../lib/gestures.js";
import { kindNamed, ownKind, typeChoices, typeToday } from "../../lib/kinds.js";
import { cardWords, finder, folded } from "../../lib/search.js";
import { addressOf, store, traitName } from "../../lib/store.js";
import { printPicked } from "../print/print.js";
import { chooseList } from "./lists.js";
import { brokenPacks, choosePack, credit, publish, removePack } from "./packs.js";
import { editKind } from "./type-field.js";

/** @import { Card, Children, Fields, Kind, Screen } from "../../lib/types.js" */
/** @typedef {{shelf: string, type: string, traits: string[], words: string, element: HTMLElement, card?: Card}} Tile */

/** @typedef {{shelf: string, title: string, hint?: string, action?: Children, blank?: Children}} Shelf */

/** Where the campaign's own cards of this type stand. @param {unknown} type */
const ownShelf = (type) => (kindNamed(type) ? `kind:${kindNamed(type)?.name}` : "campaign");

/** @param {string} words @param {string[]} from @param {number | null} [shape] */
const blankTile = (words, from, shape) =>
  h(
    "a.tile.blank",
    { href: addressOf("new-card", ...from) },
    h(".card", { "--card-shape": shape }, sign("plus"), words),
  );

/** @param {Kind} kind @returns {Shelf} */
function kindShelf({ name, shape }) {
  const [shelf, entry] = [ownShelf(name), ownKind(name)];
  const print = () => printPicked({ source: "kinds", kinds: [name] });
  const action = [
    entry && signButton("edit", `Edit ${name}`, () => editKind(entry), { "data-key": `edit:${shelf}` }),
    store.campaign.cards.some(({ kind }) => kind === name) && signButton("print", `Print ${name}`, print),
  ];
  return { shelf, title: name, action, blank: entry && blankTile("Write one", [shelf], shape) };
}

/** @returns {Shelf[]} */
const allShelves = () => [
  {
    shelf: "campaign",
    title: "Your cards",
    action: button(".quiet.small", [sign("plus"), "New kind"], () => editKind(), { "data-key": "new-kind" }),
    blank: blankTile("Write a card", []),
  },
  ...store.campaign.known_kinds.map(kindShelf),
  ...store.campaign.packs.map((pack) => ({
    shelf: `pack:${pack.name}`,
    title: pack.title,
    hint: credit(pack),
    action: signButton("trash", `Remove ${pack.name}`, () => removePack(pack)),
  })),
  { shelf: "library", title: "The library", hint: "Ready for any deck. Open one to make it your own." },
  { shelf: "starters", title: "Starters", hint: "Every deck begins with these. Open one to restyle it." },
];

/** Kept while a card is open, so that coming back finds the gallery as it was left. @type {Fields} */
const filters = {};
let scrolled = 0;

/** @returns {string[]} */
export const traitChoices = () =>
  store.reference.cards.traits.items.enum.filter((/** @type {string} */ trait) => trait !== "Starter");

/** @param {Screen} screen */
export function gallery({ root, on, signal }) {
  const toolbar = h(".toolbar");
  const shelves = h(".shelves");
  const clear = () => {
    for (const key of Object.keys(filters)) delete filters[key];
    drawToolbar();
    sift();
  };
  const broken = h(".problems");
  const showAll = button("", "Show all cards", clear);
  const nothing = emptyState("spyglass", "No card matches", "Try fewer words or filters.", showAll);
  /** @type {Tile[]} */
  let tiles = [];
  /** @type {string | undefined} */
  let offered;

  function drawToolbar() {
    const form = new Form(filters, sift);
    const traits = traitChoices().map((trait) => [trait, traitName(trait)]);
    fill(
      toolbar,
      searchBox("Search the cards", (typed) => form.set("words", typed), filters.words),
      // With kinds there can be too many types to show side by side.
      store.campaign.known_kinds.length > 0
        ? form.select("type", "Type", [["", "All types"], ...typeChoices()])
        : form.segments("type", "Type", [["", "All"], ...typeChoices()], { fallback: "" }),
      form.chips("traits", "Traits", traits),
      store.campaign.packs.length > 0 &&
        form.select("shelf", "From", [
          ["", "From anywhere"],
          ...allShelves()
            .filter(({ shelf }) => !shelf.startsWith("kind:"))
            .map(({ shelf, title }) => [shelf, title]),
        ]),
      store.campaign.pack ? button("", "Publish", publish) : button("", "Add a pack", choosePack),
      button("", "Import a list", chooseList),
      h("a.button.gold", { href: addressOf("new-card") }, sign("plus"), "New card"),
    );
  }

  function draw() {
    const choices = JSON.stringify([store.campaign.packs.map(({ title }) => title), typeChoices()]);
    filters.type &&= kindNamed(typeToday(filters.type))?.name ?? filters.type;
    if (!typeChoices().some(([type]) => type === filters.type)) delete filters.type;
    if (!allShelves().some(({ shelf }) => shelf === filters.shelf)) delete filters.shelf;
    if (choices !== offered) drawToolbar();
    offered = choices;
    tiles = [...draftTiles(), ...store.campaign.cards.map(tileOf)];
    const sections = allShelves().map(({ shelf, title, hint, action, blank }) => {
      const own = tiles.filter((tile) => tile.shelf === shelf).map(({ element }) => element);
      const heading = h(".heading", h("h2", title), h("span.count"), h("p.hint", hint), action);
      return h("section", { "aria-label": title }, heading, h(".grid", own, blank));
    });
    fill(shelves, sections);
    fill(broken, brokenPacks());
    sift();
    flag();
  }

  function sift() {
    const { type, shelf, traits = [] } = filters;
    const matches = finder(filters.words ?? "");
    for (const tile of tiles) {
      const hasTraits = traits.every((/** @type {string} */ trait) => tile.traits.includes(trait));
      tile.element.toggleAttribute(
        "hidden",
        !(
          (!type || tile.type === type) &&
          (!shelf || tile.shelf.replace(/^kind:.*/s, "campaign") === shelf) &&
          hasTraits &&
          matches(tile.words)
        ),
      );
    }
    for (const section of shelves.children) {
      const isStocked = section.querySelectorAll(".tile:not(.blank)").length > 3;
      const isAsked = Object.entries(filters).every(
        ([key, name]) => key === "type" && kindNamed(name) && name === section.ariaLabel,
      );
      section.querySelector(".blank")?.toggleAttribute("hidden", isStocked || !isAsked);
      const count = section.querySelectorAll(".tile:not([hidden], .blank)").length;
      section.querySelector(".count")?.replaceChildren(String(count));
      section.toggleAttribute("hidden", !section.querySelector(".tile:not([hidden])"));
    }
    nothing.hidden = Boolean(shelves.querySelector("section:not([hidden])"));
  }

  function flag() {
    const faulty = new Set((store.problems ?? []).map(({ section, slug }) => `${section}/${slug}`));
    const unsaved = new Set(draftsOf("cards").map(({ slug }) => slug));
    for (const { card, element } of tiles) {
      if (!card) continue;
      element.querySelector(".flag")?.remove();
      if (unsaved.has(card.slug)) element.append(h("span.flag.unfinished", sign("edit"), "Unsaved changes"));
      else if (card.id && faulty.has(`cards/${card.slug}`))
        element.append(h("span.flag", sign("warning"), "Has a problem"));
      else if (card.overrides) element.append(h("span.flag.plain", "Replaces a built-in"));
    }
  }

  fill(root, h("h1.unseen", "Cards"), toolbar, broken, shelves, nothing);
  keepClearOf(toolbar, signal);
  draw();
  scrollTo(0, scrolled);
  signal.addEventListener("abort", () => {
    scrolled = scrollY;
  });
  on("campaign", draw);
  on("storage", ({ key }) => key?.includes("/card/") && draw(), window);
  on("problems", flag);
}

/** @param {Card} card @returns {Tile} */
function tileOf(card) {
  const attributes = { href: addressOf("card", card.slug), "data-key": `card:${card.slug}` };
  return {
    card,
    shelf: card.shelf === "campaign" ? ownShelf(card.kind) : card.shelf,
    type: card.kind || card.type,
    traits: card.traits,
    words: cardWords(card),
    element: h("a.tile", attributes, cardPicture(card)),
  };
}

/** The drafts that no card stands for: new ones, and those whose card has left its file. @returns {Tile[]} */
function draftTiles() {
  const slugs = new Set(store.campaign.cards.map(({ slug }) => slug));
  const loose = draftsOf("cards").filter(({ slug }) => !slug || !slugs.has(slug));
  return loose.map(({ slug, token, work: { fields } }) => {
    const name = String(fields.name ?? "New card");
    const element = h(
      "a.tile.draft",
      { href: slug ? addressOf("card", slug) : addressOf("draft", token), "data-kind": fields.type },
      h(".card", h("b", String(fields.value ?? "")), h("span", name), h("p.hint", String(fields.text ?? ""))),
      h("span.flag.unfinished", sign("edit"), slug ? "Unsaved changes" : "Not saved yet"),
    );
    const words = folded(Object.values(fields).join(" "));
    const type = kindNamed(fields.type)?.name ?? fields.type;
    return { shelf: ownShelf(type), type, traits: [fields.traits].flat(), words, element };
  });
}
