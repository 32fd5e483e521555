// One card: its form beside a live preview. What is typed is kept until it is saved or dropped.

import { Editing } from "../../components/editing.js";
import { emptyState, toast } from "../../components/notices.js";
import { sharp } from "../../components/pictures.js";
import { isSame } from "../../lib/comparing.js";
import { button, fill, h, sign, signButton, within } from "../../lib/dom.js";
import { draftOf, draftsOf } from "../../lib/drafts.js";
import { keepClearOf } from "../../lib/gestures.js";
import { oneAtATime, post, problemsOf, refusalOf, upload } from "../../lib/server.js";
import { addressOf, entryAt, goTo, store } from "../../lib/store.js";
import { printPicked } from "../print/print.js";
import { belongs, cardForm } from "./card-form.js";
import { isZip } from "./packs.js";
import { ratingPanel } from "./rating.js";

/** @import { Work } from "../../lib/drafts.js" */
/** @import { Card, Fields, Problem, Screen } from "../../lib/types.js" */

const PREVIEW_WIDTH = 360;
const cardAt = (/** @type {string} */ slug) => /** @type {Card | undefined} */ (entryAt("cards", slug));

/** @param {Screen} screen @param {string} slug */
export function designer(screen, slug) {
  if (draftOf("cards", slug).read()) return new Designer(screen, slug);
  const card = cardAt(slug);
  if (card) return new Designer(screen, card.slug);
  const back = h("a.button", { href: addressOf("cards") }, "See all cards");
  fill(screen.root, emptyState("spyglass", "No such card", `There is no card named “${slug}” now.`, back));
  screen.on("campaign", () => cardAt(slug) && dispatchEvent(new Event("hashchange")));
}

/** Each new card has a draft of its own. It may start as a copy. @param {Screen} screen @param {string} original */
export const newCard = (screen, original) =>
  new Designer(screen, null, crypto.randomUUID(), begun(cardAt(original)));

/** @param {Screen} screen @param {string} token */
export const draftCard = (screen, token) => new Designer(screen, null, token, begun());

/** @param {Card} [original] @returns {Work} */
function begun(original) {
  const blank = { type: "upgrade", value: 10 };
  if (!original) return { base: blank, fields: { ...blank } };
  const type = original.type === "starter" ? "upgrade" : original.fields.type;
  const traits = original.traits.filter((trait) => trait !== "Starter");
  /** @type {Fields} */
  const fields = { ...structuredClone(original.fields), name: `${original.title} copy`, type, traits };
  if (!traits.length) delete fields.traits;
  return { near: original.id, base: blank, fields };
}

class Designer {
  /** @param {Screen} screen @param {string | null} slug @param {string} [token] @param {Work} [fresh] */
  constructor({ root, on, signal }, slug, token, fresh) {
    this.signal = signal;
    this.head = h(".page-head");
    this.image = h("img", { alt: "The card as it will print", draggable: "false" });
    this.verdict = h("p.verdict", { role: "status" });
    this.rating = h(".strength");
    this.stage = h(".stage", h(".card", this.image), this.verdict);
    this.preview = oneAtATime(() => this.drawPreview());
    /** @type {Problem[]} */
    this.artProblems = [];
    /** What was uploaded here, which is cleared away unless it is used. @type {Set<string>} */
    this.uploads = new Set();
    /** @type {ReturnType<typeof cardForm> | undefined} */
    this.controls = undefined;
    this.said = "";
    /** @type {unknown} */
    this.rated = undefined;
    const formPlace = h("form", { onsubmit: (/** @type {Event} */ event) => event.preventDefault() });
    /** @type {Editing} */
    this.editing = new Editing({
      section: "cards",
      slug,
      token,
      fresh,
      signal,
      belongs: (key, { fields, base }) => belongs(key, fields, base),
      draw: ({ form, work }) => {
        this.controls = cardForm(form, work.base, this.takeArt.bind(this));
        fill(formPlace, this.controls.element);
      },
      changed: () => this.changed(),
      leave: () => goTo("cards"),
    });
    const top = h(".in-sight", this.head, this.editing.notes);
    const aside = h("aside", { "aria-label": "Preview" }, this.stage, this.rating);
    fill(root, top, h(".designer", formPlace, aside));
    keepClearOf(top, signal);
    if (this.editing.work.fields.art) this.uploads.add(this.editing.work.fields.art);
    this.editing.start();
    if (!slug) {
      this.editing.edited();
      /** @type {HTMLInputElement} */ (within(root, "[data-key=name]")).select();
    }
    on("keydown", (event) => this.onKey(event), window);
    this.acceptDrops(on, root);
    signal.addEventListener("abort", () => this.leave());
  }

  get card() {
    return /** @type {Card | undefined} */ (this.editing.entry);
  }

  get address() {
    const { slug, token } = this.editing;
    return slug ? addressOf("card", slug) : addressOf("draft", token);
  }

  changed() {
    if (this.signal.aborted) return;
    this.preview();
    this.drawHead();
  }

  drawHead() {
    const { card, editing, address } = this;
    const { isDirty, work } = editing;
    const title = String(work.fields.name || (card ? card.title : "New card"));
    const home = homeOf(card, work);
    const said = JSON.stringify([title, home, isDirty, card?.id, address]);
    if (said === this.said) return;
    // Only from the address that it gave itself: the user may be on the way to another.
    if (!this.said || this.said.endsWith(`${JSON.stringify(location.hash)}]`))
      history.replaceState(null, "", address);
    this.said = said;
    const back = { href: addressOf("cards"), "aria-label": "Back to the cards", title: "Back to the cards" };
    fill(
      this.head,
      h("a.button.quiet.square", back, sign("back")),
      h(
        ".titles",
        h("h1", title),
        h("p.hint", home, card && isDirty && h("span.unsaved", "Unsaved changes")),
      ),
      card && [
        signButton("copy", "Duplicate", () => goTo("new-card", card.slug)),
        signButton("print", "Print this card", () => printPicked({ cards: [card.name] }), {
          disabled: isDirty,
        }),
        card.id && signButton("trash", "Delete", () => editing.delete(), { "data-key": "delete" }),
      ],
      button("", "Discard", () => editing.discard(), { disabled: !isDirty, "data-key": "discard" }),
      button(".gold", "Save", () => this.save(), {
        "aria-disabled": !isDirty && Boolean(card),
        title: "Ctrl+S",
        "data-key": "save",
      }),
    );
  }

  async save() {
    if (this.editing.isDirty || !this.card) await this.editing.save();
    this.dropUnusedArt();
  }

  async drawPreview() {
    const { form, work, fields } = this.editing;
    let answer;
    try {
      const id = this.card?.id ?? work.id;
      answer = await post("preview", {
        fields,
        id,
        unchanged: !id && !this.editing.isDirty ? this.card?.name : "",
        near: work.near,
        width: sharp(PREVIEW_WIDTH),
      });
    } catch (error) {
      form.showProblems({ "": problemsOf(error) });
      return;
    }
    if (form !== this.editing.form) return;
    this.image.setAttribute("src", answer.picture);
    this.stage.dataset.kind = fields.type;
    this.controls?.showEmblem(answer.emblem);
    /** @type {Record<string, Problem[]>} */
    const problems = answer.fields;
    // A name that has not been typed yet is not a mistake until the card is saved.
    if (!fields.name && !work.base.name && !this.editing.wasRefused) delete problems.name;
    const isFaulty = Object.values(problems).some((found) => found.some((one) => one.severity === "error"));
    if (this.artProblems.length) problems.art = this.artProblems;
    form.showProblems(problems);
    this.stage.classList.toggle("faulty", isFaulty);
    fill(this.verdict, isFaulty && [sign("warning"), "It would not print as it stands."]);
    if (!isSame(answer.rating, this.rated)) fill(this.rating, answer.rating && ratingPanel(answer.rating));
    this.rated = answer.rating;
  }

  get near() {
    return this.editing.work.id ?? this.editing.work.near ?? "";
  }

  /** @param {File} file */
  async takeArt(file) {
    const query = new URLSearchParams({ name: file.name, near: this.near });
    try {
      if (file.size > store.reference.upload_bytes) {
        const message = `${file.name} is larger than ${store.reference.upload_bytes / 1e6} MB.`;
        this.artProblems = [{ severity: "error", message, hint: "Scale it down and try again." }];
      } else {
        const { art } = await upload(`art?${query}`, file);
        this.uploads.add(art);
        this.editing.form.set("art", art);
        this.dropUnusedArt();
      }
    } catch (error) {
      this.artProblems = problemsOf(error);
    }
    await this.preview();
    if (this.artProblems.length)
      this.editing.form.fields.get("art")?.element.scrollIntoView({ block: "center" });
    this.artProblems = [];
  }

  dropUnusedArt() {
    const works = [this.editing.work, ...draftsOf("cards").map(({ work }) => work)];
    for (const art of this.uploads) {
      if (works.some(({ fields }) => fields.art === art)) continue;
      this.uploads.delete(art);
      post("art/drop", { art, near: this.near }).catch(refusalOf);
    }
  }

  leave() {
    this.dropUnusedArt();
    if (!this.editing.draft.read()) return;
    const run = () => location.assign(this.address);
    toast("That card has changes that are not saved yet.", { label: "Go back", run }, "warning");
  }

  /** @param {Screen["on"]} on @param {HTMLElement} root */
  acceptDrops(on, root) {
    const hover = (/** @type {boolean} */ isOver) => (/** @type {DragEvent} */ event) =>
      root.classList.toggle("dropping", isOver && Boolean(event.dataTransfer?.types.includes("Files")));
    on("dragover", hover(true), root);
    on("dragleave", hover(false), root);
    on("drop", hover(false), root);
    on(
      "drop",
      ({ dataTransfer }) =>
        dataTransfer.files[0] && !isZip(dataTransfer.files[0]) && this.takeArt(dataTransfer.files[0]),
      root,
    );
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!document.querySelector("dialog")) this.save();
  }
}

/** @param {Card | undefined} card @param {Work} work */
function homeOf(card, work) {
  if (!card) return work.file ? `In ${work.file}` : "Not saved yet";
  if (!card.id) return `${card.pack ? `From ${card.pack}` : "Built in"}. Saving makes your own version`;
  return `In ${card.file}${card.overrides ? ", in the place of the built-in card" : ""}`;
}
