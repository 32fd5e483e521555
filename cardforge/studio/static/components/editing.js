// One entry being edited: its draft, saving it, and what happens when the file or another window moves on.

import { differences, isSame, joined, laidOver } from "../lib/comparing.js";
import { fill, h, within } from "../lib/dom.js";
import { draftOf, followRenames, opened } from "../lib/drafts.js";
import { refusalOf } from "../lib/server.js";
import { entriesOf, entryAt, news, noteRename, reload, whyUnreadable } from "../lib/store.js";
import { chooseVersions, clashNote } from "./clashes.js";
import { Form } from "./form.js";
import { explain, problemNote, toast } from "./notices.js";
import { deleteEntry, saveEntry } from "./saving.js";

/** @import { Work } from "../lib/drafts.js" */
/** @import { Entry, Fields, Section } from "../lib/types.js" */

/**
 * @typedef {object} Plan
 * @property {Section} section
 * @property {string | null} slug Null for a new entry.
 * @property {string} [token] Tells a new entry's draft from others.
 * @property {Work} [fresh] What a new entry starts as.
 * @property {AbortSignal} signal
 * @property {(editing: Editing) => void} draw Makes the controls, over `editing.form`.
 * @property {(editing: Editing) => void} [changed] Called after each edit, and each change in the files.
 * @property {() => void} leave Called when there is nothing left to edit.
 * @property {(key: string, work: Work) => boolean} [belongs] Whether a field is saved.
 */

export class Editing {
  /** @param {Plan} plan */
  constructor(plan) {
    this.plan = plan;
    this.slug = plan.slug;
    this.token = plan.token ?? "";
    /** What the user must know before saving. The screen keeps it in sight. */
    this.notes = h(".problems.standing");
    this.isBusy = false;
    this.isBlocked = false;
    this.wasRefused = false;
    this.form = new Form({});
    /** @type {Work} */
    this.work = this.draft.read() ?? this.clean();
  }

  start() {
    const { signal } = this.plan;
    news.addEventListener("campaign", () => this.keepUp(), { signal });
    addEventListener("beforeunload", (event) => this.isDirty && event.preventDefault(), { signal });
    // Windows share an entry's one draft, so neither can write over what was typed in the other.
    const follow = (/** @type {StorageEvent} */ { key }) => {
      if (key !== this.draft.key || this.isBusy) return;
      this.open(this.draft.read() ?? this.clean());
      this.keepUp();
    };
    addEventListener("storage", follow, { signal });
    this.open(this.work);
    this.keepUp();
  }

  get draft() {
    return draftOf(this.plan.section, this.slug, this.slug ? "" : this.token);
  }

  /** @returns {Entry | undefined} */
  get entry() {
    if (!this.slug) return undefined;
    const { section } = this.plan;
    return entriesOf(section).find(({ id }) => id && id === this.work?.id) ?? entryAt(section, this.slug);
  }

  get fields() {
    const { belongs = () => true } = this.plan;
    return Object.fromEntries(Object.entries(this.work.fields).filter(([key]) => belongs(key, this.work)));
  }

  /** The labels of what has been filled in, or saved, and no longer belongs since the type changed. */
  get leftOut() {
    const { fields, base } = this.work;
    const isGiven = (/** @type {string} */ key) => this.slug || !isSame(fields[key], base[key]);
    const keys = Object.keys(fields).filter((key) => !(key in this.fields) && isGiven(key));
    return fields.type === base.type ? [] : keys.map((key) => this.form.labelOf(key));
  }

  get isDirty() {
    return differences(this.fields, this.work.base).length > 0;
  }

  /** @returns {Work} */
  clean() {
    const { entry } = this;
    return entry ? opened(entry) : structuredClone(this.plan.fresh ?? { base: {}, fields: {} });
  }

  /** @param {Work} work */
  open(work) {
    this.work = work;
    this.form = new Form(work.fields, () => this.edited());
    this.plan.draw(this);
    this.plan.changed?.(this);
  }

  edited() {
    this.draft.write(this.isDirty && this.work);
    this.plan.changed?.(this);
  }

  /** @param {Work} work */
  takeUp(work) {
    this.open(work);
    this.edited();
    this.keepUp();
  }

  discard() {
    const { work } = this;
    const { base, near } = work;
    this.draft.write(null);
    if (this.slug && !this.entry) return this.plan.leave();
    this.takeUp(this.slug ? this.clean() : { base, near, fields: structuredClone(base) });
    const run = () => !this.plan.signal.aborted && this.takeUp(work);
    const note = toast("Your changes were dropped.", { label: "Bring them back", run });
    this.plan.signal.addEventListener("abort", () => note.remove());
  }

  /** Follows a change in the files by itself, unless that would cost what has been typed. @returns {void} */
  keepUp() {
    if (this.isBusy || this.plan.signal.aborted) return;
    const { entry, work } = this;
    if (entry && entry.slug !== this.slug) {
      this.slug = entry.slug;
      const moved = this.draft.read();
      if (moved && !isSame(moved.fields, work.fields)) this.open(moved);
    }
    if (this.isDirty && followRenames(this.plan.section, this.slug, this.work)) return this.takeUp(this.work);
    const isCurrent = !this.slug || (entry && entry.id === this.work.id);
    const unreadable = !isCurrent && whyUnreadable(work.file);
    this.isBlocked = !isCurrent;
    if (unreadable) {
      const message = `${work.file} has a mistake on line ${unreadable.line}, so this cannot be saved just now.`;
      const hint = `${unreadable.message} Mend it in your editor. What you type here is kept.`;
      fill(this.notes, problemNote({ severity: "warning", message, hint }, { role: "alert" }));
    } else if (isCurrent) {
      const message = `This cannot be saved here, since ${entry?.file} is a spreadsheet or has a mistake in it.`;
      const note = { severity: "warning", message, hint: "Change it in that file." };
      fill(this.notes, entry?.editable === false && problemNote(note));
    } else if (this.isDirty) {
      const mine = differences(this.work.base, this.fields).map((key) => this.form.labelOf(key));
      const [drop, keep] = [() => this.discard(), () => this.keepMine()];
      fill(this.notes, clashNote({ isGone: !entry, mine, drop, keep }));
    } else if (entry) {
      this.open(opened(entry));
      return this.keepUp();
    } else {
      return this.plan.leave();
    }
    this.plan.changed?.(this);
  }

  async keepMine() {
    const { entry, fields } = this;
    const { base } = this.work;
    if (!entry) {
      this.draft.write(null);
      [this.slug, this.token] = [null, crypto.randomUUID()];
      return this.takeUp({ base: {}, fields });
    }
    /** @type {[Fields, Fields]} */
    const [ours, theirs] = [{}, {}];
    /** @type {string[]} */
    let yielded = [];
    const join = () =>
      joined(base, fields, entry.fields, ([key, ...inner], mine, other) => {
        const label = [this.form.labelOf(key), ...inner].join(" › ");
        [ours[label], theirs[label]] = [mine, other];
        return yielded.includes(label) ? other : mine;
      });
    // The first joining only finds what both sides changed.
    join();
    const chosen = Object.keys(ours).length ? await chooseVersions(ours, theirs) : [];
    if (!chosen) return;
    yielded = chosen;
    this.takeUp({ ...opened(entry), fields: structuredClone(join()) });
  }

  /** @returns {Promise<Entry | null>} */
  async save() {
    if (this.isBusy) return null;
    const saved = this.isBlocked ? null : await this.whileBusy(() => this.write());
    if (this.isBlocked) this.pointAtNotes();
    return saved;
  }

  async write() {
    const { section } = this.plan;
    const { id, near } = this.work;
    const sent = structuredClone(this.fields);
    const body = { id, near, opened: id ? "" : this.slug, fields: sent, left_out: this.leftOut };
    const saved = await saveEntry(section, body);
    if (!saved) return null;
    this.draft.write(null);
    if (id && this.slug) noteRename(section, this.slug, saved.slug);
    this.slug = saved.slug;
    // What was typed while the save was on its way is still unsaved, and stays.
    const fields = laidOver(saved.fields, this.fields, differences(sent, this.fields));
    Object.assign(this.work, { id: saved.id, file: saved.file, base: saved.fields });
    if (!isSame(fields, this.fields)) this.open({ ...this.work, fields });
    this.edited();
    return saved;
  }

  async delete() {
    const { entry } = this;
    if (!entry || this.isBusy) return;
    await this.whileBusy(async () => {
      if (!(await deleteEntry(this.plan.section, entry, this.isDirty))) return;
      this.draft.write(null);
      this.work.fields = this.work.base;
      await reload();
      this.plan.leave();
    });
  }

  /** @template T @param {() => Promise<T>} work */
  async whileBusy(work) {
    this.isBusy = true;
    try {
      return await work();
    } catch (error) {
      const refusal = refusalOf(error);
      this.wasRefused = true;
      if (refusal.answer.fields) this.form.showRefusal(refusal);
      else if (refusal.problems[0].code !== "file-changed") explain(refusal);
      return null;
    } finally {
      await reload().catch(refusalOf);
      this.isBusy = false;
      this.keepUp();
    }
  }

  pointAtNotes() {
    const note = within(this.notes, ".problem");
    note?.setAttribute("tabindex", "-1");
    note?.focus();
    note?.animate({ translate: ["0", "-6px", "6px", "0"] }, 250);
  }
}
