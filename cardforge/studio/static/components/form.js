// @ts-nocheck
// Labelled controls over a plain object of values, each with a place for its problems.
// Nothing is judged here: what is typed goes to the server as it is.

import { button, fill, h, newId, signButton } from "../lib/dom.js";
import { problemNote } from "./notices.js";

export class Form {
  /** `changed` is called after each edit. An emptied field is taken out of `values`. */
  constructor(values, changed = () => {}) {
    this.values = values;
    this.changed = changed;
    this.fields = new Map();
    this.otherProblems = h(".problems", { "aria-live": "polite" });
  }

  set(key, value) {
    if (value === "" || value === undefined || value?.length === 0) delete this.values[key];
    else this.values[key] = value;
    this.changed(key);
  }

  /** A label, a control and its problems. With no `input`, the label is for a group of controls. */
  field(key, label, control, { input, hint, aside } = {}) {
    const notes = h(".problems", { id: newId(), "aria-live": "polite" });
    const help = hint && h("p.hint", { id: newId() }, hint);
    const caption = label && h(input ? "label" : "span", { id: newId(), class: "label" }, label);
    const element = h(".field", caption && h(".label-row", caption, aside), control, help, notes);
    if (input && caption) caption.htmlFor = input.id = newId();
    if (!input) element.setAttribute("role", "group");
    if (!input && caption) element.setAttribute("aria-labelledby", caption.id);
    (input ?? element).setAttribute("aria-describedby", [help?.id, notes.id].filter(Boolean).join(" "));
    this.fields.set(key, { element, input, notes });
    return element;
  }

  input(key, tag = "input", attributes = {}) {
    const value = this.values[key] ?? "";
    return h(tag, {
      value: typeof value === "object" ? JSON.stringify(value) : String(value),
      oninput: (event) => this.set(key, event.target.value),
      autocomplete: "off",
      "data-key": key,
      ...attributes,
    });
  }

  text(key, label, { placeholder, rows, ...more } = {}) {
    const input = this.input(key, rows ? "textarea" : "input", { placeholder, rows });
    return this.field(key, label, input, { input, ...more });
  }

  number(key, label, { placeholder, ...more } = {}) {
    const step = (by) => {
      input.value = (parseInt((input.value || placeholder || "").replace("−", "-"), 10) || 0) + by;
      this.set(key, input.value);
    };
    const onkeydown = (event) => {
      const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (!by) return;
      event.preventDefault();
      step(by);
    };
    const input = this.input(key, "input", { placeholder, onkeydown });
    const stepper = h(
      ".stepper",
      signButton("minus", "One less", () => step(-1), { tabindex: -1 }),
      input,
      signButton("plus", "One more", () => step(1), { tabindex: -1 }),
    );
    return this.field(key, label, stepper, { input, ...more });
  }

  /** `choices` are [value, label] pairs. A value from the file that is none of them is offered too. */
  select(key, label, choices, more = {}) {
    const value = String(this.values[key] ?? choices[0][0]);
    const all = choices.some(([known]) => known === value) ? choices : [...choices, [value, value]];
    const options = all.map(([known, words]) => h("option", { value: known }, words));
    const onchange = (event) => this.set(key, event.target.value);
    const input = h("select", { value, onchange, "data-key": key }, options);
    return this.field(key, label, input, { input, ...more });
  }

  /** One of a few, all in sight. */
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

  /** Any number of a few, as a list. */
  chips(key, label, choices, more = {}) {
    const chosen = () => [this.values[key] ?? []].flat();
    const strangers = chosen().filter((value) => !choices.some(([known]) => known === value));
    const options = [...choices, ...strangers.map((value) => [value, String(value)])].map(
      ([value, words, title]) => {
        const onchange = (event) => {
          const others = chosen().filter((other) => other !== value);
          this.set(key, event.target.checked ? [...others, value] : others);
        };
        const checked = chosen().includes(value);
        const input = h("input", { type: "checkbox", checked, onchange, "data-key": `${key}:${value}` });
        return h("label", { title }, input, h("span", words));
      },
    );
    return this.field(key, label, h(".chips", options), more);
  }

  /** `off` is the value when it is not ticked. */
  tick(key, label, { off, ...more } = {}) {
    const onchange = (event) => this.set(key, event.target.checked || off);
    const input = h("input", {
      type: "checkbox",
      checked: this.values[key] === true,
      onchange,
      "data-key": key,
    });
    return this.field(key, null, h("label.tick", input, label), { input, ...more });
  }

  show(key, isShown) {
    this.fields.get(key).element.hidden = !isShown;
  }

  /** Problems by key. Those of a key with no control in sight go to `otherProblems`. */
  showProblems(byKey) {
    const said = JSON.stringify(byKey);
    if (said === this.said) return;
    this.said = said;
    const placed = new Set();
    for (const [key, { element, input, notes }] of this.fields) {
      const problems = (!element.hidden && byKey[key]) || [];
      fill(
        notes,
        problems.map((problem) => problemNote(problem)),
      );
      input?.setAttribute(
        "aria-invalid",
        problems.some((problem) => problem.severity === "error"),
      );
      if (!problems.length) continue;
      placed.add(key);
      element.closest("details")?.setAttribute("open", "");
    }
    const others = Object.entries(byKey).filter(([key]) => !placed.has(key));
    fill(
      this.otherProblems,
      others.map(([key, problems]) => {
        const takeOut = (event) => {
          event.target.closest(".problem").remove();
          this.set(key, "");
        };
        const action = () => Object.hasOwn(this.values, key) && button(".small", "Take it out", takeOut);
        return problems.map((problem) => problemNote(problem, { action: action() }));
      }),
    );
  }

  /** Shows why a save was refused, and goes to the first field at fault. */
  showRefusal(error) {
    if (!error.answer) throw error;
    this.showProblems(error.answer.fields ?? { "": error.problems });
    const faulty = [...this.fields.values()].find(
      ({ input }) => input?.getAttribute("aria-invalid") === "true",
    );
    if (faulty) faulty.input.focus();
    else this.otherProblems.scrollIntoView({ block: "nearest" });
  }
}
