// @ts-nocheck
// The bar across the top: the tabs, the campaign's problems, and undo.

import { button, fill, h, sign, signButton } from "../lib/dom.js";
import { dialog, problemNote } from "./notices.js";
import { reverse } from "./saving.js";
import { addressOf, icon, store } from "../lib/store.js";
import { counted } from "../lib/formatting.js";

const TABS = [
  ["cards", "Cards", "cards"],
  ["themes", "Themes", "palette"],
  ["characters", "Characters", "barbute"],
  ["table", "Table", "crossed-swords"],
  ["print", "Print", "scroll"],
];
const MOST_LISTED = 200;

export function drawBar(lit) {
  const { title, is_sample: isSample, is_empty: isEmpty, undo, redo } = store.campaign;
  document.title = `${title} · cardforge studio`;
  const tabs = TABS.map(([name, label, emblem]) => {
    const attributes = {
      href: addressOf(name),
      "aria-current": name === lit ? "page" : null,
      "data-key": name,
    };
    return h("a", attributes, icon(emblem), h("span", label));
  });
  const reverser = (way, label, what) =>
    signButton(way, what ? `${label}: ${what}` : label, () => reverse(way), {
      disabled: !what,
      "data-key": way,
    });
  const subtitle = isSample ? "A copy of the sample" : title;
  const warning = isSample ? "What you change here goes when the studio stops." : null;
  fill(
    document.getElementById("bar"),
    h(
      ".brand",
      h("img", { src: "/static/mark.svg", alt: "" }),
      h("", h("b", "cardforge"), h("span", { title: warning }, subtitle)),
    ),
    !isEmpty && h("nav", { "aria-label": "Studio" }, tabs),
    h(".tools", health(), !isEmpty && [reverser("undo", "Undo", undo), reverser("redo", "Redo", redo)]),
  );
}

function health() {
  const { problems, campaign } = store;
  if (!problems || (campaign.is_empty && !problems.length)) return null;
  if (!problems.length) return h("span.sound", sign("check"), h("span", "No problems"));
  const kind = problems.some((problem) => problem.severity === "error") ? "error" : "warning";
  const label = [sign("warning"), counted(problems.length, "problem")];
  return button(`.small.alarm.${kind}`, label, listProblems, { "data-key": "problems" });
}

function listProblems() {
  const notes = store.problems.slice(0, MOST_LISTED).map((problem) => {
    const parts = {
      cards: ["card", problem.slug],
      characters: ["characters", problem.slug],
      encounters: ["table"],
      themes: ["theme", problem.slug],
    };
    const link = parts[problem.section] && {
      href: addressOf(...parts[problem.section]),
      onclick: () => box.close(),
    };
    return problemNote(problem, { placed: true, action: link && h("a.button.small", link, "Open") });
  });
  const more = store.problems.length - notes.length;
  const box = dialog(".medium", "Problems in the campaign", [
    h("p.hint", "All that is sound still works. Mend these here or in a text editor."),
    h(".problems", notes),
    more > 0 && h("p.hint", `And ${more} more.`),
  ]);
}
