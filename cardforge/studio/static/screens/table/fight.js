// @ts-nocheck
// A fight, large enough to read across a table. Every button is a move that the server has offered.

import { crest } from "../characters/characters.js";
import { button, drawing, h, sign, signButton } from "../../lib/dom.js";
import { characterNamed } from "./encounter-form.js";
import { ask, dialog } from "../../components/notices.js";
import { pickCard } from "../../components/pickers.js";
import { cardPicture } from "../../components/pictures.js";
import { addressOf, icon, store } from "../../lib/store.js";
import { capital, number } from "../../lib/formatting.js";

const TEN_SIDED = "M50 3L95 40v20L50 97 5 60V40zM50 3L22 62l28 14 28-14zM5 60l17 2M95 60l-17 2M50 76v21";
// With less than this for each, the turns lie on their sides, in several rows.
const LEAST_WIDTH = 188;
const STATES = { up: "Up now", done: "Done" };
const BAND_ICONS = { vanguard: "flag", fumble: "arrow-down" };

const verbOf = (choice) => choice.line.split(" ")[0];
const offered = (fight, verb, who) =>
  fight.choices.find((choice) => verbOf(choice) === verb && (!who || choice.who === who));
const SHORTCUTS = { e: "done", n: "next", u: "undo" };

export function fightShortcut(event, actions) {
  const verb = SHORTCUTS[event.key.toLowerCase()];
  if (
    !verb ||
    event.repeat ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    document.querySelector("dialog")
  )
    return;
  actions.moveBy((fight) => offered(fight, verb));
}

export function fightScreen(fight, actions) {
  const turns = fight.round ? fight.turns : fight.combatants.map(({ name }) => ({ name }));
  const main = (verb, selector, label, key) =>
    button(
      `${selector}.large`,
      [label, h("kbd", { "aria-hidden": "true" }, key)],
      () => actions.moveBy((now) => offered(now, verb)),
      {
        "aria-disabled": !offered(fight, verb),
        "aria-keyshortcuts": key,
        "data-key": verb,
      },
    );
  const isActing = Boolean(offered(fight, "done"));
  const join = offered(fight, "join");
  const end = async () => {
    const warning = h("p", "The order and the piles are not kept. The campaign is not changed either way.");
    if (!fight.round || (await ask("End this fight?", warning, "End the fight"))) actions.end();
  };
  const fillScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return [
    h(
      ".fight-head",
      h(".round", h("span", fight.encounter), h("h1", fight.round ? `Round ${fight.round}` : "Shuffled")),
      h("p.prompt", { role: "status" }, fight.prompt),
      h(
        ".row",
        main("undo", "", "Undo", "U"),
        fight.round > 0 && main("done", isActing ? ".gold" : "", "End turn", "E"),
        main("next", isActing ? "" : ".gold", fight.round ? "Next round" : "Draw", "N"),
      ),
    ),
    h(
      turns.length * LEAST_WIDTH > innerWidth ? "ol.order.crowded" : "ol.order",
      { "aria-label": "The order", "--turns": turns.length },
      turns.map((turn, index) => turnPanel(fight, turn, index, actions)),
    ),
    h(
      ".fight-foot",
      h("p.log", { role: "log" }, fight.log.join(" ")),
      join &&
        button(".quiet", [sign("plus"), join.label], () => choose(join, actions), { "data-key": "join" }),
      h("a.button.quiet", { href: addressOf("compare", fight.encounter) }, icon("scales"), "Compare systems"),
      document.fullscreenEnabled &&
        button(".quiet", [sign("expand"), "Full screen"], fillScreen, { "data-key": "screen" }),
      button(".quiet", [sign("close"), "End fight"], end, { "data-key": "end" }),
    ),
  ];
}

function turnPanel(fight, turn, index, actions) {
  const who = fight.combatants.find(({ name }) => name === turn.name);
  const tags = [
    BAND_ICONS[turn.band] && h(`span.tag.${turn.band}`, icon(BAND_ICONS[turn.band]), capital(turn.band)),
    turn.cards?.length > 1 && h("span.tag", icon("star"), `Chain of ${turn.cards.length}`),
    turn.tied && h("span.tag", "Tied"),
    !turn.extra && who.held && h("span.tag", icon("lock"), "Held"),
    !turn.extra &&
      who.conditions?.map(({ name, until }) => h("span.tag.condition", { title: `Until ${until}` }, name)),
  ];
  return h(
    `li.turn.${turn.state ?? "ready"}`,
    {
      "data-kind": who.role,
      "aria-label": turn.name,
      "aria-current": turn.state === "up" ? "step" : null,
      "--index": index,
    },
    h(
      ".turn-head",
      turn.place && [
        h("span.place", STATES[turn.state] ?? ordinal(turn.place)),
        h("b.total", number(turn.total)),
      ],
      h("h2", turn.name, who.count > 1 && h("small", ` ×${who.count}`)),
    ),
    showing(turn, who),
    h(".tags", tags),
    turn.note && h("p.note", turn.note),
    !turn.extra && [
      h(
        "p.hint.pile",
        who.pile === undefined ? capital(who.status) : `${who.pile} in the pile · ${who.discards} discarded`,
      ),
      turnButtons(fight, who, actions),
    ],
  );
}

function ordinal(place) {
  const ending = { one: "st", two: "nd", few: "rd" }[
    new Intl.PluralRules("en", { type: "ordinal" }).select(place)
  ];
  return `${place}${ending ?? "th"}`;
}

function showing(turn, who) {
  if (turn.cards?.length) {
    const cards = turn.cards.map((card, index) => h("", { "--link": index }, cardPicture(card, 300)));
    const enlarge = () =>
      dialog(
        ".enlarged",
        turn.name,
        h(
          ".row",
          turn.cards.map((card) => cardPicture(card, 360)),
        ),
      );
    const attributes = {
      type: "button",
      onclick: enlarge,
      title: "Enlarge",
      "data-key": `cards:${turn.name}`,
    };
    return h("button.chain", { "--links": turn.cards.length, ...attributes }, cards);
  }
  if (!turn.extra && who.role !== "minion") {
    return h(
      ".chain",
      { "--links": 1 },
      h(
        "",
        { "--link": 0 },
        cardPicture({ name: "Face down", picture: store.campaign.backs[who.role] }, 300),
      ),
    );
  }
  const emblem = turn.extra ? icon("cycle") : h(".die", drawing(TEN_SIDED, 100, "facets"), icon("goblin"));
  return h(".chain.token", emblem, turn.detail && h("p", turn.extra ? capital(turn.detail) : turn.detail));
}

function turnButtons(fight, who, actions) {
  const own = fight.choices.filter((choice) => choice.who === who.name);
  const hold = offered(fight, "hold", who.name) ?? offered(fight, "release", who.name);
  const condition = offered(fight, "add", who.name);
  const others = own.filter((choice) => choice !== hold && choice !== condition);
  const key = (name) => ({ "data-key": `${name}:${who.name}` });
  const more = () => {
    const option = (choice) =>
      button("", choice.label, () => {
        box.close();
        choose(choice, actions);
      });
    const box = dialog(".narrow", who.name, h(".stack.tight", others.map(option)));
  };
  return h(
    ".turn-buttons",
    hold &&
      button(".small", who.will_hold ? "Holding" : "Hold", () => choose(hold, actions), {
        "aria-pressed": who.will_hold,
        title: fight.holding_rule,
        ...key("hold"),
      }),
    condition &&
      button(".small", "Condition", () => choose(condition, actions), {
        title: condition.label,
        ...key("add"),
      }),
    others.length > 0 && signButton("more", `More for ${who.name}`, more, key("more")),
  );
}

async function choose(choice, actions) {
  if (!choice.asks) return actions.move(choice.line);
  const title = choice.who ? `${choice.label}: ${choice.who}` : choice.label;
  const answer = await (["card", "condition"].includes(choice.asks)
    ? pickCard(title, choice.options)
    : pickWord(title, choice));
  return answer && actions.move(`${choice.line} ${answer}`);
}

function pickWord(title, { asks, options }) {
  return new Promise((resolve) => {
    const face = (word) => (asks === "character" ? [crest(characterNamed(word)), word] : word);
    const box = dialog(
      "",
      title,
      h(
        ".row",
        options.map((word) => button(".large", face(word), () => box.close(word))),
      ),
    );
    box.addEventListener("close", () => resolve(box.returnValue));
  });
}
