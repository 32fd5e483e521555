// The bar across the top: the tabs, the campaign's problems, and undo.

import { button, fill, h, part, sign, signButton } from "../lib/dom.js";
import { counted } from "../lib/formatting.js";
import { addressOf, entryAt, icon, store } from "../lib/store.js";
import { editKeyword } from "../screens/cards/keywords-field.js";
import { editKind } from "../screens/cards/type-field.js";
import { dialog, problemNote } from "./notices.js";
import { reverse } from "./saving.js";

/** @import { Problem } from "../lib/types.js" */

/** Where each section's entries are edited. @type {Record<string, string>} */
const PAGES = { cards: "card", characters: "characters", encounters: "table", themes: "theme" };
/** @type {Record<string, typeof editKind>} */
const DIALOGS = { keywords: editKeyword, kinds: editKind };
const TABS = [
  ["cards", "Cards", "cards"],
  ["themes", "Themes", "palette"],
  ["characters", "Characters", "barbute"],
  ["table", "Table", "crossed-swords"],
  ["print", "Print", "scroll"],
  ["settings", "Settings", "anvil"],
];
const NOT_IN_A_PACK = ["characters", "table", "settings"];
const MOST_LISTED = 200;

/** @param {string} lit */
export function drawBar(lit) {
  const { title, is_sample: isSample, is_empty: isEmpty, undo, redo } = store.campaign;
  document.title = `${title} · cardforge studio`;
  const open = TABS.filter(([name]) => !store.campaign.pack || !NOT_IN_A_PACK.includes(name));
  const tabs = open.map(([name, label, emblem]) => {
    const attributes = {
      href: addressOf(name),
      "aria-current": name === lit ? "page" : null,
      "data-key": name,
    };
    return h("a", attributes, icon(emblem), h("span", label));
  });
  /** @param {"undo" | "redo"} way @param {string} label @param {string?} what */
  const reverser = (way, label, what) =>
    signButton(way, what ? `${label}: ${what}` : label, () => reverse(way), {
      disabled: !what,
      "data-key": way,
    });
  const subtitle = isSample ? "A copy of the sample" : title;
  const warning = isSample ? "What you change here goes when the studio stops." : null;
  fill(
    part("bar"),
    h(
      ".brand",
      h("img", { src: "/static/mark.svg", alt: "" }),
      h("", h("b", "cardforge"), h("span", { title: warning }, subtitle)),
    ),
    !isEmpty && h("nav", { "aria-label": "Studio" }, tabs),
    h(
      ".tools",
      requests(),
      health(),
      !isEmpty && [reverser("undo", "Undo", undo), reverser("redo", "Redo", redo)],
    ),
  );
}

function requests() {
  const count = store.requests?.length;
  return (
    Boolean(count) &&
    h("a.button.small.gold", { href: addressOf("phones") }, counted(Number(count), "request"))
  );
}

function health() {
  const { problems, campaign } = store;
  if (!problems || (campaign.is_empty && !problems.length)) return null;
  if (!problems.length) return h("span.sound", sign("check"), h("span", "No problems"));
  // Every level-up leaves a box behind, and that is no cause for alarm.
  const faults = problems.filter((problem) => !problem.is_swap);
  if (!faults.length)
    return h(
      "a.button.small.alarm.warning",
      { href: addressOf("game-night") },
      icon("chest"),
      h("span", "Cards to swap"),
    );
  const kind = faults.some((problem) => problem.severity === "error") ? "error" : "warning";
  const label = [sign("warning"), h("span", counted(faults.length, "problem"))];
  return button(`.small.alarm.${kind}`, label, () => listProblems(faults), { "data-key": "problems" });
}

/** @param {Problem[]} problems */
function listProblems(problems) {
  /** @param {Problem} problem */
  const opener = ({ section, slug = "" }) => {
    const onclick = () => box.close();
    const edit = section && DIALOGS[section];
    if (edit) return button(".small", "Open", () => edit(entryAt(section, slug)).then(onclick));
    const page = section && PAGES[section];
    return page && h("a.button.small", { href: addressOf(page, slug), onclick }, "Open");
  };
  const notes = problems
    .slice(0, MOST_LISTED)
    .map((problem) => problemNote(problem, { placed: true, action: opener(problem) }));
  const more = problems.length - notes.length;
  const box = dialog(".medium", "Problems in the campaign", [
    h("p.hint", "All that is sound still works. Mend these here or in a text editor."),
    h(".problems", notes),
    more > 0 && h("p.hint", `And ${more} more.`),
  ]);
}
