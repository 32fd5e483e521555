// A fight, large enough to read across a table. Every button is a move that the server has offered.

import { dialog, problemNote } from "../../components/notices.js";
import { button, h, sign, signButton } from "../../lib/dom.js";
import { capital } from "../../lib/formatting.js";
import { addressOf, icon } from "../../lib/store.js";
import { endFight, lastingWords } from "./ending.js";
import { bringIn, choose } from "./moves.js";
import { orderList } from "./turns.js";

/** @import { Entry } from "./entry.js" */
/** @import { Actions, Answer, Choice, Combatant, Fight } from "./types.js" */

/** @type {Record<string, string>} */
const SHORTCUTS = { e: "done", n: "next", u: "undo" };

const verbOf = (/** @type {Choice} */ choice) => choice.line.split(" ")[0];
/** @param {Fight} fight @param {string} verb @param {string} [who] */
const offered = (fight, verb, who) =>
  fight.choices.find((choice) => verbOf(choice) === verb && (!who || choice.who === who));

/** @param {KeyboardEvent} event @param {Actions} actions */
export function fightShortcut(event, actions) {
  const verb = SHORTCUTS[event.key.toLowerCase()];
  const isPlain = !(event.repeat || event.ctrlKey || event.metaKey || event.altKey);
  if (!verb || !isPlain || document.querySelector("dialog")) return;
  event.preventDefault();
  actions.moveBy((fight) => offered(fight, verb));
}

export const toggleFullScreen = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

/** @param {Answer} answer @param {Fight} fight @param {Actions} actions @param {Entry} entry */
export function fightScreen({ unkept = [], revealed = [] }, fight, actions, entry) {
  /** @param {string} verb @param {string} selector @param {string} label @param {string} key */
  const main = (verb, selector, label, key) =>
    button(
      `${selector}.large`,
      [label, h("kbd", { "aria-hidden": "true" }, key)],
      () => actions.moveBy((now) => offered(now, verb)),
      { "aria-disabled": !offered(fight, verb), "aria-keyshortcuts": key, "data-key": verb },
    );
  /** On a narrow screen only its sign shows. @param {Node} mark @param {string} label @param {() => unknown} run */
  const lesser = (mark, label, run) =>
    button(".quiet", [mark, h("span", label)], run, { title: label, "data-key": label });
  const isEntering = fight.awaited.length > 0;
  const isActing = Boolean(offered(fight, "done"));
  const join = offered(fight, "join");
  const warnings = unkept.map(({ message }) =>
    problemNote({
      severity: "warning",
      message: "This fight lasts only while the studio runs.",
      hint: message,
    }),
  );
  const compare = { href: addressOf("compare", fight.encounter), title: "Compare systems" };
  return [
    h(
      ".fight-head",
      h(".round", h("span", fight.encounter), h("h1", fight.round ? `Round ${fight.round}` : "Shuffled")),
      h("p.prompt", { role: "status" }, fight.prompt),
      h(
        ".row",
        main("undo", "", "Undo", "U"),
        fight.round > 0 && main("done", isActing ? ".gold" : "", "End turn", "E"),
        main("next", isActing || isEntering ? "" : ".gold", fight.round ? "Next round" : "Draw", "N"),
      ),
    ),
    offerList(fight, actions),
    h(
      ".field-of-play",
      warnings,
      !fight.round && fight.notes.map((note) => h("p.hint.aside", note)),
      isEntering
        ? entry.board(fight)
        : orderList(fight, (who) => [
            who.instructions?.map((text) => h("p.instruction", text)),
            who.side !== "party" && revealButton(who, revealed, actions),
            h("p.hint.pile", pileWords(who)),
            turnButtons(fight, who, actions),
          ]),
    ),
    h(
      ".fight-foot",
      h("p.log", { role: "log" }, fight.log.join(" ")),
      fight.lasting.length > 0 &&
        h("p.hint.lasting", `Lasting so far: ${fight.lasting.map(lastingWords).join(". ")}.`),
      !isEntering && fight.combatants.some(({ real }) => real) && entry.forNextRound(),
      lesser(sign("plus"), "Bring in", () => bringIn(join?.options ?? [], actions.asNow())),
      lesser(sign("screen"), "Players’ screen", () =>
        open(addressOf("players"), "players", "popup,width=1280,height=720"),
      ),
      h("a.button.quiet", compare, icon("scales"), h("span", "Compare systems")),
      document.fullscreenEnabled && lesser(sign("expand"), "Full screen", toggleFullScreen),
      lesser(sign("close"), "End fight", () => endFight(fight, actions.asNow())),
    ),
  ];
}

/** @param {Combatant} who */
const pileWords = ({ pile, discards, top = [], status = "" }) =>
  pile === undefined
    ? capital(status.split(",")[0])
    : `${pile} in the pile · ${discards} discarded${top.length ? ` · on top: ${top.join(", ")}` : ""}`;

/** @param {Fight} fight @param {Combatant} who @param {Actions} actions */
function turnButtons(fight, who, actions) {
  const own = fight.choices.filter((choice) => choice.who === who.name);
  const hold = offered(fight, "hold", who.name) ?? offered(fight, "release", who.name);
  const condition = offered(fight, "add", who.name);
  const others = own.filter((choice) => choice !== hold && choice !== condition && !choice.card);
  const key = (/** @type {string} */ name) => ({ "data-key": `${name}:${who.name}` });
  const more = () => {
    const asSeen = actions.asNow();
    const option = (/** @type {Choice} */ choice) =>
      button(verbOf(choice) === "remove" ? ".danger" : "", choice.label, () => {
        box.close();
        choose(choice, asSeen);
      });
    const box = dialog(".narrow", who.name, h(".moves", others.map(option)));
  };
  const holding = { "aria-pressed": who.will_hold, title: fight.holding_rule, ...key("hold") };
  return h(
    ".turn-buttons",
    hold && button(".small", who.will_hold ? "Holding" : "Hold", () => choose(hold, actions), holding),
    condition &&
      button(".small", "Condition", () => choose(condition, actions), {
        title: condition.label,
        ...key("add"),
      }),
    others.length > 0 && signButton("more", `More for ${who.name}`, more, key("more")),
  );
}

/** What the cards showing offer, each with the one or two ways to apply it. @param {Fight} fight @param {Actions} actions */
function offerList(fight, actions) {
  /** @type {Map<string, Choice[]>} */
  const offers = new Map();
  for (const choice of fight.choices.filter(({ card }) => card)) {
    const key = choice.who + choice.line.replace(/ to$/, "");
    offers.set(key, [...(offers.get(key) ?? []), choice]);
  }
  const lines = [...offers.values()].map((ways) => {
    const [{ who, card, text }] = ways;
    const buttons = ways.map((way) =>
      button(".small", way.asks ? `${way.label}…` : way.label, () => choose(way, actions), {
        "data-key": way.line,
      }),
    );
    return h(
      "li",
      { "aria-label": `${who}’s ${card}` },
      h("p", h("b", `${who}’s ${card}`), " ", text),
      buttons,
    );
  });
  return lines.length > 0 && h("ul.offered", { "aria-label": "Offered effects" }, lines);
}

/** @param {Combatant} who @param {string[]} revealed @param {Actions} actions */
function revealButton({ name }, revealed, actions) {
  const isShown = revealed.includes(name);
  const title = `${name} is ${isShown ? "shown on" : "hidden from"} the players’ screen`;
  const toggle = () => actions.send("reveal", { name, shown: !isShown });
  return button(
    `.small.reveal${isShown ? "" : ".dashed"}`,
    [sign("eye"), isShown ? "Hide" : "Reveal"],
    toggle,
    {
      title,
      "data-key": `reveal:${name}`,
    },
  );
}
