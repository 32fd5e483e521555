// @ts-nocheck
// Saving and deleting entries, and taking that back.

import { h } from "./dom.js";
import { ask, explain, problemList, toast } from "../components/notices.js";
import { post } from "./server.js";
import { reload } from "./store.js";

export async function reverse(way) {
  try {
    const { what } = await post(way);
    toast(`${way === "undo" ? "Undone" : "Done again"}: ${what}.`);
  } catch (error) {
    explain(error);
  }
  await reload().catch(() => {});
}

export function offerUndo(text) {
  toast(text, { label: "Undo", run: () => reverse("undo") });
}

/** Resolves to the server's answer, or to null if the user thought better of it. */
async function change(address, body, verb) {
  try {
    return await post(address, body);
  } catch (error) {
    if (!error.answer?.would_break) throw error;
    const why = [h("p", "The campaign would then have these errors:"), problemList(error.problems)];
    const goOn = await ask(`${verb} it anyway?`, why, `${verb} anyway`);
    return goOn ? post(address, { ...body, anyway: true }) : null;
  }
}

/** The caller reloads the campaign, once it has noted the entry's new id. */
export async function saveEntry(section, body) {
  const saved = await change(`${section}/save`, body, "Save");
  if (saved) offerUndo(`Saved ${saved.name} in ${saved.file}.`);
  return saved;
}

export async function deleteEntry(section, entry) {
  const deleted = await change(`${section}/delete`, { id: entry.id }, "Delete").catch(explain);
  if (deleted) offerUndo(`Deleted ${entry.slug}.`);
  return Boolean(deleted);
}
