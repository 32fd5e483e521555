// @ts-nocheck
// Choosing a card or an icon from a wall of them.

import { h, searchBox } from "../lib/dom.js";
import { dialog } from "./notices.js";
import { cardPicture } from "./pictures.js";
import { icon, store } from "../lib/store.js";
import { cardWords, finder } from "../lib/search.js";

/** Resolves to the value of the option that was chosen, or to null. */
function pick(title, label, wall, options, footnote) {
  return new Promise((resolve) => {
    const buttons = options.map(({ value, face, selector }) => {
      const onclick = () => {
        resolve(value);
        box.close();
      };
      return h(`button${selector}`, { type: "button", onclick }, face);
    });
    const nothing = h("p.hint", { hidden: options.length > 0 }, "Nothing matches.");
    const search = searchBox(label, (typed) => {
      const matches = finder(typed);
      buttons.forEach((element, index) => (element.hidden = !matches(options[index].words)));
      nothing.hidden = buttons.some((element) => !element.hidden);
    });
    search.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      buttons.find((element) => !element.hidden)?.click();
    });
    const box = dialog(
      ".wide.picker",
      title,
      [search, h(".wall", h(wall, buttons), nothing)],
      footnote && h("p.hint", footnote),
    );
    box.addEventListener("close", () => resolve(null));
  });
}

/** From the cards of these names, or from all. Resolves to a name. */
export function pickCard(title, names) {
  const allowed = names && new Set(names);
  const cards = store.campaign.cards.filter((card) => !allowed || allowed.has(card.name));
  // Conditions, which nobody wishes for, come after the rest.
  cards.sort((one, other) => (one.type === "condition") - (other.type === "condition"));
  const options = cards.map((card) => ({
    value: card.name,
    words: cardWords(card),
    face: cardPicture(card),
    selector: ".tile",
  }));
  return pick(title, "Search the cards", ".grid", options);
}

export function pickIcon() {
  const options = Object.entries(store.reference.icons).map(([name, { tags }]) => ({
    value: name,
    words: `${name} ${tags}`,
    face: [icon(name), h("span", name)],
    selector: ".icon-choice",
  }));
  return pick("Choose an icon", "Search the icons", ".icons", options, store.reference.credit);
}
