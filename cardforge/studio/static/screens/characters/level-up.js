// Changing a deck: the legal choices with the odds of each, then printing what changed.

import { clashNote } from "../../components/clashes.js";
import { Form } from "../../components/form.js";
import { dialog, mayDrop, problemList, problemNote } from "../../components/notices.js";
import { pickCard } from "../../components/pickers.js";
import { button, fill, h, sign } from "../../lib/dom.js";
import { oneAtATime, post, problemsOf, refusalOf } from "../../lib/server.js";
import { entryAt, kept, news, reload, store, whyUnreadable } from "../../lib/store.js";
import { gainPanel, outcomeOf, showDone, suggestionList } from "./level-up-parts.js";

/** @import { Character, Fields, Problem } from "../../lib/types.js" */
/** @import { Advice, Gain, Suggestion } from "./level-up-parts.js" */

/** `level` and `agility` are there once they have been typed.
 * @typedef {{level?: string, agility?: string, lose?: string[], gains: Gain[]}} Choices */

const isCondition = (/** @type {string} */ name) =>
  store.campaign.cards.find((card) => card.name === name)?.type === "condition";

export class LevelUp {
  /** @param {Character} who @param {Fields} details What the character's page shows. */
  constructor(who, details) {
    this.who = who;
    this.details = details;
    this.draft = kept("localStorage", `level-up/${who.slug}`);
    /** @type {Choices} */
    this.choices = this.draft.read() ?? { gains: [] };
    /** The starters that each gain may replace, as last heard. @type {Advice[]} */
    this.advice = [];
    /** What may be gained after the choices so far. @type {Fields} */
    this.offer = details;
    /** @type {Suggestion[]} */
    this.ranking = [];
    this.suggestions = h(".suggestions");
    this.isSaving = false;
    this.notes = h(".problems.standing");
    this.controls = h(".stack");
    this.gainList = h(".stack");
    this.outcome = h(".outcome", { "aria-live": "polite" });
    this.record = button(".gold", "Record it", () => this.save(), { disabled: true });
    this.form = new Form({});
    this.tryOut = oneAtATime(() => this.plan());
    this.drawControls();
    const body = [this.notes, h(".level-up", this.controls, this.outcome)];
    const mayClose = async () => {
      if (!this.isFilled || (await mayDrop())) this.close();
      return false;
    };
    const actions = [button("", "Cancel", () => this.close()), this.record];
    this.box = dialog(".wide", `Level up ${who.name}`, body, actions, { mayClose });
    const closing = new AbortController();
    this.box.addEventListener("close", () => closing.abort());
    news.addEventListener("campaign", () => this.keepUp(), { signal: closing.signal });
    this.tryOut();
    this.rank();
  }

  get isFilled() {
    const { gains, ...typed } = this.choices;
    return gains.length > 0 || Object.keys(typed).length > 0;
  }

  /** A wound or a cure is no reason to go up a level. */
  get level() {
    const cards = [...this.choices.gains.map(({ card }) => card), ...(this.choices.lose ?? [])];
    const isOnlyConditions = cards.length > 0 && cards.every(isCondition);
    return this.choices.level ?? String(Number(this.who.level) + (isOnlyConditions ? 0 : 1));
  }

  get request() {
    const { who, level } = this;
    const { agility = "", lose, gains } = this.choices;
    return {
      id: who.id,
      level: level === String(who.level) ? "" : level,
      agility: agility === String(who.agility) ? "" : agility,
      lose,
      gain: gains.map((gain) => gain.card),
      replaces: gains.map((gain) => gain.replaces),
    };
  }

  close() {
    this.draft.write(null);
    this.box.close();
  }

  changed() {
    this.draft.write(this.isFilled && this.choices);
    const input = /** @type {HTMLInputElement} */ (this.form.fields.get("level")?.input);
    if (this.choices.level === undefined) input.value = this.level;
    this.drawGains();
    this.tryOut();
  }

  drawControls() {
    const { who, choices, details } = this;
    /** @type {Fields} */
    const values = { level: this.level, agility: choices.agility ?? who.agility, lose: choices.lose };
    const form = new Form(values, (key) => {
      if (key === "lose" && !values.lose) delete choices.lose;
      else Object.assign(choices, { [key]: values[key] ?? "" });
      this.changed();
    });
    this.form = form;
    const losable = details.may_lose.map((/** @type {string} */ name) => [name, name]);
    fill(
      this.controls,
      h(
        ".pair",
        form.number("level", "Level", { hint: `Keep it at ${who.level} for loot or a wound.` }),
        form.number("agility", "Agility"),
      ),
      this.gainList,
      button(".dashed", [sign("plus"), "Gain a card"], () => this.pick(), {
        autofocus: "",
        "data-key": "gain",
      }),
      this.suggestions,
      (losable.length > 0 || Boolean(choices.lose)) && form.chips("lose", "Lose a card", losable),
    );
    this.drawGains();
  }

  drawGains() {
    const { gains } = this.choices;
    const panel = (/** @type {Gain} */ gain, /** @type {number} */ index) => {
      const remove = () => {
        gains.splice(gains.indexOf(gain), 1);
        this.advice.splice(index, 1);
        this.changed();
      };
      return gainPanel(gain, index, this.advice[index], () => this.changed(), remove);
    };
    const lists = () => [...this.gainList.querySelectorAll(".rows")];
    const scrolled = lists().map((list) => list.scrollTop);
    fill(this.gainList, gains.map(panel));
    const open = this.ranking.filter(({ name }) => this.offer.may_gain.includes(name));
    const take = (/** @type {Suggestion} */ { name, replaces }) => this.gain(name, String(replaces));
    fill(this.suggestions, !gains.length && suggestionList(open, take));
    for (const [index, list] of lists().entries()) list.scrollTop = scrolled[index] ?? 0;
  }

  async rank() {
    const { choices = [] } = await post("character/advice", { name: this.who.name }).catch(
      (error) => refusalOf(error).answer,
    );
    this.ranking = choices;
    this.drawGains();
  }

  async pick() {
    const card = await pickCard(`What does ${this.who.name} gain?`, this.offer.may_gain, this.offer.barred);
    if (card) this.gain(card, "");
  }

  /** @param {string} card @param {string} replaces */
  gain(card, replaces) {
    this.choices.gains.push({ card, replaces });
    this.changed();
  }

  async plan() {
    if (this.notes.firstChild) return;
    const asked = this.request;
    if (!asked.level && !asked.agility && !asked.lose && !asked.gain.length) {
      this.record.disabled = true;
      this.offer = this.details.today;
      this.drawGains();
      fill(this.outcome, h("p.hint", "Raise the level or Agility, or gain or lose a card."));
      return;
    }
    try {
      const plan = await post("character/level-up", asked);
      this.advice = plan.gains;
      this.offer = plan;
      fill(this.outcome, outcomeOf(plan));
      this.record.disabled = false;
    } catch (error) {
      this.showRefusal(problemsOf(error));
      this.advice = (await this.adviceDespite(asked)) ?? this.advice;
    }
    this.drawGains();
  }

  /** The lists to choose from, though a starter chosen earlier is no longer there. @param {Fields} asked */
  async adviceDespite(asked) {
    for (let kept = asked.gain.length - 1; kept >= 0; kept -= 1) {
      if (!asked.replaces[kept]) continue;
      const replaces = [...asked.replaces].fill("", kept);
      const plan = await post("character/level-up", { ...asked, replaces }).catch(refusalOf);
      if (plan.gains) return plan.gains;
    }
    return null;
  }

  /** Only a choice that is not legal stands in the way: anything else can be tried again. @param {Problem[]} problems */
  showRefusal(problems) {
    const { code = "" } = problems[0];
    if (code === "file-changed") reload().catch(refusalOf);
    else fill(this.outcome, problemList(problems, {}));
    this.record.disabled = !["stopped", "cut-off", "cannot-write", "file-changed"].includes(code);
  }

  keepUp() {
    if (this.isSaving) return;
    const now = /** @type {Character | undefined} */ (entryAt("characters", this.who.slug));
    fill(this.notes);
    if (now && now.id === this.who.id) {
      this.tryOut();
    } else if (now?.level === undefined) {
      const why = whyUnreadable(this.who.file)?.message ?? (now ? "" : "They are no longer in it.");
      const message = `${this.who.name} cannot be read from ${this.who.file} just now. ${why}`;
      const hint = "Mend it in your editor. Your choices here are kept.";
      fill(this.notes, problemNote({ severity: "warning", message, hint }, { role: "alert" }));
    } else if (this.isFilled) {
      const mine = [...this.choices.gains.map(({ card }) => card), ...(this.choices.lose ?? [])];
      const [drop, keep] = [() => this.follow(now, { gains: [] }), () => this.follow(now, this.choices)];
      fill(this.notes, clashNote({ mine, drop, keep }));
    } else {
      this.follow(now, this.choices);
    }
    if (this.notes.firstChild) this.record.disabled = true;
  }

  /** Go on from the character as they now stand. @param {Character} who @param {Choices} choices */
  async follow(who, choices) {
    const details = await post("character", { name: who.name }).catch(refusalOf);
    Object.assign(this, { who, choices }, details.deck && { details });
    fill(this.notes);
    this.drawControls();
    this.changed();
    this.rank();
  }

  async save() {
    if (this.isSaving) return;
    this.isSaving = true;
    try {
      const done = await post("character/level-up", { ...this.request, save: true });
      this.close();
      await reload().catch(refusalOf);
      showDone(this.who, done);
    } catch (error) {
      this.showRefusal(problemsOf(error));
    } finally {
      this.isSaving = false;
    }
  }
}
