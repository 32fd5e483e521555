// One card: its form beside a live preview. What is typed is kept until it is saved or dropped.

import { EntryPage } from "../../components/entry-page.js";
import { emptyState } from "../../components/notices.js";
import { sharp } from "../../components/pictures.js";
import { button, fill, h, sign, signButton, within } from "../../lib/dom.js";
import { draftOf } from "../../lib/drafts.js";
import { kindNamed, plainType } from "../../lib/kinds.js";
import { oneAtATime, post, problemsOf, refusalOf } from "../../lib/server.js";
import { addressOf, entryAt, goTo, store } from "../../lib/store.js";
import { printPicked } from "../print/print.js";
import { artHandle } from "./art-dragging.js";
import { belongs, cardForm } from "./card-form.js";
import { ratingPanel } from "./rating.js";

/** @import { Work } from "../../lib/drafts.js" */
/** @import { Card, Fields, Problem, Screen } from "../../lib/types.js" */

const UNPLAYED = [
  "name",
  "text",
  "flavor",
  "source",
  "icon",
  "art",
  "art_focus",
  "theme",
  "fields",
  "text_size",
];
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

/** Each new card has a draft of its own. It may start as a copy of the card `from`, or from "kind:Spell".
 * @param {Screen} screen */
export function newCard(screen, from = "") {
  const original = cardAt(from);
  const type = !original && from.startsWith("kind:") && kindNamed(from.slice("kind:".length))?.name;
  const work = type ? { base: { type }, fields: { type } } : begun(original);
  return new Designer(screen, null, crypto.randomUUID(), work);
}

/** @param {Screen} screen @param {string} token */
export const draftCard = (screen, token) => new Designer(screen, null, token, begun());

/** @param {Card} [original] @returns {Work} */
function begun(original) {
  const blank = { type: "upgrade", value: 10 };
  if (!original) return { base: blank, fields: { ...blank } };
  // It is a copy of the card as it is on screen, saved or not.
  const shown = draftOf("cards", original.slug).read()?.fields ?? structuredClone(original.fields);
  const type = shown.type === "starter" ? "upgrade" : shown.type;
  const traits = [shown.traits ?? []].flat().filter((trait) => trait !== "Starter");
  /** @type {Fields} */
  const fields = { ...shown, name: `${shown.name ?? original.title} copy`, type, traits };
  if (!traits.length) delete fields.traits;
  return { near: original.id, base: blank, fields };
}

class Designer {
  /** @param {Screen} screen @param {string | null} slug @param {string} [token] @param {Work} [fresh] */
  constructor(screen, slug, token, fresh) {
    this.image = h("img", { alt: "The card as it will print", draggable: "false" });
    this.verdict = h("p.verdict", { role: "status" });
    this.part = 1;
    this.parts = h(".row.run-on");
    this.rating = h(".strength");
    this.art = artHandle((focus) => this.editing.form.set("art_focus", focus));
    this.stage = h(".stage", h(".card", this.image, this.art.element), this.parts, this.verdict);
    this.preview = oneAtATime(() => this.drawPreview());
    this.rate = oneAtATime(() => this.drawRating());
    /** @type {Problem[]} */
    this.artProblems = [];
    /** @type {ReturnType<typeof cardForm> | undefined} */
    this.controls = undefined;
    /** @type {unknown} */
    this.rated = undefined;
    const formPlace = h("form", { onsubmit: (/** @type {Event} */ event) => event.preventDefault() });
    /** @type {EntryPage} */
    this.page = new EntryPage(
      screen,
      {
        section: "cards",
        slug,
        token,
        fresh,
        belongs: (key, { fields, base }) => belongs(key, fields, base),
        draw: ({ form, work }) => {
          this.controls = cardForm(form, work.base, this.takeArt.bind(this));
          fill(formPlace, this.controls.element);
        },
        changed: () => {
          this.controls?.keepUp();
          this.preview();
        },
      },
      {
        draft: "draft",
        heading: () => this.heading(),
        tools: () => this.tools(),
        dropped: (file) => this.takeArt(file),
      },
    );
    this.editing = this.page.editing;
    this.page.start(
      h(".designer", formPlace, h("aside", { "aria-label": "Preview" }, this.stage, this.rating)),
    );
    if (!slug) /** @type {HTMLInputElement} */ (within(screen.root, "[data-key=name]")).select();
  }

  get card() {
    return /** @type {Card | undefined} */ (this.editing.entry);
  }

  heading() {
    const { card, editing } = this;
    const title = String(editing.work.fields.name || (card ? card.title : "New card"));
    return { title, home: homeOf(card, editing.work) };
  }

  tools() {
    const { slug, name, holders } = /** @type {Card} */ (this.card);
    const disabled = this.editing.isDirty;
    return [
      signButton("copy", "Duplicate", () => goTo("new-card", slug)),
      signButton("print", "Print this card", () => printPicked({ cards: [name], characters: holders }), {
        disabled,
      }),
    ];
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
        opened: id ? "" : this.card?.name,
        near: work.near,
        part: this.part,
        width: sharp(PREVIEW_WIDTH),
      });
    } catch (error) {
      form.showProblems({ "": problemsOf(error) });
      return;
    }
    if (form !== this.editing.form) return;
    this.image.setAttribute("src", answer.picture);
    this.stage.dataset.kind = plainType(fields.type);
    this.stage.style.setProperty("--card-shape", answer.shape);
    this.controls?.showEmblem(answer.emblem);
    this.controls?.offerFields(answer.theme_fields);
    this.drawParts(answer.part, answer.parts);
    this.art.show(answer.art);
    /** @type {Record<string, Problem[]>} */
    const problems = answer.fields;
    // A name that has not been typed yet is not a mistake until the card is saved.
    if (!fields.name && !work.base.name && !this.editing.wasRefused) delete problems.name;
    const isFaulty = Object.values(problems).some((found) => found.some((one) => one.severity === "error"));
    if (this.artProblems.length) problems.art = this.artProblems;
    form.showProblems(problems);
    this.stage.classList.toggle("faulty", isFaulty);
    fill(this.verdict, isFaulty && [sign("warning"), "It would not print as it stands."]);
    this.rate();
  }

  /** A way to turn through the cards that a long text runs on over. @param {number} part @param {number} count */
  drawParts(part, count) {
    /** @param {string} words @param {number} to */
    const turner = (words, to) => {
      const turn = () => {
        this.part = to;
        this.preview();
      };
      return button(".quiet.small", words, turn, {
        disabled: to < 1 || to > count,
        "data-key": `part:${words}`,
      });
    };
    fill(
      this.parts,
      count > 1 && [turner("Previous", part - 1), `Card ${part} of ${count}`, turner("Next", part + 1)],
    );
  }

  /** After the preview, and only if a field that plays has changed: it takes thousands of fights. */
  async drawRating() {
    const { fields, work } = this.editing;
    const playing = Object.entries(fields).map(([key, value]) =>
      UNPLAYED.includes(key) ? key : [key, value],
    );
    const asked = JSON.stringify([playing, store.campaign.keywords]);
    if (asked === this.rated) return;
    this.rated = asked;
    const body = { fields, id: this.card?.id ?? work.id, near: work.near };
    const { rating } = await post("rating", body).catch((error) => refusalOf(error) && { rating: null });
    fill(this.rating, rating && ratingPanel(rating));
  }

  /** @param {File} file */
  async takeArt(file) {
    try {
      this.editing.form.set("art", (await this.page.upload(file)).art);
      this.page.dropUnused();
    } catch (error) {
      this.artProblems = problemsOf(error);
    }
    await this.preview();
    if (this.artProblems.length)
      this.editing.form.fields.get("art")?.element.scrollIntoView({ block: "center" });
    this.artProblems = [];
  }
}

/** @param {Card | undefined} card @param {Work} work */
function homeOf(card, work) {
  if (!card) return work.file ? `In ${work.file}` : "Not saved yet";
  if (!card.id) return `${card.pack ? `From ${card.pack}` : "Built in"}. Saving makes your own version`;
  return `In ${card.file}${card.overrides ? ", in the place of the built-in card" : ""}`;
}
