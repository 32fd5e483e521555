// @ts-nocheck
// How strong a card is, beside the library's cards of its type.

import { h } from "../../lib/dom.js";
import { problemNote } from "../../components/notices.js";
import { points } from "../../lib/formatting.js";

export function ratingPanel({ rows, flags, foe, unpriced }) {
  const ends = rows.flatMap(({ change, library }) => [change ?? 0, ...library, 0]);
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const at = (change) => `${4 + (92 * (change - low)) / (high - low || 1)}%`;
  const lines = rows.map(({ agility, change, library }) => {
    const title = `The library runs from ${points(library[0])} to ${points(library[1])}.`;
    const gauge = h(
      ".gauge",
      { title, role: "img", "aria-label": title },
      h(".span", { "--from": at(library[0]), "--to": at(library[1]) }),
      h(".zero", { "--at": at(0) }),
      change !== null && h(".pin", { "--at": at(change) }),
    );
    return [h("span", `Agility ${agility}`), gauge, h("b", change === null ? "n/a" : points(change))];
  });
  return h(
    "section.panel.rating",
    { "aria-label": "Strength" },
    h("h2", "Strength"),
    h(".gauges", lines),
    h(
      ".problems",
      flags.map(({ message }) => problemNote({ severity: "warning", message })),
    ),
    h(
      "p.hint",
      `What it adds to the chance of acting before ${foe}. The band is the library’s range. ${unpriced}`,
    ),
  );
}
