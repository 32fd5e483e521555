// @ts-nocheck
// The table: the fight under way or, with none, the encounters to choose from.

import { crest, roleOf } from "../characters/characters.js";
import { button, fill, h, sign, signButton } from "../../lib/dom.js";
import { characterNamed, combatantsOf, editEncounter } from "./encounter-form.js";
import { fightScreen, fightShortcut } from "./fight.js";
import { emptyState, explain, problemList } from "../../components/notices.js";
import { cardPicture } from "../../components/pictures.js";
import { get, oneAtATime, post } from "../../lib/server.js";
import { addressOf, icon, kept, problemsIn, store } from "../../lib/store.js";
import { counted } from "../../lib/formatting.js";

export function table({ root, on, signal }) {
  // The server keeps the fight. This copy of its moves is for when the studio has been stopped meanwhile.
  const memory = kept("localStorage", "fight");
  let fight;
  let moves = Promise.resolve();

  function take(answer) {
    store.fightVersion = answer.version;
    const isNewRound = answer.fight?.round > fight?.round;
    fight = answer.fight;
    if (fight)
      memory.write({
        encounter: fight.encounter,
        seed: String(fight.seed),
        lines: fight.lines,
        round: fight.round,
      });
    if (signal.aborted) return;
    root.classList.toggle("fighting", Boolean(fight));
    root.classList.toggle("dealing", isNewRound);
    fill(root, fight ? fightScreen(fight, actions) : encounters(memory, start));
    root.querySelector(".turn.up .turn-head")?.scrollIntoView({ block: "nearest" });
  }

  const look = oneAtATime(() => get("fight").then(take, () => {}));

  /** In turn, so that quick presses each count, and each is made on the fight as the last one left it. */
  function send(address, body) {
    const go = async () => {
      const said = typeof body === "function" ? body() : body;
      if (said) take(await post(`fight/${address}`, { ...said, seen: store.fightVersion }));
    };
    moves = moves.then(go).catch((error) => {
      explain(error);
      return look();
    });
    return moves;
  }

  const start = (body) => send("start", body);
  const actions = {
    move: (line) => send("move", { line }),
    /** `choose` picks a move once those before it have been made. */
    moveBy: (choose) => send("move", () => fight && choose(fight) && { line: choose(fight).line }),
    end: () => {
      memory.write(null);
      return send("end", {});
    },
  };

  look();
  on("fight", () => (moves = moves.then(look)));
  on("campaign", () => (moves = moves.then(look)));
  on("problems", () => fight === null && fill(root, encounters(memory, start)));
  on("resize", () => fight && fill(root, fightScreen(fight, actions)), window);
  on("keydown", (event) => fight && fightShortcut(event, actions), window);
}

function encounters(memory, start) {
  const { encounters: all, characters } = store.campaign;
  const add = button(".gold", [sign("plus"), "New encounter"], () => editEncounter(null), {
    "data-key": "new",
  });
  if (!all.length && !characters.length) {
    const link = h("a.button.gold", { href: addressOf("characters") }, "Add characters");
    return emptyState(
      "crossed-swords",
      "A fight needs fighters",
      "Add the party and their foes first, then bring them together here.",
      link,
    );
  }
  if (!all.length) {
    return emptyState(
      "crossed-swords",
      "No encounters yet",
      "Choose who meets whom, and the table draws for them round by round.",
      add,
    );
  }
  return [
    h(
      ".page-head",
      h(
        ".titles",
        h("h1", "Encounters"),
        h("p.hint", "Run one with the decks, or see how it would go in all six systems."),
      ),
      add,
    ),
    unfinished(memory, start),
    h(
      ".encounters",
      all.map((entry) => encounterPanel(entry, start)),
    ),
  ];
}

function unfinished(memory, start) {
  const earlier = memory.read();
  if (!earlier?.round) return null;
  const forget = () => {
    memory.write(null);
    note.remove();
  };
  const words = h("p", `${earlier.encounter} was left in round ${earlier.round} when the studio stopped.`);
  const note = h(
    ".problem.warning.clash",
    icon("hourglass"),
    h("", words),
    button(".small", "Forget it", forget),
    button(".small", "Take it up again", () => start(earlier)),
  );
  return note;
}

function faceDown(combatants) {
  const roles = combatants.map((item) => roleOf(characterNamed(item.name)));
  const backs = roles.map((role) => (role === "player" ? "player" : "villain")).sort();
  const shown = backs.length > 6 ? [...backs.slice(0, 3), ...backs.slice(-3)] : backs;
  const card = (back, index) =>
    h(
      "",
      { "--turn": index - (shown.length - 1) / 2 },
      cardPicture({ name: "", picture: store.campaign.backs[back] }),
    );
  return h(".face-down", shown.map(card));
}

function encounterPanel(entry, start) {
  const combatants = combatantsOf(entry.fields);
  const problems = problemsIn("encounters", entry.slug);
  const sides = new Map();
  for (const item of combatants) {
    const who = characterNamed(item.name);
    const side = String(item.side ?? who?.side ?? "").toLowerCase();
    const count = item.count ?? who?.count;
    const line = h(
      "li",
      crest(who),
      h("span", String(item.as ?? item.name), count > 1 && h("small", ` × ${count}`)),
    );
    sides.set(side, [...(sides.get(side) ?? []), line]);
  }
  const columns = [...sides].map(([side, lines]) => h("", h("h3", side || "Unknown"), h("ul", lines)));
  return h(
    "section.panel.encounter",
    { "aria-label": entry.slug },
    faceDown(combatants),
    h(
      ".label-row",
      h("", h("h2", entry.slug), h("p.hint", counted(combatants.length, "combatant"))),
      signButton("edit", `Edit ${entry.slug}`, () => editEncounter(entry), {
        "data-key": `edit:${entry.slug}`,
      }),
    ),
    h(".sides", columns),
    problems.length > 0 && problemList(problems),
    h(
      ".row",
      button(".gold", [icon("crossed-swords"), "Run the fight"], () => start({ encounter: entry.name })),
      h("a.button", { href: addressOf("compare", entry.name) }, icon("scales"), "Compare systems"),
    ),
  );
}
