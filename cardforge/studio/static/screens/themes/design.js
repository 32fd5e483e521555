// Changes to a theme's elements, written as briefly as its language allows.

import { isSame } from "../../lib/comparing.js";
import { added, shares } from "./lengths.js";

/** @import { Form } from "../../components/form.js" */
/** @import { Fields } from "../../lib/types.js" */
/** @import { Box, Layer, View } from "./types.js" */

const KINDS = ["text", "icon", "image", "shape", "path", "part"];
const WHOLE = ["0%", "0%", "100%", "100%"];
const STILL = ["0mm", "0mm", "0mm", "0mm"];
export const ROLES = ["title", "number", "text", "bold", "italic", "bold_italic", "label"];

/** A name as the server knows it. @param {unknown} name */
export const keyOf = (name) =>
  String(name ?? "")
    .normalize("NFKC")
    .toLowerCase()
    .split(/[-_\s]+/)
    .filter(Boolean)
    .join("_");

/** The built-in themes are read as text. @param {unknown} value */
export const isOn = (value) => String(value) === "true";
/** @param {Fields} keys */
export const kindOf = (keys) => KINDS.find((kind) => kind in keys) ?? "shape";
/** @param {Fields} keys */
export const isWorded = (keys) => "text" in keys || ["number", "rules", "footer"].includes(keys.part);
/** @param {Layer} layer */
export const nameOf = ({ keys }) => String(keys.id ?? keys[kindOf(keys)]);

/** One side of a theme: `form` has its fields, and `view` is what the server last made of them. */
export class Design {
  /** @param {Form} form @param {View} view */
  constructor(form, view) {
    this.form = form;
    this.view = view;
  }

  /** @returns {Fields[]} */
  get records() {
    const own = this.form.values[this.view.side];
    return Array.isArray(own) ? own : [];
  }

  /** @param {string} key */
  layer(key) {
    return this.view.elements.find((layer) => layer.key === key);
  }

  /** What the theme itself says of an element, if anything. @param {Layer} layer */
  recordOf({ key, own }) {
    const unnamed = own !== null && !this.records[own]?.id ? this.records[own] : undefined;
    return this.records.find((record) => keyOf(record?.id) === key) ?? unnamed;
  }

  /** One that another theme left without an id cannot be named, and so cannot be changed. @param {Layer} layer */
  canChange(layer) {
    return Boolean(layer.keys.id) || layer.own !== null;
  }

  /** A theme that extends none loses the backs or box that it started with once it has its own. */
  adopt() {
    const { values } = this.form;
    const { side, elements } = this.view;
    if (values.extends || side === "front" || values[side]) return;
    values[side] = elements.map(({ keys }) => structuredClone(keys));
    for (const layer of elements.slice(1)) Object.assign(layer, { inherited: null, rank: null });
  }

  /** @param {Fields[]} records */
  write(records) {
    const said = records.filter((record) => Object.keys(record ?? {}).some((key) => key !== "id"));
    this.form.set(this.view.side, said);
  }

  /** `undefined` takes a setting out, and so does the value that it would inherit. @param {Layer} layer @param {Fields} changes */
  change(layer, changes) {
    if (!this.canChange(layer)) return;
    this.adopt();
    const known = this.recordOf(layer);
    const record = known ?? { id: layer.keys.id };
    for (const [key, value] of Object.entries(changes)) {
      const inherited = layer.inherited?.[key];
      const isUsual = isSame(value, inherited) && !layer.inherited?.when && key !== "box";
      if (value === undefined || isUsual) delete record[key];
      else record[key] = value;
      if ((value ?? inherited) === undefined) delete layer.keys[key];
      else layer.keys[key] = value ?? inherited;
    }
    this.write(known ? this.records : [...this.records, record]);
  }

  /**
   * An element whose box depends on the card is nudged, which keeps those ways. Any other gets a new box.
   * @param {Layer} layer @param {Box} to
   */
  move(layer, to) {
    const placed = this.view.placed[layer.key];
    if (!placed || !this.canChange(layer)) return;
    this.adopt();
    const { keys } = layer;
    const varies = keys.tight || [keys.when ?? []].flat().some((each) => each?.box || each?.tight);
    const key = !varies && (this.recordOf(layer)?.box || !layer.inherited) ? "box" : "nudge";
    const lengths = [...(keys[key] ?? (key === "box" ? WHOLE : STILL))];
    placed.box = placed.box.map((from, index) => {
      const whole = placed.outer[2 + (index % 2)];
      const [length, gained] = added(lengths[index], to[index] - from, whole, this.view.stock);
      lengths[index] = length;
      return from + gained;
    });
    const isIdle = isSame(lengths, STILL) && !layer.inherited?.nudge;
    this.change(layer, { [key]: isIdle ? undefined : lengths });
  }

  /** Out of what it lies in, to stay where it is on this card. @param {Layer} layer */
  free(layer) {
    const { placed, stock } = this.view;
    this.adopt();
    for (const each of this.recordOf(layer)?.when ?? [])
      for (const key of ["in", "tight", "box"]) delete each[key];
    const box = shares(placed[layer.key].box.map((side, i) => side / (i % 2 ? stock.height : stock.width)));
    this.change(layer, { box, in: undefined, tight: undefined, nudge: undefined });
  }

  /** @param {string} stem */
  freeId(stem) {
    const taken = [...this.view.elements.map(({ key }) => key), ...this.records.map((r) => keyOf(r?.id))];
    const name = keyOf(stem).replaceAll("_", "-").slice(0, 40) || "element";
    const isFree = (/** @type {string} */ id) => ![...taken, "safe", "none"].includes(keyOf(id));
    for (let number = 1; ; number++) {
      const id = number > 1 ? `${name}-${number}` : name;
      if (isFree(id)) return id;
    }
  }

  /** On top, or at `index`. Returns its key. @param {string} stem @param {Fields} keys @param {number} [index] */
  add(stem, keys, index) {
    this.adopt();
    const record = { id: this.freeId(stem), ...keys };
    const layer = { key: keyOf(record.id), keys: { ...record }, inherited: null, rank: null, own: null };
    this.view.elements.push(layer);
    this.form.values[this.view.side] = [...this.records, record];
    if (index === undefined) this.write(this.records);
    else this.reorder(layer, index);
    return layer.key;
  }

  /** An inherited one is only hidden. So is one that others lie in, or are cut to. @param {Layer} layer */
  remove(layer) {
    this.adopt();
    const names = (/** @type {Fields} */ keys) => [keys?.in, keys?.clip, keys?.before].map(keyOf);
    const isNeeded = this.records.some((one) =>
      [one, one?.when ?? []].flat().some((keys) => names(keys).includes(layer.key)),
    );
    if (layer.inherited || isNeeded) return this.change(layer, { remove: true });
    this.reset(layer);
    this.view.elements = this.view.elements.filter((other) => other !== layer);
  }

  /** @param {Layer} layer */
  reset(layer) {
    const gone = this.recordOf(layer);
    this.write(this.records.filter((record) => record !== gone));
  }

  /**
   * The theme's own list is put in drawing order, and `before` names only inherited elements that have
   * kept their places. So no element is named before it exists, or after it has moved.
   * @param {Layer} moved @param {number} index Where it is to stand, from the bottom.
   */
  reorder(moved, index) {
    if (!this.canChange(moved)) return;
    this.adopt();
    const order = this.view.elements.filter((layer) => layer !== moved).toSpliced(index, 0, moved);
    const records = new Map(order.map((layer) => [layer, this.recordOf(layer)]));
    const kept = new Set(order.filter((l) => l.rank !== null && l !== moved && !records.get(l)?.before));
    const rankOf = (/** @type {Layer[]} */ layers) => layers.find((layer) => kept.has(layer))?.rank;
    const [under, over] = [rankOf(order.slice(0, index).reverse()), rankOf(order.slice(index + 1))];
    if (moved.rank !== null && (under ?? -1) < moved.rank && moved.rank < (over ?? Infinity)) kept.add(moved);
    const written = order.map((layer, place) => {
      const record = records.get(layer) ?? { id: layer.keys.id };
      const next = order.slice(place + 1).find((other) => kept.has(other));
      delete record.before;
      if (!kept.has(layer) && (next || layer.inherited)) record.before = next?.keys.id ?? "none";
      return record;
    });
    this.view.elements = order;
    this.write(written);
  }

  /** Takes out the setting at a path such as "front.3.color", or the element that is nothing without it. @param {string} path */
  takeOut(path) {
    const [key, ...steps] = path.split(".");
    const isSide = ["front", "back", "tuck_box"].includes(key);
    while (/^\d+$/.test(steps.at(-1) ?? "") && !["when", undefined].includes(steps.at(-2))) steps.pop();
    if (isSide && ["id", ...KINDS].includes(steps.at(-1) ?? "")) steps.pop();
    const last = steps.pop();
    const holder = steps.reduce((inner, step) => inner?.[step], this.form.values[key]);
    if (Array.isArray(holder)) holder.splice(Number(last), 1);
    else if (last) delete holder?.[last];
    const left = this.form.values[key];
    this.form.set(key, last && Object.keys(left ?? {}).length ? left : "");
  }

  /** @param {"colors" | "fonts"} group @param {string} name @param {string} [value] */
  setNamed(group, name, value) {
    const own = { ...this.form.values[group] };
    const typed = Object.keys(own).find((other) => keyOf(other) === keyOf(name)) ?? name;
    if (value) own[typed] = value;
    else delete own[typed];
    this.form.set(group, Object.keys(own).length ? own : "");
  }

  /**
   * Gives words a font file or a built-in font, under a role of its own. The rules take the theme's `text`.
   * @param {Layer} layer @param {string} font @param {Fields} saved The theme's fonts as last saved.
   */
  giveFont(layer, font, saved) {
    if (layer.keys.part === "rules") return this.setNamed("fonts", "text", font);
    const stem = keyOf(font.replace(/^.*\/|\.\w+$/g, "").replace(/[^\p{L}\p{N}]/gu, " ")).slice(0, 40);
    const isTaken =
      ROLES.includes(stem) || (stem in this.view.fonts && !font.endsWith(this.view.fonts[stem]));
    const [role, old] = [isTaken ? `my_${stem}` : stem, layer.keys.font];
    this.setNamed("fonts", role, font);
    this.change(layer, { font: role });
    // A theme holds few fonts, so those that were only tried are not kept.
    const isUsed = JSON.stringify(this.form.values).includes(`"font":${JSON.stringify(old)}`);
    if (old && !isUsed && !ROLES.includes(old) && !(old in saved)) this.setNamed("fonts", old);
  }
}
