// One encounter in all six systems, side by side.

import { explain, problemList, waiting } from "../../components/notices.js";
import { download } from "../../components/sheets.js";
import { button, fill, h, sign } from "../../lib/dom.js";
import { percent } from "../../lib/formatting.js";
import { oneAtATime, post, problemsOf } from "../../lib/server.js";
import { addressOf } from "../../lib/store.js";

/** @import { Screen } from "../../lib/types.js" */

/**
 * @typedef {object} Findings Each `values` has one for each of the `systems`.
 * @property {{name: string, title: string}[]} systems
 * @property {string[]} opening
 * @property {{label: string, side: string, values: number[]}[]} firsts
 * @property {{label: string, meaning: string, values: number[], shown: string[]}[]} measures
 * @property {string[]} conventions
 */

/** @param {Screen} screen */
export function comparison({ root, on }, encounter = "") {
  const body = h(".comparison", waiting("Playing the fight thousands of times in each system…"));
  const save = () => post("print/comparison", { encounter }).then(({ files }) => download(files[0]), explain);
  fill(
    root,
    h(
      ".page-head",
      h(
        "a.button.quiet.square",
        { href: addressOf("table"), "aria-label": "Back to the table", title: "Back to the table" },
        sign("back"),
      ),
      h(".titles", h("h1", encounter), h("p.hint", "The same fight in six initiative systems")),
      button("", [sign("download"), "Download PDF"], save),
    ),
    body,
  );
  const draw = oneAtATime(async () => {
    try {
      fill(body, findings(await post("compare", { encounter })));
    } catch (error) {
      fill(body, problemList(problemsOf(error)));
    }
  });
  draw();
  on("campaign", draw);
}

/** @param {Findings} findings */
function findings({ systems, opening, firsts, measures, conventions }) {
  const heads = systems.map(({ name, title }) => h("th", { scope: "col" }, h("b", title), h("span", name)));
  /** @param {string} shown @param {number} value @param {number} most */
  const cell = (shown, value, most) =>
    h("td", h("span", shown), h("i", { "--share": Math.max(value, 0) / (most || 1) }));
  const surest = Math.max(...firsts.flatMap(({ values }) => values));
  const firstRows = firsts.map(({ label, side, values }) =>
    h(
      "tr",
      { "data-kind": side === "party" ? "player" : "villain" },
      h("th", { scope: "row" }, label),
      values.map((value) => cell(percent(value), value, surest)),
    ),
  );
  const measureRows = measures.map(({ label, meaning, values, shown }) =>
    h(
      "tr",
      h("th", { scope: "row" }, label, h("span", meaning)),
      values.map((value, index) => cell(shown[index], value, Math.max(...values))),
    ),
  );
  /** @param {string} title @param {HTMLElement[]} rows */
  const grid = (title, rows) =>
    h(
      "section.panel",
      h(
        "table",
        h(
          "thead",
          h(
            "tr",
            h("th", h("h2", title)),
            heads.map((head) => head.cloneNode(true)),
          ),
        ),
        h("tbody", rows),
      ),
    );
  return [
    h(
      "ul.findings",
      opening.map((line) => h("li", line)),
    ),
    grid("Who goes first", firstRows),
    grid("How it plays", measureRows),
    h(
      "details",
      h("summary", "How these figures were found"),
      h(
        "ul.hint",
        conventions.map((line) => h("li", line)),
      ),
    ),
  ];
}
