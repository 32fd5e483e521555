// New elements: what each starts as, and what a dropped picture becomes.

import { Form } from "../../components/form.js";
import { fileButton, PICTURES } from "../../components/look-fields.js";
import { pickIcon } from "../../components/pickers.js";
import { button, sign } from "../../lib/dom.js";
import { capital } from "../../lib/formatting.js";
import { asMenu } from "../../lib/gestures.js";
import { isWorded } from "./design.js";
import { shares } from "./lengths.js";

/** @import { Fields } from "../../lib/types.js" */
/** @import { Kept } from "../../components/entry-page.js" */
/** @import { Layer } from "./types.js" */
/** @import { Design } from "./design.js" */

/** What a theme must have to print every card. @type {Fields[]} */
export const BARE_FRONT = [
  { id: "art", part: "art", box: ["52%", "20%", "38%", "26%"] },
  {
    id: "emblem",
    icon: "{icon}",
    box: ["52%", "20%", "38%", "26%"],
    color: "main",
    unless: { has: ["art"] },
  },
  { id: "title", text: "{name}", box: ["10%", "7%", "80%", "10%"], font: "title", size: ["7pt", "14pt"] },
  { id: "number", part: "number", box: ["10%", "20%", "38%", "20%"], color: "main on ground" },
  { id: "order", text: "{order}", box: ["10%", "41%", "38%", "6%"], font: "title", size: ["6pt", "12pt"] },
  { id: "rules", part: "rules", box: ["10%", "49%", "80%", "40%"] },
  { id: "footer", part: "footer", box: ["10%", "89.5%", "80%", "4.5%"] },
];

/**
 * @param {(stem: string, keys: Fields) => void} add
 * @param {(file: File) => unknown} take
 * @param {Fields} language
 */
export function addTools(add, take, language) {
  const addIcon = async () => {
    const name = await pickIcon();
    if (name) add(name, { icon: name, box: shares([0.4, 0.25, 0.2, 0.143]), color: "trim" });
  };
  const text = { text: "Your words", box: shares([0.25, 0.1, 0.5, 0.07]), size: ["6pt", "12pt"] };
  const shape = { shape: "rectangle", box: shares([0.35, 0.2, 0.3, 0.2]), color: "trim" };
  const parts = [...language.parts, ...language.ornaments].map((part) => [part, capital(part)]);
  const form = new Form({}, () => {
    const { part } = form.values;
    const color = language.ornaments.includes(part) && { color: "trim" };
    add(part, { part, box: shares([0.2, 0.2, 0.6, part === "footer" ? 0.045 : 0.25]), ...color });
    /** @type {HTMLSelectElement} */ (form.fields.get("part")?.input).value = "";
  });
  const more = asMenu(form.select("part", "Add a part or an ornament", [["", "More…"], ...parts]));
  // The stylesheet hides these on a back or a box, where they would draw nothing.
  for (const option of more.querySelectorAll("option"))
    option.classList.toggle("front-only", language.parts.includes(option.value));
  return [
    button(".small", [sign("text"), "Text"], () => add("text", structuredClone(text))),
    button(".small", [sign("star"), "Icon"], addIcon),
    fileButton(".small", [sign("picture"), "Picture"], PICTURES, take),
    button(".small", [sign("shape"), "Shape"], () => add("shape", structuredClone(shape))),
    more,
  ];
}

/** The place just under the words or, `isOpaque`, under the card's own picture too. @param {Design} design */
export function underWords({ view }, isOpaque = false) {
  const isPicture = (/** @type {Fields} */ keys) => keys.part === "art" || keys.icon === "{icon}";
  const rules = view.placed[view.elements.find(({ keys }) => keys.part === "rules")?.key ?? ""]?.box;
  const isPanel = (/** @type {Layer} */ { key, keys }) => {
    const { box, paints } = view.placed[key] ?? {};
    const holds = (/** @type {number} */ i) =>
      box[i] <= rules[i] + 1 && box[i] + box[i + 2] >= rules[i] + rules[i + 2] - 1;
    return rules && paints && ("shape" in keys || "path" in keys) && holds(0) && holds(1);
  };
  // Some themes set their title before they draw the panel of the rules, which would hide what is under it.
  const floor = isOpaque ? -1 : view.elements.findLastIndex(isPanel);
  const index = view.elements.findIndex(
    ({ keys }, at) => at > floor && (isWorded(keys) || (isOpaque && isPicture(keys))),
  );
  return index < 0 ? undefined : index;
}

/**
 * One of the card's own shape that fills it is a frame. Any other is a logo, and goes where it was dropped.
 * Returns its key.
 * @param {Design} design @param {Kept} kept @param {number[]} [place] In units.
 */
export function addPicture(
  design,
  { art: path, shape = 1, has_window: hasWindow, fills_card: fills },
  place,
) {
  const { stock } = design.view;
  const [stem, card] = [path.replace(/^.*\/|\.\w+$/g, ""), stock.width / stock.height];
  if (fills && Math.abs(shape / card - 1) < 0.08)
    return design.add(stem, { image: path, box: shares([0, 0, 1, 1]) }, underWords(design, !hasWindow));
  const size = [0.2 * Math.min(1, shape), (0.2 * card) / Math.max(1, shape)];
  const middle = place?.map((at, axis) => at / [stock.width, stock.height][axis]);
  const isOnCard = middle?.every((share) => share > 0 && share < 1);
  const corner = size.map((side, axis) => (middle && isOnCard ? middle[axis] : [0.5, 0.3][axis]) - side / 2);
  return design.add(stem, { image: path, box: shares([...corner, ...size]) });
}

/** Moves a new element down the card, if need be, to hide no words that lie under it.
 * @param {Design} design @param {Fields} keys @param {number} [index] */
export function clearOfWords({ view }, keys, index = 0) {
  const under = view.elements.slice(0, index).filter((layer) => isWorded(layer.keys));
  const boxes = under.flatMap(({ key }) => (key in view.placed ? [view.placed[key].box] : []));
  const [left, top, width, height] = keys.box.map(
    (/** @type {string} */ share) => Number.parseFloat(share) / 100,
  );
  const hides = (/** @type {number} */ at) =>
    boxes.some(([, y, , tall]) => y < (at + height) * view.stock.height && at * view.stock.height < y + tall);
  const free = [top, 0.5, 0.6, 0.7].find((at) => !hides(at)) ?? top;
  return { ...keys, box: shares([left, free, width, height]) };
}
