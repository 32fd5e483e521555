// Importing a spreadsheet or a JSON list: its kind and columns are chosen beside a preview of its first cards.

import { dialog, problemList, waiting } from "../../components/notices.js";
import { cardPicture } from "../../components/pictures.js";
import { offerUndo } from "../../components/saving.js";
import { button, fileInput, fill, h, newId } from "../../lib/dom.js";
import { capital, counted } from "../../lib/formatting.js";
import { oneAtATime, problemsOf, refusalOf, upload } from "../../lib/server.js";
import { goTo, reload } from "../../lib/store.js";

/** @import { Fields, Pictured, Problem } from "../../lib/types.js" */
/** @typedef {{source: string, key: string, sample: string}} Column */

const ENDINGS = [".csv", ".tsv", ".xlsx", ".xlsm", ".ods", ".json"];
const FIELD = "fields.";
const KEYS = ["name", "text", "flavor", "source", "icon", "art", "copies"];
const MOST_PROBLEMS = 5;

export const isList = (/** @type {File} */ { name }) =>
  ENDINGS.some((ending) => name.toLowerCase().endsWith(ending));

export function chooseList() {
  fileInput({ accept: ENDINGS.join() }, offerList).click();
}

/** @param {File} file */
export async function offerList(file) {
  const [body, actions] = [h(".stack", waiting(`Opening ${file.name}…`)), h(".row")];
  const box = dialog(".wide", `Import ${file.name}`, body, actions);
  const cancel = button("", "Cancel", () => box.close());
  fill(actions, cancel);
  /** @type {Fields} */
  let offer;
  try {
    offer = await upload(`lists/offer?${new URLSearchParams({ name: file.name })}`, file);
  } catch (error) {
    return fill(body, problemList(problemsOf(error)));
  }
  // Until a column is touched, the server chooses them to suit the kind.
  let isChosen = false;
  /** @type {Column[]} */
  let columns = offer.columns;
  const [rows, preview, kindHint] = [h(".stack.tight"), h(".stack.tight"), h("p.hint")];
  const kindsId = newId();

  /** @param {string} address */
  function send(address) {
    const query = new URLSearchParams({ name: file.name, kind: kind.value, seen: offer.seen });
    if (isChosen) query.set("chosen", "1");
    for (const { key, source } of isChosen ? columns.filter(({ key }) => key) : []) {
      query.append("key", key);
      query.append("source", source);
    }
    return upload(`lists/${address}?${query}`, file);
  }

  const refresh = oneAtATime(async () => {
    offer = await send("offer").catch((error) => ({ ...offer, cards: [], problems: problemsOf(error) }));
    if (!isChosen && JSON.stringify(offer.columns) !== JSON.stringify(columns)) {
      columns = offer.columns;
      drawColumns();
    }
    drawPreview(offer.problems);
  });

  function drawColumns() {
    const changed = () => {
      isChosen = true;
      refresh();
    };
    const takenFirst = [...columns.filter(({ key }) => key), ...columns.filter(({ key }) => !key)];
    fill(
      rows,
      takenFirst.map((column) => columnRow(column, changed)),
    );
  }

  /** @param {Problem[]} problems */
  function drawPreview(problems) {
    const errors = problems.filter(({ severity }) => severity === "error");
    const shown = errors.length ? errors : problems;
    const isNew = offer.kind && offer.kind !== "handout" && !offer.kinds.includes(offer.kind);
    const whose = isNew ? `${offer.kind} is a new kind.` : `They join the kind ${offer.kind}.`;
    fill(kindHint, offer.kind ? whose : "With no kind, each card needs a type of its own.");
    const pictures = offer.cards.map((/** @type {Pictured} */ card) => cardPicture(card, 240));
    fill(
      preview,
      shown.length > 0 && problemList(shown.slice(0, MOST_PROBLEMS), { placed: errors.length > 0 }),
      shown.length > MOST_PROBLEMS && h("p.hint", `And ${shown.length - MOST_PROBLEMS} more.`),
      h(".grid", pictures),
    );
    add.disabled = errors.length > 0;
  }

  async function save() {
    add.disabled = true;
    try {
      await refresh();
      add.disabled = true;
      const done = await send("add");
      box.close();
      await reload().catch(refusalOf);
      goTo("cards");
      offerUndo(`Imported ${counted(offer.count, "card")} to ${offer.file}.`, done.save);
    } catch (error) {
      drawPreview(problemsOf(error));
      add.disabled = false;
    }
  }

  const add = button(".gold", `Import ${counted(offer.count, "card")}`, save);
  const kind = h("input", { value: offer.kind, list: kindsId, maxlength: 60, oninput: () => refresh() });
  const known = offer.kinds.map((/** @type {string} */ value) => h("option", { value }));
  const form = h(
    ".stack",
    h(".field", h("label.field", h("span.label", "Kind of card"), kind), kindHint),
    h("datalist", { id: kindsId }, known),
    h(".field", h("span.label", "Columns"), h("p.hint", "Columns put to the same use are joined.")),
    rows,
  );
  const both = h(".row", form, preview);
  Object.assign(both.style, { alignItems: "start", gap: "24px" });
  Object.assign(form.style, { flex: "4 1 420px", minWidth: "0" });
  Object.assign(preview.style, { flex: "3 1 360px", minWidth: "0", position: "sticky", top: "0" });
  fill(body, both);
  actions.append(add);
  drawColumns();
  drawPreview(offer.problems);
  kind.select();
}

/** @param {Column} column @param {() => void} changed */
function columnRow(column, changed) {
  const { source, sample } = column;
  const isField = column.key.startsWith(FIELD);
  const usual = source.replace(/\.name$/i, "").replaceAll(".", " ");
  const keys = new Set([...KEYS, ...(isField || !column.key ? [] : [column.key])]);
  const uses = [["", "Leave out"], [FIELD, "Field"], ...[...keys].map((key) => [key, capital(key)])];
  const onchange = () => {
    const { value } = /** @type {HTMLSelectElement} */ (use);
    column.key = value === FIELD ? FIELD + (name.value.trim() || usual) : value;
    name.style.visibility = value === FIELD ? "" : "hidden";
    changed();
  };
  /** @type {HTMLElement} */
  const use = h(
    "select",
    { "aria-label": `Use of ${source}`, value: isField ? FIELD : column.key, onchange },
    uses.map(([value, label]) => h("option", { value }, label)),
  );
  /** @type {HTMLInputElement} */
  const name = h("input", {
    "aria-label": `Field name for ${source}`,
    value: isField ? column.key.slice(FIELD.length) : usual,
    maxlength: 60,
    oninput: onchange,
  });
  name.style.visibility = isField ? "" : "hidden";
  const lines = [h("", { title: source }, h("strong", source)), h("p.hint", { title: sample }, sample)];
  for (const { style } of lines)
    Object.assign(style, { overflow: "hidden", textOverflow: "ellipsis", whiteSpace: "nowrap" });
  return h(".pair", h("", lines), h(".pair", h(".field", use), h(".field", name)));
}
