// Entering real cards. The places keep the encounter's order until all are in.
// There is one box for typing, which never loses the keyboard, so entries can run ahead of the server.

import { button, h } from "../../lib/dom.js";
import { number } from "../../lib/formatting.js";
import { store } from "../../lib/store.js";
import { crest } from "../characters/characters.js";
import { characterNamed } from "./encounter-form.js";

/** @import { Actions, Choice, Combatant, Fight } from "./types.js" */

/** The move that takes what someone drew or rolled. @param {Fight} fight @param {string} name */
const entryChoice = (fight, name) =>
  fight.choices.find(
    ({ who, line, options }) => who === name && /^(card|roll) /.test(line) && options.length,
  );

export class Entry {
  /** @param {Actions} actions @param {() => unknown} redraw */
  constructor(actions, redraw) {
    this.actions = actions;
    this.redraw = redraw;
    /** Whose place was picked out of turn. */
    this.picked = "";
    this.fault = "";
    /** @type {Choice | undefined} */
    this.tapped = undefined;
    // Rises with each refusal, which drops whatever was typed after the refused entry.
    this.run = 0;
    /** @type {HTMLInputElement} */
    this.input = h("input.entry-box", {
      "aria-label": "What was drawn",
      autocomplete: "off",
      enterkeyhint: "next",
      "data-key": "entry",
    });
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (this.input.value.trim()) this.enter(this.input.value);
      this.input.value = "";
    };
    this.form = h("form.entry-form", { onsubmit }, this.input);
  }

  /** @param {Fight} fight */
  current(fight) {
    const isOpen = fight.awaited.length > 0 && entryChoice(fight, this.picked);
    return isOpen ? this.picked : (fight.awaited[0] ?? "");
  }

  /** For whoever is current once the earlier entries are in. With nobody awaited, it begins the next round.
   * @param {string} typed @param {string} [name] */
  enter(typed, name) {
    const run = this.run;
    const refused = (/** @type {string} */ fault) => {
      this.fault = fault;
      this.run++;
    };
    this.actions.moveBy((fight) =>
      run === this.run && !name && !fight.awaited.length ? { line: "next" } : undefined,
    );
    this.actions.moveBy((fight) => {
      const who = name ?? this.current(fight);
      if (run !== this.run || !who) return undefined;
      [this.picked, this.fault] = ["", ""];
      const isDice = entryChoice(fight, who)?.line.startsWith("roll") && typed.trim() !== "-";
      return { line: `${isDice ? "roll" : "drew"} ${who}: ${typed}` };
    }, refused);
  }

  /** The box alone, for a round whose order is known. */
  forNextRound() {
    this.input.placeholder = "Type a draw to begin the next round";
    return this.form;
  }

  /** @param {Fight} fight */
  board(fight) {
    const name = this.current(fight);
    const choice = entryChoice(fight, name);
    const isDice = choice?.line.startsWith("roll");
    this.input.placeholder = isDice ? "The number rolled" : "15, or a name. Join a chain with +";
    const others = fight.choices.filter(
      ({ who, asks, line }) => who === name && !asks && /^(dr|roll)/.test(line),
    );
    return h(
      ".entry",
      h(
        "ol.places",
        { "aria-label": "The places" },
        fight.combatants.map((who) => this.place(fight, who, name)),
      ),
      h(
        "section.panel.pad",
        { "aria-label": `${name}’s pad` },
        h(
          ".pad-head",
          h("h2", isDice ? `${name}: ${choice?.label.toLowerCase()}` : `${name} drew`),
          this.form,
        ),
        this.fault && h("p.fault", { role: "alert" }, this.fault),
        choice &&
          h(
            ".keys",
            choice.options.map((option) => this.key(choice, option)),
          ),
        h(
          ".row",
          others.map(({ label, line }) =>
            button("", label, () => this.actions.move(line), { "data-key": line }),
          ),
        ),
      ),
    );
  }

  /** @param {Fight} fight @param {Combatant} who @param {string} current */
  place(fight, who, current) {
    const turn = fight.turns.find(({ name, extra }) => name === who.name && !extra);
    const isAwaited = fight.awaited.includes(who.name);
    const cards = turn ? (turn.cards ?? []).map(({ name }) => name) : (who.entered ?? []);
    const words = cards.map((name) => name.replace(/^Starter /, "")).join(" + ");
    const onclick = () => {
      this.picked = who.name;
      this.redraw();
    };
    const attributes = { type: "button", onclick, disabled: !entryChoice(fight, who.name) };
    return h(
      "li",
      { "aria-current": who.name === current ? "step" : null },
      h(
        `button.place-row${turn ? ".in" : ""}`,
        attributes,
        crest(characterNamed(who.character)),
        h("span", h("b", who.name), h("small", words || (turn || isAwaited ? "" : "Skipped"))),
        h("b.drawn", turn ? number(turn.total) : isAwaited ? "?" : "–"),
      ),
      who.instructions?.map((text) => h("p.instruction", text)),
    );
  }

  /** @param {Choice} choice @param {string} option */
  key(choice, option) {
    const card = choice.asks === "card" && store.campaign.cards.find(({ name }) => name === option);
    const face = !card
      ? option
      : card.type === "starter"
        ? String(card.value)
        : [h("b", number(card.value)), option];
    const kind = card && card.type !== "starter" ? ".named" : "";
    // A second tap before the pad has changed is the same entry again.
    const onclick = () => {
      if (this.tapped !== choice) this.enter(option, choice.who);
      this.tapped = choice;
    };
    return h(
      `button.pad-key${kind}`,
      { type: "button", onclick, "data-kind": card ? card.type : null, "aria-label": option },
      face,
    );
  }
}
