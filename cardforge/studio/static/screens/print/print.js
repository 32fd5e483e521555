// Choosing what to print, seeing the sheets, and downloading them.

import { Form } from "../../components/form.js";
import { emptyState, problemList, waiting } from "../../components/notices.js";
import { download, sheetsOf } from "../../components/sheets.js";
import { button, fill, h, sign } from "../../lib/dom.js";
import { counted } from "../../lib/formatting.js";
import { kindNamed, typeToday } from "../../lib/kinds.js";
import { oneAtATime, post, problemsOf } from "../../lib/server.js";
import { addressOf, entryAt, kept, store } from "../../lib/store.js";
import { editPrintDefaults } from "../settings.js";
import { EXPORTS, hasDecks, lacking, printControls, RESHAPING, requestFor } from "./print-form.js";

/** @import { Made } from "../../components/sheets.js" */
/** @import { Children, Fields, Problem, Screen, Section } from "../../lib/types.js" */
/** @typedef {{files: Made[], cards?: number, sheets: number, notes: string[], problems: Problem[]}} Answer */

/** @type {Record<string, string>} */
const TITLES = { cards: "Cards", tables: "Reference tables", boxes: "Tuck boxes", export: "Export" };
const memory = () => kept("sessionStorage", "print");
const nothingToPrint = () => emptyState("cards", "Nothing to print", "No card fits this choice.");
const PRINTER = ["paper", "margin", "flip", "back_offset"];
/** What a choice leaves behind, since that was chosen for something else. @type {Record<string, string[]>} */
const OUTDATES = {
  job: ["copies", "since", "start_at", "fill"],
  source: [
    "copies",
    "since",
    "characters",
    "cards",
    "kinds",
    "agility",
    "blanks",
    "encounter",
    "start_at",
    "fill",
  ],
};
const printerChoices = () =>
  Object.fromEntries(Object.entries(memory().read() ?? {}).filter(([key]) => PRINTER.includes(key)));
/** @type {Fields | null} */
let asked = null;

/** Opens the print screen on these picks. Of the last print, only what suits the printer is kept.
 * @param {{characters?: string[], cards?: string[], since?: string, source?: string,
 *   encounter?: string, kinds?: string[]}} picks */
export function printPicked(picks) {
  asked = { ...printerChoices(), source: picks.cards ? "chosen" : "decks", ...picks };
  location.hash = addressOf("print");
}

/** @param {Screen} screen */
export function print({ root, on, signal }) {
  const opening = { job: "cards", source: hasDecks() ? "decks" : "library" };
  // Only what the user has chosen is kept, so that the rest follows the campaign's own settings.
  const chosen = JSON.parse(JSON.stringify({ ...opening, ...(asked ?? memory().read()) }));
  // What was picked on another screen was for that once.
  if (asked) signal.addEventListener("abort", () => memory().write(printerChoices()));
  asked = null;
  const controls = h("form.panel.stack", {
    onsubmit: (/** @type {Event} */ event) => event.preventDefault(),
    "aria-label": "Print options",
  });
  const more = h("details");
  const head = h(".page-head");
  const result = h(".result");
  /** @type {Fields} */
  let wish;

  function drawControls() {
    followNames(chosen);
    memory().write(chosen);
    wish = { ...store.campaign.print.defaults, ...chosen };
    const form = new Form(wish, (key) => {
      if (key in wish) chosen[key] = wish[key];
      else delete chosen[key];
      for (const outdated of OUTDATES[key] ?? []) delete chosen[outdated];
      memory().write(chosen);
      if (RESHAPING.includes(key)) drawControls();
      make();
    });
    fill(
      controls,
      printControls(form, more),
      button(".quiet.small", [sign("edit"), "Print defaults"], editPrintDefaults, { "data-key": "defaults" }),
    );
  }

  /** @param {string} line @param {Children[]} actions */
  function drawHead(line, ...actions) {
    fill(head, h(".titles", h("h1", TITLES[wish.job]), h("p.hint", { role: "status" }, line)), actions);
  }

  const make = oneAtATime(async () => {
    if (signal.aborted) return;
    if (lacking(wish)) {
      drawHead("");
      fill(result, emptyState("cards", "Nothing chosen yet", lacking(wish)));
    } else if (wish.job === "export") {
      offerExport();
    } else {
      await run(({ files, cards, sheets }) => {
        const pages = files.reduce((sum, file) => sum + file.pages.length, 0);
        const line = cards
          ? `${counted(cards, "card")} on ${counted(sheets, "sheet")}`
          : counted(pages, "page");
        /** @param {Made} file @param {number} index */
        const link = ({ name, address }, index) =>
          h(
            index && !wish.split ? "a.button" : "a.button.gold",
            { href: address, download: name },
            sign("download"),
            files.length > 1 && (index || wish.split) ? name : "Download PDF",
          );
        drawHead(files.length ? line : "", files.map(link));
        return files.length ? sheetsOf(files) : nothingToPrint();
      });
    }
  });

  /** Asks the server for the job. `show` makes what is seen of its answer.
   * @param {(made: Answer) => Children} show */
  async function run(show) {
    const request = [wish.job, requestFor(wish)];
    const isStale = () => JSON.stringify(request) !== JSON.stringify([wish.job, requestFor(wish)]);
    drawHead("Laying it out…");
    result.setAttribute("aria-busy", "true");
    if (!result.querySelector(".sheets")) fill(result, waiting("Laying it out…"));
    try {
      const made = await post(`print/${request[0]}`, request[1]);
      if (!isStale()) fill(result, notesOf(made), show(made));
    } catch (error) {
      drawHead("It cannot be made as things stand");
      fill(result, problemList(problemsOf(error)));
    } finally {
      result.removeAttribute("aria-busy");
    }
  }

  function offerExport() {
    const [, name] = EXPORTS.find(([kind]) => kind === wish.export) ?? EXPORTS[0];
    const start = () =>
      run(({ files: [file] }) => {
        drawHead("");
        if (!file) return nothingToPrint();
        download(file);
        const again = h(
          "a.button",
          { href: file.address, download: file.name },
          sign("download"),
          "Download again",
        );
        return emptyState("chest", "Downloaded", `Look for ${file.name} among your downloads.`, again);
      });
    drawHead("For print shops and virtual tabletops");
    const text = "The cards that you choose here are drawn as pictures, and come as one zip file.";
    fill(
      result,
      emptyState("chest", name, text, button(".gold.large", [sign("download"), "Make and download"], start)),
    );
  }

  fill(root, h(".print", controls, h("", head, result)));
  const refresh = () => {
    drawControls();
    make();
  };
  refresh();
  on("campaign", refresh);
}

/** Choices follow what has been renamed, and a theme, kind or encounter that has gone is forgotten. @param {Fields} chosen */
function followNames(chosen) {
  /** @param {Section} section @param {string} name */
  const today = (section, name) => entryAt(section, name)?.name;
  for (const section of /** @type {const} */ (["cards", "characters"]))
    chosen[section] &&= chosen[section].map((/** @type {string} */ name) => today(section, name) ?? name);
  if (chosen.theme && !store.campaign.print.choices.theme.includes(chosen.theme))
    chosen.theme = today("themes", chosen.theme);
  chosen.kinds &&= chosen.kinds.flatMap(
    (/** @type {string} */ name) => kindNamed(typeToday(name))?.name ?? [],
  );
  if (!chosen.kinds?.length) delete chosen.kinds;
  chosen.encounter &&= today("encounters", chosen.encounter);
  for (const key of Object.keys(chosen)) if (chosen[key] === undefined) delete chosen[key];
}

/** @param {Answer} made */
function notesOf({ notes, problems }) {
  return [
    problems.length > 0 && problemList(problems),
    notes.length > 0 &&
      h(
        "ul.notes",
        notes.map((note) => h("li", note)),
      ),
  ];
}
