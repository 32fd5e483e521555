// What has been typed over an entry, or into a new one, and not saved. It outlasts the window.

import { isSame, lookalike } from "./comparing.js";
import { typeToday } from "./kinds.js";
import { entriesOf, entryAt, kept, noteRename, store, whyUnreadable } from "./store.js";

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

/**
 * Drafts follow their entries to new names, also those given while no window was open. An entry that was
 * there already is never taken for one that has been renamed.
 * @param {Section} section
 */
export function moveDrafts(section) {
  const seen = kept("localStorage", `seen/${section}`);
  const wereThere = new Set(seen.read());
  for (const { slug, work } of draftsOf(section)) {
    if (!slug || whyUnreadable(work.file)) continue;
    const isCome = (/** @type {Entry} */ one) => one.id && one.file === work.file && !wereThere.has(one.slug);
    const entry = entryAt(section, slug) ?? lookalike(work.base, entriesOf(section).filter(isCome), 1);
    if (!entry || entry.slug === slug || draftOf(section, entry.slug).read()) continue;
    noteRename(section, slug, entry.slug);
    draftOf(section, entry.slug).write(work);
    draftOf(section, slug).write(null);
  }
  const slugs = entriesOf(section).flatMap(({ id, slug }) => (id ? slug : []));
  seen.write(store.campaign.unreadable.length ? [...new Set([...wereThere, ...slugs])] : slugs);
  for (const { slug, token, work } of draftsOf(section))
    if (followRenames(section, slug, work)) draftOf(section, slug, token).write(work);
}

/**
 * Gives each name that the fields refer to to `visit`, and puts in its place what that returns.
 * @param {Section} section @param {Fields} fields @param {(kind: Section, name: string) => string} visit
 */
function visitNames(section, fields, visit) {
  /** @param {Section} kind @param {any} value @param {string[]} path @returns {any} */
  const walk = (kind, value, path) => {
    if (Array.isArray(value)) return value.map((item) => walk(kind, item, path));
    if (!path.length) return typeof value === "string" ? visit(kind, value) : value;
    if (value?.constructor !== Object || !(path[0] in value)) return value;
    return Object.assign(value, { [path[0]]: walk(kind, value[path[0]], path.slice(1)) });
  };
  for (const kind of /** @type {const} */ (["cards", "characters", "keywords", "kinds", "themes"]))
    for (const path of store.reference.uses[kind][section] ?? [])
      walk(kind, fields, path.replace(/[!?]/, "").split("."));
}

/** Makes a draft refer to things by their new names. Returns whether it changed.
 * @param {Section} section @param {string?} slug @param {Work} work */
export function followRenames(section, slug, work) {
  const before = JSON.stringify(work);
  for (const fields of [work.base, work.fields])
    visitNames(section, fields, (kind, name) =>
      kind === "kinds" ? typeToday(name) : (entryAt(kind, name)?.name ?? name),
    );
  if (JSON.stringify(work) === before) return false;
  // If the file changed only in those names, the draft is as current as it was.
  const entry = entryAt(section, slug);
  if (entry && isSame(entry.fields, work.base)) work.id = entry.id;
  return true;
}

/** The names of the unsaved entries that refer to this one. @param {Section} kind @param {string} name */
export function draftsThatUse(kind, name) {
  const sections = /** @type {Section[]} */ (Object.keys(store.reference.uses[kind] ?? {}));
  return sections.flatMap((section) =>
    draftsOf(section).flatMap(({ work }) => {
      let isUsed = false;
      visitNames(section, work.fields, (other, used) => {
        isUsed ||= other === kind && used === name;
        return used;
      });
      return isUsed ? String(work.fields.name ?? "a new entry") : [];
    }),
  );
}
