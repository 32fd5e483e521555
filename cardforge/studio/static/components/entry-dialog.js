// A dialog that adds or edits an entry, such as a character or an encounter.

import { button, fill, h, newId } from "../lib/dom.js";
import { Editing } from "./editing.js";
import { dialog, mayDrop, problemNote, toast } from "./notices.js";

/** @import { Children, Entry, Fields, Section } from "../lib/types.js" */
/** @import { Form } from "./form.js" */

/**
 * `build(form)` makes the controls. Resolves to the entry once it is saved, or else to null.
 * @param {{section: Section, title: string, selector: string, entry?: Entry | null, blank?: Fields,
 *   build: (form: Form) => Children, isFixed?: boolean}} plan One that `isFixed` cannot be deleted.
 * @returns {Promise<Entry | null>}
 */
export function editEntry({ section, title, selector, entry, blank = {}, build, isFixed }) {
  const closing = new AbortController();
  /** @type {Entry | null} */
  let saved = null;
  const element = h("form.stack", { id: newId(), onsubmit: submit });
  const editing = new Editing({
    section,
    slug: entry?.slug ?? null,
    fresh: { base: blank, fields: structuredClone(blank) },
    signal: closing.signal,
    draw: ({ form }) => fill(element, form.otherProblems, build(form)),
    leave: () => box.close(),
  });

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    saved = (await editing.save()) ?? saved;
    if (saved && !editing.isDirty) box.close();
  }

  function cancel() {
    editing.draft.write(null);
    box.close();
  }

  async function mayClose() {
    if (!editing.isDirty || (await mayDrop())) cancel();
    return false;
  }

  const discard = () => {
    earlier.remove();
    editing.discard();
  };
  const earlier = problemNote(
    { severity: "warning", message: "These changes were typed earlier, and are not saved yet." },
    { action: button(".small", "Discard", discard) },
  );
  const actions = [
    entry && !isFixed && button(".quiet.apart", "Delete", () => editing.delete()),
    button("", "Cancel", cancel),
    h("button.button.gold", { type: "submit", form: element.id }, "Save"),
  ];
  const body = [editing.notes, editing.isDirty && earlier, element];
  editing.start();
  const box = dialog(selector, title, body, actions, { mayClose });
  return new Promise((resolve) =>
    box.addEventListener("close", () => {
      closing.abort();
      if (editing.draft.read()) toast(`What you typed in “${title}” is kept until you open it again.`);
      resolve(saved);
    }),
  );
}
