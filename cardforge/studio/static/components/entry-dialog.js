// @ts-nocheck
// A dialog that adds or edits a character or an encounter.

import { button, fill, h, newId } from "../lib/dom.js";
import { Form } from "./form.js";
import { ask, dialog } from "./notices.js";
import { deleteEntry, saveEntry } from "../lib/saving.js";
import { problemsOf } from "../lib/server.js";
import { reload, store } from "../lib/store.js";
import { clashNote, isSame, laidOver } from "../lib/unsaved.js";

/** `build(form)` makes the controls. Resolves to the entry once it is saved, or else to null. */
export function editEntry({ section, title, selector, entry, blank, build }) {
  let [id, base] = [entry?.id, entry?.fields ?? blank];
  let form, saved, isSaving;
  const notes = h(".problems");
  const element = h("form.stack", { id: newId(), onsubmit: submit });

  function open(fields) {
    form = new Form(structuredClone(fields));
    fill(notes);
    fill(element, notes, form.otherProblems, build(form));
  }

  async function submit(event) {
    event.preventDefault();
    if (isSaving) return;
    isSaving = true;
    try {
      saved = await saveEntry(section, { id, fields: form.values });
      if (saved) await reload().finally(() => box.close());
    } catch (error) {
      if (problemsOf(error)[0].code === "file-changed") await reload().then(clash);
      else form.showRefusal(error);
    } finally {
      isSaving = false;
    }
  }

  function clash() {
    const theirs = store.campaign[section].find((other) => other.slug === entry?.slug);
    const takeUp = (fields) => {
      [id, base] = [theirs?.id, theirs?.fields ?? blank];
      open(fields);
    };
    const takeTheirs = () => (theirs ? takeUp(theirs.fields) : box.close());
    const keepMine = () => takeUp(theirs ? laidOver(theirs.fields, base, form.values) : form.values);
    fill(notes, clashNote(!theirs, takeTheirs, keepMine)).scrollIntoView({ block: "nearest" });
  }

  async function remove() {
    if (await deleteEntry(section, { ...entry, id })) await reload().finally(() => box.close());
  }

  async function escape(event) {
    if (isSame(form.values, base)) return;
    event.preventDefault();
    if (await ask("Close without saving?", h("p", "What you have typed here will be dropped."), "Drop it"))
      box.close();
  }

  open(base);
  const box = dialog(selector, title, element, [
    entry && button(".quiet.apart", "Delete", remove),
    button("", "Cancel", () => box.close()),
    h("button.button.gold", { type: "submit", form: element.id }, "Save"),
  ]);
  box.addEventListener("cancel", escape);
  return new Promise((resolve) => box.addEventListener("close", () => resolve(saved ?? null)));
}
