// The keywords that a card has, and the dialog in which one is written.

import { editEntry } from "../../components/entry-dialog.js";
import { isSame } from "../../lib/comparing.js";
import { button, fill, h, sign } from "../../lib/dom.js";
import { entryAt, store } from "../../lib/store.js";
import { effectsField } from "./effects-field.js";
import { iconField } from "./picture-fields.js";

/** @import { Form } from "../../components/form.js" */
/** @import { Entry } from "../../lib/types.js" */

/** The keywords of the campaign and its packs to tick, and a way to write them. @param {Form} form */
export function keywordsField(form) {
  const place = h("");
  const ticked = () => [form.values.keywords ?? []].flat();
  const write = async (/** @type {Entry | undefined} */ entry) => {
    const saved = await editKeyword(entry);
    const isGone = (/** @type {string} */ name) =>
      name === entry?.name && !store.campaign.keyword_names.includes(name);
    // Ticks that are not saved yet follow a new name too, or go with a keyword that was deleted.
    const names = ticked().flatMap((name) => (isGone(name) ? (saved?.name ?? []) : name));
    if (saved && !entry) names.push(saved.name);
    if (!isSame(names, ticked())) form.set("keywords", names);
    draw();
  };
  function draw() {
    const names = store.campaign.keyword_names.map((name) => [name, name]);
    const editors = ticked().flatMap((name) => {
      const entry = entryAt("keywords", name);
      return entry?.id ? button(".quiet.small", [sign("edit"), `Edit ${name}`], () => write(entry)) : [];
    });
    const adder = button(".small.dashed", [sign("plus"), "New keyword"], () => write(undefined), {
      "data-key": "keyword",
    });
    const field = form.chips("keywords", "Keywords", names);
    field.querySelector(".chips")?.append(adder, ...editors);
    fill(place, field);
  }
  draw();
  form.listeners.push((key) => key === "keywords" && draw());
  return place;
}

/** @param {Entry} [entry] */
export function editKeyword(entry) {
  const title = entry ? `Edit ${entry.slug}` : "New keyword";
  const build = (/** @type {Form} */ form) => [
    h(".pair", form.text("name", "Name", { placeholder: "Such as Rally" }), iconField(form).element),
    effectsField(form),
    form.text("reminder", "Reminder", { rows: 1, hint: "Left empty, it is worded from the effects." }),
  ];
  return editEntry({ section: "keywords", title, selector: ".medium", entry, build });
}
