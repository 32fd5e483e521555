// What has been typed over an entry, or into a new one, and not saved. It outlasts the window.

import { lookalike } from "./comparing.js";
import { entriesOf, entryAt, kept, noteRename, whyUnreadable } from "./store.js";

/** @import { Entry, Fields, Section } from "./types.js" */

/**
 * @typedef {object} Work
 * @property {Fields} base What the file held, under `id`.
 * @property {Fields} fields
 * @property {string} [id]
 * @property {string} [file]
 * @property {string} [near] The entry whose file a new one joins.
 */

/** A new entry has no slug, and a `token` to tell it from others. @param {Section} section @param {string?} slug */
export const draftOf = (section, slug, token = "") =>
  kept("localStorage", `${section.slice(0, -1)}/${slug ?? ""}/${token}`);

/** @param {Section} section @returns {{slug: string | null, token: string, work: Work}[]} */
export function draftsOf(section) {
  const names = kept("localStorage", `${section.slice(0, -1)}/`).below();
  return names.sort().flatMap((name) => {
    const isNew = name.startsWith("/") && !entryAt(section, name.slice(0, -1));
    const [slug, token] = isNew ? [null, name.slice(1)] : [name.slice(0, -1), ""];
    const work = draftOf(section, slug, token).read();
    return work?.fields && work.base ? [{ slug, token, work }] : [];
  });
}

/** @param {Entry} entry @returns {Work} */
export const opened = ({ id, file, fields }) => ({ id, file, base: fields, fields: structuredClone(fields) });

/** Drafts follow their entries to new names, also those given while no window was open. @param {Section} section */
export function moveDrafts(section) {
  for (const { slug, work } of draftsOf(section)) {
    if (!slug || whyUnreadable(work.file)) continue;
    const neighbours = () => entriesOf(section).filter(({ id, file }) => id && file === work.file);
    const entry = entryAt(section, slug) ?? lookalike(work.base, neighbours(), 1);
    if (!entry || entry.slug === slug || draftOf(section, entry.slug).read()) continue;
    noteRename(section, slug, entry.slug);
    draftOf(section, entry.slug).write(work);
    draftOf(section, slug).write(null);
  }
}
