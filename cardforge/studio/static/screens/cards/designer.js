// @ts-nocheck
// One card: its form beside a live preview. What is typed is kept until it is saved or dropped.

import { belongs, cardForm } from "./card-form.js";
import { button, fill, h, sign, signButton } from "../../lib/dom.js";
import { Form } from "../../components/form.js";
import { emptyState, explain, problemNote, toast } from "../../components/notices.js";
import { sharp } from "../../components/pictures.js";
import { printPicked } from "../print/print.js";
import { ratingPanel } from "./rating.js";
import { deleteEntry, saveEntry } from "../../lib/saving.js";
import { oneAtATime, post, problemsOf, upload } from "../../lib/server.js";
import { addressOf, reload, store } from "../../lib/store.js";
import { clashNote, isSame, laidOver, unsavedCard } from "../../lib/unsaved.js";

const PREVIEW_WIDTH = 360;
const cardAt = (slug) => store.campaign.cards.find((card) => card.slug === slug);

/** The card at `slug` or, with none, a new one that may start as a copy of `original`. */
export function designer(screen, slug, original) {
  const memory = unsavedCard(slug, original);
  if (slug && !cardAt(slug) && !memory.read()) {
    const back = h("a.button", { href: addressOf("cards") }, "See all cards");
    fill(screen.root, emptyState("spyglass", "No such card", `There is no card named “${slug}” now.`, back));
    screen.on("campaign", () => cardAt(slug) && dispatchEvent(new Event("hashchange")));
  } else {
    new Designer(
      screen,
      slug,
      memory,
      memory.read() ?? (slug ? opened(cardAt(slug)) : begun(cardAt(original))),
    );
  }
}

/** `base` is what the file holds, under `id`. `near` is the card whose file a new one joins. */
const opened = (card) => ({ id: card.id, base: card.fields, fields: structuredClone(card.fields) });

function begun(original) {
  const blank = { name: "", type: "upgrade", value: 10 };
  if (!original) return { base: blank, fields: { ...blank } };
  const type = original.type === "starter" ? "upgrade" : original.fields.type;
  const fields = {
    name: "",
    ...structuredClone(original.fields),
    type,
    traits: original.traits.filter((t) => t !== "Starter"),
  };
  fields.name = `${original.title} copy`;
  if (!fields.traits.length) delete fields.traits;
  return { near: original.id, base: blank, fields };
}

class Designer {
  constructor({ root, on, signal }, slug, memory, work) {
    Object.assign(this, { slug, memory, signal });
    const address = location.hash;
    this.head = h(".page-head.sticky");
    this.notes = h(".problems");
    this.formPlace = h("form", { onsubmit: (event) => event.preventDefault() });
    this.image = h("img", { alt: "The card as it will print", draggable: "false" });
    this.verdict = h("p.verdict", { role: "status" });
    this.rating = h("");
    this.stage = h(".stage", h(".card", this.image), this.verdict);
    this.preview = oneAtATime(() => this.drawPreview());
    this.save = oneAtATime(() => this.write());
    fill(
      root,
      this.head,
      this.notes,
      h(".designer", this.formPlace, h("aside", { "aria-label": "Preview" }, this.stage, this.rating)),
    );
    this.open(work);
    this.keepUp();
    if (!slug) this.form.fields.get("name").input.select();
    on("campaign", () => this.keepUp());
    on("beforeunload", (event) => this.isDirty && event.preventDefault(), window);
    on("keydown", (event) => this.onKey(event), window);
    this.acceptDrops(on, root);
    signal.addEventListener("abort", () => this.remind(address));
  }

  get fields() {
    const { fields, base } = this.work;
    return Object.fromEntries(Object.entries(fields).filter(([key]) => belongs(key, fields, base)));
  }

  get isDirty() {
    return !isSame({ name: "", ...this.fields }, { name: "", ...this.work.base });
  }

  open(work) {
    this.work = work;
    this.artProblems = [];
    this.form = new Form(work.fields, () => this.edited());
    this.controls = cardForm(this.form, work.base, (file) => this.takeArt(file));
    fill(this.formPlace, this.controls.element);
    this.edited();
  }

  edited() {
    this.preview();
    this.controls.update();
    this.memory.write(this.isDirty && this.work);
    this.drawHead();
  }

  drawHead() {
    const card = this.slug && cardAt(this.slug);
    const { isDirty } = this;
    const home = !card
      ? "Not saved yet"
      : card.id
        ? `In ${card.file}`
        : "Built in. Saving makes your own version";
    const discard = () => this.open(card ? opened(card) : begun());
    const title = String(this.work.fields.name || (card ? card.title : "New card"));
    const said = JSON.stringify([title, home, isDirty, card?.id]);
    if (said === this.said) return;
    this.said = said;
    fill(
      this.head,
      h(
        "a.button.quiet.square",
        { href: addressOf("cards"), "aria-label": "Back to the cards", title: "Back to the cards" },
        sign("back"),
      ),
      h(
        ".titles",
        h("h1", title),
        h("p.hint", home, card && isDirty && h("span.unsaved", "Unsaved changes")),
      ),
      card && [
        signButton("copy", "Duplicate", () => (location.hash = addressOf("new-card", card.slug))),
        signButton("print", "Print this card", () => printPicked({ cards: [card.name] }), {
          disabled: isDirty,
        }),
        card.id && signButton("trash", "Delete", () => this.delete(card)),
      ],
      button("", "Discard", discard, { disabled: !isDirty, "data-key": "discard" }),
      button(".gold", "Save", this.save, {
        "aria-disabled": !isDirty && Boolean(card),
        title: "Ctrl+S",
        "data-key": "save",
      }),
    );
  }

  async drawPreview() {
    const { form, controls } = this;
    const { id, near } = this.work;
    let answer;
    try {
      const own = (this.slug && cardAt(this.slug)?.id) || id;
      answer = await post("preview", { fields: this.fields, id: own, near, width: sharp(PREVIEW_WIDTH) });
    } catch (error) {
      form.showProblems({ "": problemsOf(error) });
      return;
    }
    if (form !== this.form) return;
    this.image.src = answer.picture;
    this.stage.dataset.kind = this.work.fields.type;
    controls.showEmblem(answer.emblem);
    // A name that has not been typed yet is not a mistake until the card is saved.
    const isUnbegun = this.work.fields.name === "" && !this.wasRefused;
    if (isUnbegun) delete answer.fields.name;
    const isFaulty = Object.values(answer.fields)
      .flat()
      .some((problem) => problem.severity === "error");
    if (this.artProblems.length) answer.fields.art = this.artProblems;
    form.showProblems(answer.fields);
    this.stage.classList.toggle("faulty", isFaulty);
    fill(this.verdict, isFaulty && [sign("warning"), "It would not print as it stands."]);
    if (!isSame(answer.rating, this.rated)) fill(this.rating, answer.rating && ratingPanel(answer.rating));
    this.rated = answer.rating;
  }

  async write() {
    if (this.slug && cardAt(this.slug) && !this.isDirty) return;
    const { id, near } = this.work;
    const sent = this.fields;
    this.isSaving = true;
    try {
      const saved = await saveEntry("cards", { id, near, fields: sent });
      if (saved) {
        this.memory.write(null);
        this.slug = saved.slug;
        this.memory = unsavedCard(saved.slug);
        if (!this.signal.aborted) history.replaceState(null, "", addressOf("card", saved.slug));
        // What was typed while the save was on its way is still unsaved, and stays.
        const fields = laidOver(saved.fields, sent, this.fields);
        const isAsTyped = isSame(fields, this.fields);
        Object.assign(this.work, { id: saved.id, base: saved.fields });
        if (isAsTyped) this.edited();
        else this.open({ ...this.work, fields });
      }
    } catch (error) {
      this.wasRefused = true;
      if (error.answer?.fields) this.form.showRefusal(error);
      else if (problemsOf(error)[0].code !== "file-changed") explain(error);
    }
    await reload().catch(() => {});
    this.isSaving = false;
    if (!this.signal.aborted) this.keepUp();
  }

  async delete(card) {
    if (!(await deleteEntry("cards", card))) return;
    this.memory.write(null);
    this.isSaving = true;
    await reload();
    location.hash = addressOf("cards");
  }

  /** Follows a change in the files by itself, unless that would cost what has been typed. */
  keepUp() {
    if (this.isSaving) return;
    const { id, base } = this.work;
    const card =
      this.slug && (store.campaign.cards.find((other) => id && other.id === id) ?? cardAt(this.slug));
    const takeTheirs = () => {
      this.memory.write(null);
      if (card) this.open(opened(card));
      else location.hash = addressOf("cards");
      fill(this.notes);
    };
    const keepMine = () => {
      if (!card) this.slug = null;
      this.open(
        card
          ? { ...opened(card), fields: laidOver(card.fields, base, this.fields) }
          : { ...begun(), fields: this.fields },
      );
      fill(this.notes);
    };
    if (!this.slug || (card && card.id === id)) {
      const message = `This card cannot be saved here, since ${card?.file} is a spreadsheet or has a syntax error.`;
      fill(
        this.notes,
        card?.editable === false &&
          problemNote({ severity: "warning", message, hint: "Change it in that file." }),
      );
      this.edited();
    } else if (this.isDirty) {
      fill(this.notes, clashNote(!card, takeTheirs, keepMine));
    } else {
      takeTheirs();
    }
  }

  async takeArt(file) {
    const query = new URLSearchParams({ name: file.name, near: this.work.id ?? this.work.near ?? "" });
    try {
      if (file.size > store.reference.upload_bytes) {
        const message = `${file.name} is larger than ${store.reference.upload_bytes / 1e6} MB.`;
        this.artProblems = [{ severity: "error", message, hint: "Scale it down and try again." }];
      } else {
        const { art } = await upload(`art?${query}`, file);
        this.artProblems = [];
        this.form.set("art", art);
      }
    } catch (error) {
      this.artProblems = problemsOf(error);
    }
    await this.preview();
    if (this.artProblems.length) this.form.fields.get("art").element.scrollIntoView({ block: "center" });
    this.artProblems = [];
  }

  remind(address) {
    if (!this.memory.read()) return;
    const run = () => (location.hash = this.slug ? addressOf("card", this.slug) : address);
    toast("That card has changes that are not saved yet.", { label: "Go back", run }, "warning");
  }

  acceptDrops(on, root) {
    const hover = (isOver) => (event) =>
      root.classList.toggle("dropping", isOver && event.dataTransfer.types.includes("Files"));
    on("dragover", hover(true), root);
    on("dragleave", hover(false), root);
    on("drop", hover(false), root);
    on("drop", ({ dataTransfer }) => dataTransfer.files[0] && this.takeArt(dataTransfer.files[0]), root);
  }

  onKey(event) {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!document.querySelector("dialog")) this.save();
  }
}
