// One theme: its layers, the true preview to drag them on, their settings, and the hardest cards.

import { EntryPage, FONT } from "../../components/entry-page.js";
import { Form } from "../../components/form.js";
import { explain, problemNote, toast } from "../../components/notices.js";
import { sharp } from "../../components/pictures.js";
import { button, fill, h, signButton } from "../../lib/dom.js";
import { oneAtATime, post, problemsOf } from "../../lib/server.js";
import { store } from "../../lib/store.js";
import { addPicture, addTools, clearOfWords, underWords } from "./adding.js";
import { Design, isWorded, keyOf, nameOf } from "./design.js";
import { Easel } from "./easel.js";
import { elementForm } from "./element-form.js";
import { drawLayers, revealChosen } from "./layers.js";
import { millimetre } from "./lengths.js";
import { Steps } from "./steps.js";
import { Strip } from "./strip.js";
import { themeForm } from "./theme-form.js";

/** @import { Kept } from "../../components/entry-page.js" */
/** @import { Work } from "../../lib/drafts.js" */
/** @import { Fields, Screen } from "../../lib/types.js" */
/** @import { Box, Fault, Layer, View } from "./types.js" */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [1, -1], ArrowDown: [1, 1] };
/** A sample that shows each side. @type {Record<string, string>} */
const SAMPLES = { front: "", back: "Back", tuck_box: "Box" };
const NOTHING_YET = { side: "front", elements: [], placed: {}, faults: [] };

export class ThemeEditor {
  /** @param {Screen} screen @param {Fields} language @param {{slug: string | null, token?: string, fresh?: Work}} theme */
  constructor(screen, language, theme) {
    this.language = language;
    this.view = /** @type {View} */ (/** @type {unknown} */ (structuredClone(NOTHING_YET)));
    this.key = "";
    this.sample = "";
    /** What the settings were last drawn for. Null has them drawn with the next preview. @type {string?} */
    this.drawnFor = null;
    /** @type {{element: HTMLElement, forms: Record<string, Form | undefined>, refresh: () => void} | undefined} */
    this.settings = undefined;
    this.isWaiting = false;
    /** @type {Fault[]} */
    this.found = [];
    this.steps = new Steps();
    /** What the user last touched: changes that run on from it are one step. @type {unknown} */
    this.source = null;
    this.preview = oneAtATime(() => this.drawPreview());
    this.easel = new Easel({
      choose: (key) => this.choose(key),
      move: (box) => this.move(box),
      canMove: () => this.canMove,
    });
    this.strip = new Strip(
      (sample, width) => this.ask(sample, width),
      (sample) => {
        this.sample = sample;
        this.preview();
      },
      () => this.isWaiting || this.easel.isDragging,
    );
    this.layers = h("ol");
    this.panel = h(".settings");
    this.colors = h("datalist", { id: "theme-colors" });
    this.faults = h(".problems.faults", { "aria-live": "polite" });
    this.stepTools = h(".row.step-tools");
    /** @type {EntryPage} */
    this.page = new EntryPage(
      screen,
      { section: "themes", ...theme, draw: () => this.anew(), changed: () => this.changed() },
      {
        draft: "theme-draft",
        heading: () => this.heading(),
        dropped: (file, event) => this.take(file, this.easel.placeOf(event)),
        earlier: () => this.steps.states.map((state) => JSON.parse(state)),
      },
    );
    this.page.start(this.body());
    screen.on("pointerdown", (event) => (this.source = event), screen.root);
    screen.on("keydown", (event) => this.onKey(event), window);
  }

  body() {
    const add = (/** @type {string} */ stem, /** @type {Fields} */ keys) => {
      const index = isWorded(keys) ? undefined : underWords(this.design);
      if (this.view.picture)
        this.choose(this.design.add(stem, clearOfWords(this.design, keys, index), index));
    };
    const snap = new Form({ snaps: true }, () => (this.easel.snaps = snap.values.snaps));
    const tools = h(
      ".easel-tools",
      h(".row", { role: "group", "aria-label": "Add" }, addTools(add, this.take.bind(this), this.language)),
      snap.tick("snaps", "Snap", { off: false }),
      this.stepTools,
    );
    const whole = button(".small.quiet", "The whole theme", () => this.choose(""));
    const key = h("p.hint.key", h("i.trim"), "Cut, with the bleed outside it", h("i.safe"), "Safe area");
    return h(
      ".theme-editor",
      h("section.panel.layers", { "aria-label": "Layers" }, h("h2", "Layers"), this.layers, whole),
      // The settings come next for the keyboard, wherever they are on screen.
      h("section.panel.side", { "aria-label": "Settings" }, this.panel, this.faults),
      h("section.work", tools, this.easel.element, key),
      this.strip.element,
      this.colors,
    );
  }

  heading() {
    const { entry, fields } = this.page.editing;
    const home = [entry ? `In ${entry.file}` : "Not saved yet", fields.extends && `from ${fields.extends}`];
    return { title: String(fields.name || "New theme"), home: home.filter(Boolean).join(", ") };
  }

  get design() {
    return new Design(this.page.editing.form, this.view);
  }

  get chosen() {
    return this.design.layer(this.key);
  }

  get canMove() {
    return this.key !== "card" && Boolean(this.chosen && this.design.canChange(this.chosen));
  }

  get state() {
    return JSON.stringify(this.page.editing.fields);
  }

  /** For a change that the settings in sight do not show by themselves. @param {() => unknown} [change] */
  anew(change) {
    this.drawnFor = null;
    change?.();
  }

  changed() {
    this.steps.note(this.page.editing.fields, this.page.editing.work.base, this.source);
    const tool = (
      /** @type {"undo" | "redo"} */ name,
      /** @type {string} */ label,
      /** @type {number} */ way,
    ) =>
      signButton(name, label, () => this.step(way), {
        disabled: !this.steps.can(way),
        "data-key": `step:${name}`,
        "data-repeats": "",
      });
    fill(this.stepTools, tool("undo", "Step back (Ctrl+Z)", -1), tool("redo", "Step forward (Ctrl+Y)", 1));
    this.preview();
  }

  /** @param {number} way */
  step(way) {
    const { editing } = this.page;
    if (this.steps.can(way)) editing.takeUp({ ...editing.work, fields: this.steps.take(way) });
  }

  /** @param {string} sample @param {number} width @returns {Promise<View>} */
  ask(sample, width, bleed = false) {
    const { fields, entry, work } = this.page.editing;
    return post("themes/preview", { fields, id: entry?.id ?? work.id, sample, width, bleed });
  }

  async drawPreview() {
    const { state, sample } = this;
    this.isWaiting = true;
    try {
      const view = await this.ask(sample, sharp(Math.max(this.easel.sheet.offsetWidth, 380)), true);
      if (state === this.state && sample === this.sample) this.show(view);
      // The places in an overtaken answer are out of date, but its picture is nearer than the one in sight.
      else if (view.picture && view.sample === this.view.sample) this.view.picture = view.picture;
      if (this.view.picture) this.easel.show(this.view, this.key);
    } catch (error) {
      this.showFaults(problemsOf(error).map((problem) => ({ ...problem, path: "" })));
    } finally {
      this.isWaiting = false;
    }
  }

  /** A faulty theme is drawn without its faults. If it cannot be, its last picture stays. @param {View} view */
  show(view) {
    const elements = view.elements.length ? view.elements : this.view.elements;
    if (view.picture) this.view = view;
    else if (view.side === this.view.side) this.view = { ...this.view, elements, faults: [] };
    const [fault] = view.problems.filter(({ severity }) => severity === "error");
    this.easel.element.classList.toggle("faulty", Boolean(fault));
    this.easel.element.closest(".theme-editor")?.setAttribute("data-side", this.view.side);
    this.strip.show(view, this.state + store.campaign.version);
    fill(
      this.colors,
      [...Object.keys(view.colors ?? {}), "none"].map((value) => h("option", { value })),
    );
    const isOpening = !this.settings;
    this.choose(this.chosen ? this.key : "");
    this.showFaults([...view.problems, ...(view.faults ?? [])]);
    if (fault && isOpening) this.point(fault);
  }

  /** @param {string} key */
  choose(key) {
    const isOther = key !== this.key;
    this.key = key;
    if (this.view.picture) this.easel.show(this.view, key);
    const drawnFor = JSON.stringify([this.view.side, key, Boolean(this.view.picture)]);
    drawLayers(this);
    if (isOther) revealChosen(this.layers);
    if (drawnFor !== this.drawnFor) {
      const { chosen } = this;
      this.drawnFor = drawnFor;
      this.settings = chosen ? elementForm(this, chosen) : themeForm(this);
      fill(this.panel, this.page.editing.form.otherProblems, this.settings.element);
      if (isOther) this.panel.scrollTop = 0;
    }
    this.settings?.refresh();
    this.markFields();
  }

  /** @param {Fault} fault */
  layerOf({ path, element }) {
    const [side, index] = path.split(".");
    const isMeant = (/** @type {Layer} */ { key, own }) =>
      element ? key === element : side === this.view.side && String(own) === index;
    return this.view.elements.find(isMeant);
  }

  /** The control that holds what is at fault, if it is among the settings in sight. @param {Fault} fault */
  fieldOf(fault) {
    const [group, name, key] = fault.path.split(".");
    const { forms = {} } = this.settings ?? {};
    if (this.key) return this.layerOf(fault)?.key === this.key ? forms[""]?.fields.get(key) : undefined;
    return name ? forms[group]?.fields.get(keyOf(name)) : this.page.editing.form.fields.get(group);
  }

  markFields() {
    for (const input of this.panel.querySelectorAll("[data-at-fault]")) {
      input.removeAttribute("data-at-fault");
      input.removeAttribute("aria-invalid");
    }
    for (const fault of this.found.filter(({ severity }) => severity === "error")) {
      this.fieldOf(fault)?.input?.setAttribute("data-at-fault", "");
      this.fieldOf(fault)?.input?.setAttribute("aria-invalid", "true");
    }
  }

  /** Goes to the field to mend, on whichever side of the card it is. @param {Fault} fault */
  async point(fault) {
    const [side] = fault.path.split(".");
    if (side in SAMPLES && side !== this.view.side) {
      this.sample = SAMPLES[side];
      await this.preview();
    }
    this.choose(this.layerOf(fault)?.key ?? "");
    this.fieldOf(fault)?.input?.focus();
  }

  /** @param {Fault[]} faults */
  showFaults(faults) {
    this.found = faults;
    this.markFields();
    const notes = faults.map((fault) => {
      const layer = this.layerOf(fault);
      const isSetting = Boolean(fault.path) && !fault.element;
      const takeOut = () => this.anew(() => this.design.takeOut(fault.path));
      const action = h(
        ".stack.tight",
        (layer || isSetting) &&
          button(".small", "Show", () => this.point(fault), { title: layer && nameOf(layer) }),
        isSetting && fault.path !== "extends" && button(".small", "Take it out", takeOut),
      );
      return problemNote(fault, { action, placed: !fault.path && !fault.element && Boolean(fault.line) });
    });
    const said = JSON.stringify(faults);
    if (said !== this.faults.dataset.said) fill(this.faults, notes).dataset.said = said;
    // On a tablet the faults float over the settings, and must not hide the field that is being mended.
    if (faults.length && this.panel.contains(document.activeElement))
      document.activeElement?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Box} box */
  move(box) {
    const { chosen } = this;
    if (chosen && this.canMove) this.design.move(chosen, box);
    this.choose(this.key);
  }

  remove() {
    const { chosen } = this;
    if (!chosen || !this.canMove) return;
    this.design.remove(chosen);
    this.choose("");
  }

  /** @param {Layer} layer @param {string} font */
  giveFont(layer, font) {
    this.design.giveFont(layer, font, this.page.editing.work.base.fonts ?? {});
  }

  /** @param {File} file @param {(kept: Kept) => unknown} use */
  async withFile(file, use) {
    try {
      const kept = await this.page.upload(file);
      this.source = file;
      use(kept);
    } catch (error) {
      explain(error);
    }
  }

  /** A font goes to the chosen words, or else to the titles. @param {File} file @param {number[]} [place] */
  take(file, place) {
    if (!this.view.picture) return;
    this.withFile(file, (kept) => {
      const { art } = kept;
      const { chosen } = this;
      if (!FONT.test(art)) return this.choose(addPicture(this.design, kept, place));
      this.anew();
      if (chosen && isWorded(chosen.keys)) return this.giveFont(chosen, art);
      this.design.setNamed("fonts", "title", art);
      toast(`The titles are now in ${file.name}. To give a font to other words, choose them first.`);
    });
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { key, target } = event;
    const isCommand = event.ctrlKey || event.metaKey;
    this.source = target;
    if (document.querySelector("dialog") || !(target instanceof HTMLElement)) return;
    const isTyping = target.matches("textarea, input:not([type=checkbox], [type=radio], [type=color])");
    const placed = this.view.placed[this.key];
    if (isCommand && /^[zy]$/i.test(key) && !isTyping) {
      this.step(key.toLowerCase() === "y" || event.shiftKey ? 1 : -1);
    } else if (target.matches("input, select, textarea")) {
      return;
    } else if (key in ARROWS && placed && !this.layers.contains(target)) {
      const [axis, way] = ARROWS[key];
      const [index, step] = [
        axis + (isCommand ? 2 : 0),
        millimetre(this.view.stock) * (event.shiftKey ? 2 : 0.5),
      ];
      const length = placed.box[index] + way * step;
      if (index < 2 || length >= step) this.move(placed.box.with(index, length));
    } else if (key === "Delete" || key === "Backspace") {
      this.remove();
    } else if (key === "Escape") {
      this.choose("");
    } else {
      return;
    }
    event.preventDefault();
  }
}
