// @ts-nocheck
// Changing a deck: the legal choices with the odds of each, then printing what changed.

import { spreadChart } from "../../components/charts.js";
import { button, fill, h, sign, signButton } from "../../lib/dom.js";
import { Form } from "../../components/form.js";
import { dialog, problemList } from "../../components/notices.js";
import { pickCard } from "../../components/pickers.js";
import { cardPicture } from "../../components/pictures.js";
import { printPicked } from "../print/print.js";
import { oneAtATime, post, problemsOf } from "../../lib/server.js";
import { reload, store } from "../../lib/store.js";
import { percent, points } from "../../lib/formatting.js";

export function levelUp(who, details) {
  const values = { level: String(who.level + 1), agility: String(who.agility) };
  // Each has a card's name and the starter chosen for it, or "" to leave that to the rules.
  const gains = [];
  const gainList = h(".stack");
  const outcome = h(".outcome", { "aria-live": "polite" });
  const record = button(".gold", "Record it", save, { disabled: true });

  const request = () => ({
    id: who.id,
    level: values.level === String(who.level) ? "" : values.level,
    agility: values.agility === String(who.agility) ? "" : values.agility,
    lose: values.lose,
    gain: gains.map((gain) => gain.card),
    replaces: gains.map((gain) => gain.replaces),
  });

  const tryOut = oneAtATime(async () => {
    record.disabled = true;
    const asked = request();
    if (!asked.level && !asked.agility && !asked.lose && !gains.length) {
      drawGains([]);
      fill(outcome, h("p.hint", "Raise the level or Agility, or gain or lose a card."));
      return;
    }
    try {
      const plan = await post("character/level-up", asked);
      drawGains(plan.gains);
      fill(outcome, outcomeOf(plan));
      record.disabled = false;
    } catch (error) {
      drawGains([]);
      fill(outcome, problemList(problemsOf(error), {}));
    }
  });

  function drawGains(advice) {
    const remove = (gain) => {
      gains.splice(gains.indexOf(gain), 1);
      tryOut();
    };
    fill(
      gainList,
      gains.map((gain, index) => gainPanel(gain, index, advice[index], tryOut, () => remove(gain))),
    );
  }

  async function gainCard() {
    const card = await pickCard(`What does ${who.name} gain?`, details.may_gain);
    if (!card) return;
    gains.push({ card, replaces: "" });
    tryOut();
  }

  async function save() {
    record.disabled = true;
    try {
      const done = await post("character/level-up", { ...request(), save: true });
      await reload();
      box.close();
      showDone(who, done);
    } catch (error) {
      fill(outcome, problemList(problemsOf(error), {}));
    }
  }

  const form = new Form(values, (key) => {
    // Another Agility, or a card lost, changes which starters there are to choose from.
    if (key !== "level") for (const gain of gains) gain.replaces = "";
    tryOut();
  });
  const choices = h(
    ".stack",
    h(
      ".pair",
      form.number("level", "Level", { hint: `Keep it at ${who.level} for loot or a wound.` }),
      form.number("agility", "Agility"),
    ),
    gainList,
    button(".dashed", [sign("plus"), "Gain a card"], gainCard, { autofocus: "" }),
    details.may_lose.length > 0 &&
      form.chips(
        "lose",
        "Lose a card",
        details.may_lose.map((name) => [name, name]),
      ),
  );
  const box = dialog(".wide", `Level up ${who.name}`, h(".level-up", choices, outcome), [
    button("", "Cancel", () => box.close()),
    record,
  ]);
  box.querySelector("[autofocus]").focus();
  tryOut();
}

function gainPanel(gain, index, advice, changed, remove) {
  const card = store.campaign.cards.find(({ name }) => name === gain.card);
  const choices = advice?.card === gain.card ? advice.choices : [];
  const rows = choices.map((choice) => {
    const onchange = () => {
      gain.replaces = String(choice.replaces);
      changed();
    };
    const checked = choice.replaces === advice.replaces;
    const input = h("input", {
      type: "radio",
      name: `gain-${index}`,
      checked,
      onchange,
      "data-key": `${index}:${choice.replaces}`,
    });
    const odds = (share, isBest) =>
      h(
        isBest ? "span.odds-of.best" : "span.odds-of",
        isBest && h("em", "best"),
        share === null ? "n/a" : percent(share, 1),
      );
    const words = choice.replaces === "none" ? "Nothing" : `Starter ${choice.replaces}`;
    return h(
      "label",
      input,
      h("span", words),
      odds(choice.today, choice.best_today),
      odds(choice.planned, choice.best_planned),
    );
  });
  const heads = h(
    ".heads",
    h("span", "Replaces"),
    h("span", "Today"),
    h("span", `At Agility ${advice?.planned_agility}`),
  );
  return h(
    "section.gain",
    card && cardPicture(card),
    h(
      "",
      h(".label-row", h("h3", gain.card), signButton("close", `Do not gain ${gain.card}`, remove)),
      rows.length > 0
        ? [
            h(
              ".replacing",
              { role: "radiogroup", "aria-label": `What ${gain.card} replaces` },
              heads,
              h(".rows", rows),
            ),
            h("p.hint", "The chance of beating a plain deck."),
          ]
        : advice && h("p.hint", "It is added, and replaces nothing."),
    ),
  );
}

function swap({ add, remove }) {
  const pile = (title, cards, selector) =>
    cards.length > 0 &&
    h(
      `.swap${selector}`,
      h("h3", title),
      h(
        ".row",
        cards.map((card) => cardPicture(card, 180)),
      ),
    );
  const piles = [pile("Put in", add, ".gained"), pile("Take out", remove, ".lost")];
  return piles.some(Boolean) ? h(".swaps", piles) : h("p.hint", "No card goes in or comes out.");
}

function outcomeOf(plan) {
  const { before, after } = plan;
  if (!before || !after) return swap(plan);
  // Taken between the figures as they are shown, so that the sum on screen is right.
  const change = after.before.toFixed(3) - before.before.toFixed(3);
  return [
    h(
      ".figures",
      h(
        ".figure",
        h("b", h("s", percent(before.before, 1)), sign("forward"), percent(after.before, 1)),
        h("span", `beats a plain deck (${points(change)})`),
      ),
      h(".figure", h("b", after.plays_like), h("span", "plays like")),
    ),
    spreadChart(after.spread, before.spread),
    swap(plan),
  ];
}

function showDone(who, done) {
  const title =
    done.level > who.level ? `${who.name} is level ${done.level}` : `${who.name}’s deck has changed`;
  const box = dialog(".medium.leveled", title, swap(done), [
    button("", "Done", () => box.close()),
    done.to_print &&
      button(".gold", [sign("print"), "Print what changed"], () => printPicked(done.to_print), {
        autofocus: "",
      }),
  ]);
}
