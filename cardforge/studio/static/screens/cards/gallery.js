// @ts-nocheck
// Every card, on three shelves, with search and filters.

import { button, fill, h, searchBox, sign } from "../../lib/dom.js";
import { Form } from "../../components/form.js";
import { emptyState } from "../../components/notices.js";
import { cardPicture } from "../../components/pictures.js";
import { addressOf, store } from "../../lib/store.js";
import { unsavedCard } from "../../lib/unsaved.js";
import { capital } from "../../lib/formatting.js";
import { cardWords, finder } from "../../lib/search.js";

const SHELVES = [
  ["campaign", "Your cards", ""],
  ["library", "The library", "Ready for any deck. Open one to make it your own."],
  ["starters", "Starters", "Every deck begins with these. Open one to restyle it."],
];

// Kept while a card is open, so that coming back finds the gallery as it was left.
const filters = {};
let scrolled = 0;

export const traitChoices = () =>
  store.reference.cards.traits.items.enum.filter((trait) => trait !== "Starter");

export function gallery({ root, on, signal }) {
  const toolbar = h(".toolbar");
  const shelves = h(".shelves");
  const clear = () => {
    for (const key of Object.keys(filters)) delete filters[key];
    drawToolbar();
    sift();
  };
  const nothing = emptyState(
    "spyglass",
    "No card matches",
    "Try fewer words or filters.",
    button("", "Show all cards", clear),
  );
  let tiles = [];

  function drawToolbar() {
    const form = new Form(filters, sift);
    const types = store.reference.cards.type.enum.map((type) => [type, capital(type)]);
    fill(
      toolbar,
      searchBox("Search the cards", (typed) => form.set("words", typed), filters.words),
      form.segments("type", "Type", [["", "All"], ...types], { fallback: "" }),
      form.chips(
        "traits",
        "Traits",
        traitChoices().map((trait) => [trait, trait]),
      ),
      h("a.button.gold", { href: addressOf("new-card") }, sign("plus"), "New card"),
    );
  }

  function draw() {
    tiles = store.campaign.cards.map((card) => ({ card, words: cardWords(card), element: tile(card) }));
    const blank = h(
      "a.tile.blank",
      { href: addressOf("new-card") },
      h(".card", sign("plus"), "Write a card"),
    );
    fill(
      shelves,
      SHELVES.map(([shelf, title, hint]) => {
        const own = tiles.filter(({ card }) => card.shelf === shelf).map(({ element }) => element);
        const heading = h(".heading", h("h2", title), h("span.count"), h("p.hint", hint));
        return h("section", { "aria-label": title }, heading, h(".grid", own, shelf === "campaign" && blank));
      }),
    );
    sift();
    flag();
  }

  function sift() {
    const { words = "", type, traits = [] } = filters;
    const matches = finder(words);
    for (const { card, words, element } of tiles) {
      const fits = (!type || card.type === type) && traits.every((trait) => card.traits.includes(trait));
      element.toggleAttribute("hidden", !fits || !matches(words));
    }
    const isStocked = tiles.filter(({ card }) => card.id).length > 3;
    shelves.querySelector(".blank").hidden = isStocked || Object.keys(filters).length > 0;
    for (const section of shelves.children) {
      section.querySelector(".count").textContent = section.querySelectorAll(
        ".tile:not([hidden], .blank)",
      ).length;
      section.hidden = !section.querySelector(".tile:not([hidden])");
    }
    nothing.hidden = Boolean(shelves.querySelector("section:not([hidden])"));
  }

  function flag() {
    const slugs = new Set(
      (store.problems ?? []).filter(({ section }) => section === "cards").map(({ slug }) => slug),
    );
    for (const { card, element } of tiles) {
      element.querySelector(".flag")?.remove();
      if (unsavedCard(card.slug).read())
        element.append(h("span.flag.unfinished", sign("edit"), "Unsaved changes"));
      else if (card.id && slugs.has(card.slug))
        element.append(h("span.flag", sign("warning"), "Has a problem"));
    }
  }

  fill(root, h("h1.unseen", "Cards"), toolbar, shelves, nothing);
  drawToolbar();
  draw();
  scrollTo(0, scrolled);
  signal.addEventListener("abort", () => (scrolled = scrollY));
  on("campaign", draw);
  on("problems", flag);
}

function tile(card) {
  return h(
    "a.tile",
    { href: addressOf("card", card.slug), "data-key": `card:${card.slug}` },
    cardPicture(card),
  );
}
