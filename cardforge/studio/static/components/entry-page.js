// A page that edits one entry, such as a card or a theme: its head, its address, and the files dropped on it.

import { button, fill, h, sign, signButton } from "../lib/dom.js";
import { draftsOf } from "../lib/drafts.js";
import { keepClearOf } from "../lib/gestures.js";
import { post, Refusal, refusalOf, upload } from "../lib/server.js";
import { addressOf, goTo, store } from "../lib/store.js";
import { Editing } from "./editing.js";
import { toast } from "./notices.js";

/** @import { Children, Screen } from "../lib/types.js" */
/** @import { Plan } from "./editing.js" */

/**
 * @typedef {object} Page
 * @property {string} draft The first word of a new entry's address.
 * @property {() => {title: string, home: string}} heading
 * @property {() => Children} [tools] For an entry that exists.
 * @property {(file: File, drop: DragEvent) => unknown} dropped
 * @property {() => unknown} [earlier] Values that the page may go back to, whose files must stay meanwhile.
 */

/** @typedef {{art: string, shape?: number, has_window?: boolean, fills_card?: boolean}} Kept */

export const isZip = (/** @type {File} */ file) => /\.zip$/i.test(file.name);
export const FONT = /\.(ttf|otf|ttc|woff2?)$/i;

export class EntryPage {
  /** @param {Screen} screen @param {Omit<Plan, "signal" | "leave">} plan @param {Page} page */
  constructor(screen, plan, page) {
    this.screen = screen;
    this.page = page;
    this.section = plan.section;
    this.noun = plan.section.slice(0, -1);
    this.head = h(".page-head");
    this.said = "";
    /** @type {Editing} */
    this.editing = new Editing({
      ...plan,
      signal: screen.signal,
      leave: () => goTo(this.section),
      changed: (editing) => {
        if (screen.signal.aborted) return;
        plan.changed?.(editing);
        this.drawHead();
      },
    });
    /** What was uploaded here, which is cleared away unless it is used. */
    this.uploads = new Set(namedFiles(this.editing.work.fields));
  }

  /** @param {Children} body */
  start(body) {
    const { root, on, signal } = this.screen;
    const top = h(".in-sight", this.head, this.editing.notes);
    fill(root, top, body);
    keepClearOf(top, signal);
    this.editing.start();
    if (!this.editing.slug) this.editing.edited();
    on("keydown", (event) => this.onKey(event), window);
    const hover = (/** @type {boolean} */ isOver) => (/** @type {DragEvent} */ event) =>
      root.classList.toggle("dropping", isOver && Boolean(event.dataTransfer?.types.includes("Files")));
    on("dragover", hover(true), root);
    on("dragleave", hover(false), root);
    on("drop", hover(false), root);
    on("drop", (event) => this.onDrop(event), root);
    signal.addEventListener("abort", () => this.leave());
  }

  get address() {
    const { slug, token } = this.editing;
    return slug ? addressOf(this.noun, slug) : addressOf(this.page.draft, token);
  }

  drawHead() {
    const { editing, address } = this;
    const { isDirty, entry } = editing;
    const { title, home } = this.page.heading();
    const said = JSON.stringify([title, home, isDirty, entry?.id, address]);
    if (said === this.said) return;
    // Only from the address that it gave itself: the user may be on the way to another.
    if (!this.said || this.said.endsWith(`${JSON.stringify(location.hash)}]`))
      history.replaceState(null, "", address);
    this.said = said;
    const label = `Back to the ${this.section}`;
    const back = { href: addressOf(this.section), "aria-label": label, title: label };
    fill(
      this.head,
      h("a.button.quiet.square", back, sign("back")),
      h(
        ".titles",
        h("h1", title),
        h("p.hint", home, entry && isDirty && h("span.unsaved", "Unsaved changes")),
      ),
      entry && this.page.tools?.(),
      entry?.id && signButton("trash", "Delete", () => editing.delete(), { "data-key": "delete" }),
      button("", "Discard", () => editing.discard(), { disabled: !isDirty, "data-key": "discard" }),
      button(".gold", "Save", () => this.save(), {
        "aria-disabled": !isDirty && Boolean(entry),
        title: "Ctrl+S",
        "data-key": "save",
      }),
    );
  }

  async save() {
    if (this.editing.isDirty || !this.editing.entry) await this.editing.save();
    this.dropUnused();
  }

  get near() {
    return this.editing.work.id ?? this.editing.work.near ?? "";
  }

  /** Keeps a file beside the campaign. @param {File} file @returns {Promise<Kept>} */
  async upload(file) {
    const isFont = FONT.test(file.name);
    const most = store.reference[isFont ? "font_bytes" : "upload_bytes"];
    if (file.size > most) {
      const message = `${file.name} is larger than ${most / 1e6} MB.`;
      const hint = isFont ? "Use the file for one language and one weight." : "Scale it down and try again.";
      throw new Refusal({ problems: [{ severity: "error", message, hint }] });
    }
    const query = new URLSearchParams({ name: file.name, near: this.near, section: this.section });
    const answer = await upload(`art?${query}`, file);
    this.uploads.add(answer.art);
    return answer;
  }

  dropUnused() {
    const { section, near } = this;
    const drafts = draftsOf(section).map(({ work }) => work.fields);
    const earlier = !this.screen.signal.aborted && this.page.earlier?.();
    const wanted = namedFiles([this.editing.work.fields, drafts, earlier]);
    for (const art of this.uploads) {
      if (wanted.includes(art)) continue;
      this.uploads.delete(art);
      post("art/drop", { art, near, section }).catch(refusalOf);
    }
  }

  leave() {
    this.dropUnused();
    if (!this.editing.draft.read()) return;
    const run = () => location.assign(this.address);
    toast(`That ${this.noun} has changes that are not saved yet.`, { label: "Go back", run }, "warning");
  }

  /** A zip is a pack, which any screen takes. @param {DragEvent} event */
  onDrop(event) {
    const file = event.dataTransfer?.files[0];
    if (file && !isZip(file)) this.page.dropped(file, event);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!document.querySelector("dialog")) this.save();
  }
}

/** @param {unknown} value @returns {string[]} */
function namedFiles(value) {
  if (value && typeof value === "object") return Object.values(value).flatMap(namedFiles);
  return typeof value === "string" && /^(art|fonts)\//.test(value) ? [value] : [];
}
