// The encounters to choose from.

import { Form } from "../../components/form.js";
import { ask, dialog, emptyState, problemList } from "../../components/notices.js";
import { cardPicture } from "../../components/pictures.js";
import { button, h, newId, sign, signButton } from "../../lib/dom.js";
import { counted } from "../../lib/formatting.js";
import { addressOf, icon, kept, problemsIn, store } from "../../lib/store.js";
import { crest, roleOf } from "../characters/characters.js";
import { printPicked } from "../print/print.js";
import { editHouseRules } from "../settings.js";
import { characterNamed, editEncounter, fieldedIn } from "./encounter-form.js";

import { asFoe } from "./moves.js";

/** @import { Entry, Fields } from "../../lib/types.js" */
/** @import { Actions, Left } from "./types.js" */

/** @param {Left} left */
const whereLeft = ({ encounter, round }) =>
  `${encounter} was left${round ? ` in round ${round}` : ""} when the studio stopped.`;

/** @param {Left | null} left @param {Actions} actions */
export function encounters(left, actions) {
  const { encounters: all, characters } = store.campaign;
  const add = button(".gold", [sign("plus"), "New encounter"], () => editEncounter(null), {
    "data-key": "new",
  });
  const rules = button("", "House rules", editHouseRules, { "data-key": "rules" });
  /** @param {string} title @param {string} goOn */
  const mayForget = async (title, goOn) =>
    !left || ask(title, h("p", `${whereLeft(left)} Its order and piles would be forgotten.`), goOn);
  const forget = async () => (await mayForget("Forget that fight?", "Forget it")) && actions.end();
  const start = async (/** @type {Fields} */ fight) =>
    (await mayForget("Start another fight?", "Start it")) && actions.send("start", fight);
  const meet = button("", "Quick fight", () => quickFight(start), { "data-key": "quick" });
  const level = h("a.button", { href: addressOf("level-party") }, "Level up the party");
  const note =
    left &&
    h(
      ".problem.warning.clash",
      icon("hourglass"),
      h("", h("p", whereLeft(left))),
      button(".small", "Forget it", forget),
      button(".small", "Take it up again", actions.resume),
    );
  if (!all.length && !characters.length) {
    const link = h("a.button.gold", { href: addressOf("characters") }, "Add characters");
    const text = "Add the party and their foes first, then bring them together here.";
    return [note, emptyState("crossed-swords", "A fight needs fighters", text, link, rules)];
  }
  if (!all.length) {
    const text = "Choose who meets whom, and the table draws for them round by round.";
    return [note, emptyState("crossed-swords", "No encounters yet", text, add, meet, rules)];
  }
  const hint = h("p.hint", "Run one with the decks, or see how it would go in all six systems.");
  const panels = all.map((entry) => encounterPanel(entry, start));
  return [
    h(".page-head", h(".titles", h("h1", "Encounters"), hint), level, rules, meet, add),
    note,
    h(".encounters", panels),
  ];
}

/** @param {Fields[]} combatants */
function faceDown(combatants) {
  const roles = combatants.map((item) => roleOf(characterNamed(item.name)));
  const backs = roles.map((role) => (role === "player" ? "player" : "villain")).sort();
  const shown = backs.length > 6 ? [...backs.slice(0, 3), ...backs.slice(-3)] : backs;
  const cards = shown.map((back, index) => {
    const picture = cardPicture({ name: "", picture: store.campaign.backs[back] });
    return h("", { "--turn": index - (shown.length - 1) / 2 }, picture);
  });
  return h(".face-down", cards);
}

/** Who holds real cards in a fight of these people. The last choice is remembered.
 * @param {string[]} names @param {string} key */
function realChoice(names, key) {
  const memory = kept("localStorage", "real-cards");
  const form = new Form({ ...memory.read() }, () => memory.write(form.values));
  const groups = [
    ["", "Nobody"],
    ["party", "The party"],
    ["all", "Everyone"],
    ["some", "Some of them"],
  ];
  const element = h(
    ".stack",
    form.select("group", "Real cards", groups),
    form.chips(
      "names",
      "",
      names.map((name) => [name, name]),
    ),
  );
  element.querySelector("select")?.setAttribute("data-key", `real:${key}`);
  form.follow(() => form.show("names", form.values.group === "some"));
  /** @returns {string[]} */
  const chosen = () =>
    form.values.group === "some"
      ? names.filter((name) => form.values.names?.includes(name))
      : [form.values.group ?? []].flat();
  return { element, chosen };
}

/** The party against foes who are only typed. @param {(fight: Fields) => unknown} start */
function quickFight(start) {
  const form = new Form({});
  const party = store.campaign.characters.filter(({ role, retired }) => role === "player" && !retired);
  const real = realChoice(
    party.map(({ name }) => name),
    "quick",
  );
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const foes = String(form.values.foes ?? "")
      .split(",")
      .map((foe) => foe.trim())
      .filter(Boolean);
    if (!foes.length) return;
    box.close();
    start({ foes: foes.map(asFoe), real: real.chosen() });
  };
  const hint = "Names and bonuses, with commas between. They roll as minions do, and are not saved.";
  const foes = form.text("foes", "The party meets", { placeholder: "Ogre +2, Wolves +4", hint });
  const element = h("form.stack", { id: newId(), onsubmit }, foes, real.element);
  const run = h("button.button.gold", { type: "submit", form: element.id }, "Run the fight");
  const box = dialog("", "Quick fight", element, run);
}

/** @param {Entry} entry @param {(fight: Fields) => unknown} start */
function encounterPanel(entry, start) {
  const combatants = fieldedIn(entry.fields);
  const problems = problemsIn("encounters", entry.slug);
  /** @type {Map<string, HTMLElement[]>} */
  const sides = new Map();
  for (const item of combatants) {
    const who = characterNamed(item.name);
    const side = String(item.side ?? who?.side ?? "").toLowerCase();
    const count = item.count ?? who?.count;
    const label = h("span", String(item.as ?? item.name), count > 1 && h("small", ` × ${count}`));
    sides.set(side, [...(sides.get(side) ?? []), h("li", crest(who), label)]);
  }
  const columns = [...sides].map(([side, lines]) => h("", h("h3", side || "Unknown"), h("ul", lines)));
  const real = realChoice(
    combatants.map((item) => String(item.as ?? item.name)),
    entry.slug,
  );
  const run = () => start({ encounter: entry.name, real: real.chosen() });
  const key = { "data-key": `edit:${entry.slug}` };
  return h(
    "section.panel.encounter",
    { "aria-label": entry.slug },
    faceDown(combatants),
    h(
      ".label-row",
      h("", h("h2", entry.slug), h("p.hint", counted(combatants.length, "combatant"))),
      signButton("print", `Print the kit for ${entry.slug}`, () =>
        printPicked({ source: "kit", encounter: entry.name }),
      ),
      signButton("edit", `Edit ${entry.slug}`, () => editEncounter(entry), key),
    ),
    h(".sides", columns),
    problems.length > 0 && problemList(problems),
    real.element,
    h(
      ".row",
      button(".gold", [icon("crossed-swords"), "Run the fight"], run),
      h("a.button", { href: addressOf("compare", entry.name) }, icon("scales"), "Compare systems"),
    ),
  );
}
