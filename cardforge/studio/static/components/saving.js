// Changing the files: asking first about all that a change would do, and taking it back.

import { button, fill, h } from "../lib/dom.js";
import { draftsThatUse } from "../lib/drafts.js";
import { listed } from "../lib/formatting.js";
import { post, refusalOf } from "../lib/server.js";
import { news, reload, store } from "../lib/store.js";
import { Form } from "./form.js";
import { dialog, explain, problemList, toast } from "./notices.js";

/** @import { Entry, Fields, Problem, Section } from "../lib/types.js" */
/** @typedef {{effects: string[], options: Record<string, string>, problems: Problem[], agreed: string}} Question */

/** `save` is the id of the one that is meant. @param {"undo" | "redo"} way */
export async function reverse(way, save = store.campaign.saves[way]) {
  try {
    const { what } = await post(way, { save });
    toast(`${way === "undo" ? "Undone" : "Done again"}: ${what}.`);
  } catch (error) {
    explain(error);
  }
  await reload().catch(refusalOf);
}

/** The offer goes when another save is made. @param {string} text @param {string} save */
export function offerUndo(text, save) {
  const note = toast(text, save ? { label: "Undo", run: () => reverse("undo", save) } : undefined);
  let wasLatest = false;
  const watch = () => {
    const isLatest = store.campaign.saves.undo === save;
    if (wasLatest && !isLatest) note.remove();
    wasLatest = isLatest;
    if (!note.isConnected) news.removeEventListener("campaign", watch);
  };
  news.addEventListener("campaign", watch);
}

/**
 * Posts a change, and puts to the user whatever the server wants agreed first.
 * Resolves to the server's answer, or to null if the user thought better of it.
 * @param {string} address
 * @param {Fields} body
 * @param {{verb: string, title: string, more?: string[]}} wording
 * @returns {Promise<Fields | null>}
 */
export async function change(address, body, { verb, title, more = [] }) {
  /** @type {Fields} */
  const taken = {};
  /** @param {string} agreed @returns {Promise<{done?: Fields, question?: Question}>} */
  const attempt = async (agreed) => {
    const declined = Object.keys(taken).filter((key) => !taken[key]);
    try {
      return { done: await post(address, { ...body, agreed, declined }) };
    } catch (error) {
      const { answer } = refusalOf(error);
      if (!answer.agreed) throw error;
      return { question: /** @type {Question} */ (answer) };
    }
  };
  const first = await attempt("");
  if (!first.question) return first.done ?? null;
  const { question } = first;

  return new Promise((resolve, reject) => {
    const [words, actions] = [h(".stack", { "aria-live": "polite" }), h(".row")];
    let isAsking = false;
    /** @param {string} agreed */
    async function ask(agreed) {
      if (isAsking) return;
      isAsking = true;
      try {
        const { done, question } = await attempt(agreed);
        if (question) return show(question);
        resolve(done ?? null);
      } catch (error) {
        reject(error);
      } finally {
        isAsking = false;
      }
      box.close();
    }
    /** @param {Question} question */
    function show({ effects, options, problems, agreed }) {
      for (const key of Object.keys(options)) taken[key] ??= true;
      const form = new Form(taken, () => ask(""));
      const lines = [...effects, ...more].map((line) => h("li", line));
      fill(
        words,
        lines.length > 0 && h("ul.effects", lines),
        Object.entries(options).map(([key, label]) => form.tick(key, label, { off: false })),
        problems.length > 0 && [h("p", "There would then be these errors:"), problemList(problems)],
      );
      const look = problems.length || verb === "Delete" ? ".danger" : ".gold";
      fill(
        actions,
        button("", "Cancel", () => box.close(), { autofocus: "", "data-key": "no" }),
        button(look, problems.length ? `${verb} anyway` : verb, () => ask(agreed), { "data-key": "yes" }),
      );
    }
    show(question);
    const box = dialog("", title, words, actions, { isQuestion: true, mayClose: () => !isAsking });
    box.addEventListener("close", () => isAsking || resolve(null));
  });
}

/** The caller reloads the campaign, once it has noted the entry's new id. @param {Section} section @param {Fields} body */
export async function saveEntry(section, body) {
  const title = `Save ${section === "settings" ? "these settings" : (body.fields.name ?? "this")}?`;
  const saved = await change(`${section}/save`, body, { verb: "Save", title });
  if (saved) offerUndo(`Saved ${saved.name} in ${saved.file}.`, saved.save);
  return /** @type {Entry | null} */ (saved);
}

/** @param {Section} section @param {Entry} entry @param {boolean} isDirty */
export async function deleteEntry(section, entry, isDirty) {
  const more = isDirty ? ["The changes that you have not saved go with it."] : [];
  const users = draftsThatUse(section, entry.name);
  if (users.length) more.push(`What you have typed for ${listed(users)}, and not saved, uses it too.`);
  const wording = { verb: "Delete", title: `Delete ${entry.slug}?`, more };
  const deleted = await change(`${section}/delete`, { id: entry.id }, wording);
  if (deleted) offerUndo(`Deleted ${entry.slug}.`, deleted.save);
  return Boolean(deleted);
}
