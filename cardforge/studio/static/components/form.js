// Labelled controls over a plain object of values, each with a place for its problems.
// Nothing is judged here: what is typed goes to the server as it is.

import { button, fill, h, newId, signButton } from "../lib/dom.js";
import { capital } from "../lib/formatting.js";
import { problemNote } from "./notices.js";

/** @import { Refusal } from "../lib/server.js" */
/** @import { Children, Fields, Problem } from "../lib/types.js" */
/** @typedef {{input?: HTMLElement, hint?: string | false, aside?: Children}} Trimmings */
/** @typedef {Children[]} Choice A value, its label, and perhaps a tip. */

export class Form {
  /**
   * @param {Fields} values An emptied field is taken out.
   * @param {(key: string) => unknown} changed Called after each edit.
   */
  constructor(values, changed = () => {}) {
    this.values = values;
    this.listeners = [changed];
    /** @type {Map<string, {element: HTMLElement, input?: HTMLElement, notes: HTMLElement, label: string}>} */
    this.fields = new Map();
    this.otherProblems = h(".problems", { "aria-live": "polite" });
    this.said = "";
  }

  /** @param {string} key @param {any} value */
  set(key, value) {
    if (value === "" || value === undefined || value?.length === 0) delete this.values[key];
    else this.values[key] = value;
    for (const listener of this.listeners) listener(key);
  }

  /** Runs `update` now, and after each edit. @param {() => unknown} update */
  follow(update) {
    this.listeners.unshift(update);
    update();
  }

  /** @param {string} key */
  labelOf(key) {
    return this.fields.get(key)?.label || capital(key.replaceAll("_", " "));
  }

  /**
   * A label, a control and its problems. With no `input`, the label is for a group of controls.
   * @param {string} key @param {string} label @param {Children} control @param {Trimmings} trimmings
   */
  field(key, label, control, { input, hint, aside } = {}) {
    const notes = h(".problems", { id: newId(), "aria-live": "polite" });
    const help = hint ? h("p.hint", { id: newId() }, hint) : null;
    const caption = label && h(input ? "label.label" : "span.label", { id: newId() }, label);
    const element = h(".field", caption && h(".label-row", caption, aside), control, help, notes);
    if (input && caption) {
      input.id = newId();
      caption.setAttribute("for", input.id);
    }
    if (!input) element.setAttribute("role", "group");
    if (!input && caption) element.setAttribute("aria-labelledby", caption.id);
    (input ?? element).setAttribute("aria-describedby", [help?.id, notes.id].filter(Boolean).join(" "));
    this.fields.set(key, { element, input, notes, label });
    return element;
  }

  /** @param {string} key @param {"input" | "textarea"} tag @param {Fields} attributes @returns {HTMLInputElement} */
  input(key, tag = "input", attributes = {}) {
    const value = this.values[key] ?? "";
    const input = h(tag, {
      value: typeof value === "object" ? JSON.stringify(value) : String(value),
      oninput: () => this.set(key, input.value),
      autocomplete: "off",
      "data-key": key,
      ...attributes,
    });
    return input;
  }

  /** @param {string} key @param {string} label @param {Trimmings & {placeholder?: string, rows?: number}} more */
  text(key, label, { placeholder, rows, ...more } = {}) {
    const input = this.input(key, rows ? "textarea" : "input", { placeholder, rows });
    return this.field(key, label, input, { input, ...more });
  }

  /** @param {string} key @param {string} label @param {Trimmings & {placeholder?: string}} more */
  number(key, label, { placeholder, ...more } = {}) {
    const step = (/** @type {number} */ by) => {
      const typed = (input.value || input.placeholder).replace("−", "-");
      input.value = String((Number.parseInt(typed, 10) || 0) + by);
      this.set(key, input.value);
    };
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (!by) return;
      event.preventDefault();
      step(by);
    };
    const input = this.input(key, "input", { placeholder, onkeydown });
    const quiet = { tabindex: -1, "data-repeats": "" };
    const stepper = h(
      ".stepper",
      signButton("minus", "One less", () => step(-1), quiet),
      input,
      signButton("plus", "One more", () => step(1), quiet),
    );
    return this.field(key, label, stepper, { input, ...more });
  }

  /**
   * A value from the file that is none of the choices is offered too.
   * @param {string} key @param {string} label @param {Choice[]} choices @param {Trimmings} more
   */
  select(key, label, choices, more = {}) {
    const value = String(this.values[key] ?? choices[0][0]);
    const all = choices.some(([known]) => known === value) ? choices : [...choices, [value, value]];
    const options = all.map(([known, words]) => h("option", { value: known }, words));
    const onchange = () => this.set(key, /** @type {HTMLSelectElement} */ (input).value);
    const input = h("select", { value, onchange, "data-key": key }, options);
    return this.field(key, label, input, { input, ...more });
  }

  /**
   * One of a few, all in sight.
   * @param {string} key @param {string} label @param {Choice[]} choices
   * @param {Trimmings & {fallback?: string, look?: string}} more
   */
  segments(key, label, choices, { fallback, look = "segments", ...more } = {}) {
    const name = newId();
    const options = choices.map(([value, words]) => {
      const checked = (this.values[key] ?? fallback) === value;
      const onchange = () => this.set(key, value);
      const input = h("input", { type: "radio", name, checked, onchange, "data-key": `${key}:${value}` });
      return h("label", { "data-kind": value }, input, h("span", words));
    });
    return this.field(key, label, h(`.${look}`, options), more);
  }

  /**
   * Any number of a few, as a list.
   * @param {string} key @param {string} label @param {Choice[]} choices @param {Trimmings} more
   */
  chips(key, label, choices, more = {}) {
    const chosen = () => [this.values[key] ?? []].flat();
    const strangers = chosen().filter((value) => !choices.some(([known]) => known === value));
    const all = [...choices, ...strangers.map((value) => [value, String(value)])];
    const options = all.map(([value, words, title]) => {
      const onchange = () => {
        const others = chosen().filter((other) => other !== value);
        this.set(key, input.checked ? [...others, value] : others);
      };
      const checked = chosen().includes(value);
      /** @type {HTMLInputElement} */
      const input = h("input", { type: "checkbox", checked, onchange, "data-key": `${key}:${value}` });
      return h("label", { title }, input, h("span", words));
    });
    return this.field(key, label, h(".chips", options), more);
  }

  /**
   * `off` is the value when it is not ticked, and `fallback` whether it is ticked with no value.
   * @param {string} key @param {string} label @param {Trimmings & {off?: false, fallback?: boolean}} more
   */
  tick(key, label, { off, fallback, ...more } = {}) {
    const onchange = () => this.set(key, input.checked || off);
    const checked = (this.values[key] ?? fallback) === true;
    /** @type {HTMLInputElement} */
    const input = h("input", { type: "checkbox", checked, onchange, "data-key": key });
    const element = this.field(key, "", h("label.tick", input, label), { input, ...more });
    Object.assign(this.fields.get(key) ?? {}, { label });
    return element;
  }

  /** @param {string} key @param {boolean} isShown */
  show(key, isShown) {
    this.fields.get(key)?.element.toggleAttribute("hidden", !isShown);
  }

  /** Those of a key with no control in sight go to `otherProblems`. @param {Record<string, Problem[]>} byKey */
  showProblems(byKey) {
    const said = JSON.stringify(byKey);
    if (said === this.said) return;
    this.said = said;
    const placed = new Set();
    for (const [key, { element, input, notes, label }] of this.fields) {
      const problems = (!element.hidden && byKey[key]) || [];
      // The server knows a field by its key in the file, and the user by its label.
      const note = (/** @type {Problem} */ problem) =>
        problemNote({
          ...problem,
          message:
            label && problem.labelled
              ? problem.labelled.replace(/^\{label\}/, () => `“${label}”`)
              : problem.message,
        });
      fill(notes, problems.map(note));
      input?.setAttribute("aria-invalid", String(problems.some(({ severity }) => severity === "error")));
      if (!problems.length) continue;
      placed.add(key);
      element.closest("details")?.setAttribute("open", "");
    }
    const others = Object.entries(byKey).filter(([key]) => !placed.has(key));
    const notes = others.flatMap(([key, problems]) =>
      problems.map((problem) => {
        const takeOut = () => {
          note.remove();
          this.set(key, "");
        };
        const action = Object.hasOwn(this.values, key) && button(".small", "Take it out", takeOut);
        const note = problemNote(problem, { action });
        return note;
      }),
    );
    fill(this.otherProblems, notes);
  }

  /** Shows why a save was refused, and goes to the first field at fault. @param {Refusal} refusal */
  showRefusal({ answer, problems }) {
    this.showProblems(answer.fields ?? { "": problems });
    const faulty = [...this.fields.values()].find(({ notes }) => notes.querySelector(".error"));
    faulty?.input?.focus();
    (faulty?.element ?? this.otherProblems).scrollIntoView({ block: "nearest" });
  }
}
