// What to print and how, and the request that it comes to.

import { cardsField } from "../../components/list-fields.js";
import { lightened, lightTwin } from "../../components/look-fields.js";
import { h } from "../../lib/dom.js";
import { capital } from "../../lib/formatting.js";
import { builtInChoices, kindChoices } from "../../lib/kinds.js";
import { store } from "../../lib/store.js";

/** @import { Form } from "../../components/form.js" */
/** @import { Fields } from "../../lib/types.js" */

const JOBS = [
  ["cards", "Cards"],
  ["tables", "Tables"],
  ["boxes", "Boxes"],
  ["export", "Export"],
];
const SOURCES = [
  ["decks", "Characters’ decks"],
  ["needed", "What the boxes need"],
  ["kit", "An encounter’s kit"],
  ["chosen", "Cards that I choose"],
  ["kinds", "Cards of a kind"],
  ["own", "All of my own cards"],
  ["library", "The whole library"],
  ["plain", "A plain deck of starters"],
  ["blanks", "Blank cards to write on"],
];
export const EXPORTS = [
  ["png", "Pictures (PNG)"],
  ["png tgc", "The Game Crafter"],
  ["png mpc", "MakePlayingCards"],
  ["tts", "Tabletop Simulator"],
  ["foundry", "Foundry VTT"],
  ["roll20", "Roll20"],
];
const FILLS = [
  ["", "Nothing"],
  ["conditions", "Spare conditions"],
  ["blank", "Blank cards"],
];
/** @type {Record<string, string>} */
const WORDS = {
  duplex: "Both sides",
  fronts: "Fronts only",
  fold: "Fold and glue",
  single: "One card a page",
  "low-ink": "Low ink",
  long: "Long edge",
  short: "Short edge",
};
/** The options that each job takes. Cards take all that there are. @type {Record<string, string[]>} */
const OPTIONS = {
  tables: ["theme", "paper"],
  boxes: ["theme", "paper", "size"],
  export: ["theme", "size", "owner"],
};
/** @param {string} job */
const optionsOf = (job) => OPTIONS[job] ?? Object.keys(store.campaign.print.options);
const IN_SIGHT = ["theme", "paper", "size", "layout", "owner"];
// Choices that change which controls there are.
export const RESHAPING = ["job", "source", "cards", "characters", "export", "theme"];

const deckOwners = () => store.campaign.characters.filter((who) => who.role !== "minion");
export const hasDecks = () => deckOwners().length > 0;

/** Only the options that differ from the campaign's own are sent. @param {Fields} wish */
export function requestFor(wish) {
  const { defaults } = store.campaign.print;
  const changed = optionsOf(wish.job).filter((key) => key in wish && wish[key] !== defaults[key]);
  const options = Object.fromEntries(changed.map((key) => [key, wish[key]]));
  const characters = (wish.characters ?? []).filter((/** @type {string} */ name) =>
    deckOwners().some((who) => who.name === name),
  );
  if (wish.job === "tables") return { options, systems: wish.systems };
  if (wish.job === "boxes") {
    const { sleeves, spare, thickness } = wish;
    return { options, characters, kinds: wish.kinds, sleeves, spare, thickness };
  }
  /** @type {Record<string, Fields>} */
  const picks = {
    decks: { characters, since: wish.since },
    chosen: { characters, cards: wish.cards },
    needed: { characters, needed: true, encounter: wish.encounter },
    kit: { encounter: wish.encounter ?? store.campaign.encounters[0]?.name },
    kinds: { characters, kinds: wish.kinds ?? kindChoices().map(([name]) => name) },
    own: { own_cards: true },
    library: { library: true },
    plain: { agility: wish.agility ?? "0" },
    blanks: { blanks: wish.blanks },
  };
  const [kind, profile] = wish.job === "export" ? (wish.export ?? EXPORTS[0][0]).split(" ") : [];
  return {
    options,
    kind,
    profile,
    home: wish[`${kind}_home`],
    copies: wish.copies,
    start_at: wish.start_at,
    fill: wish.fill,
    ...picks[wish.source],
  };
}

/** What is still to be chosen, if anything. @param {Fields} wish */
export function lacking(wish) {
  if (wish.job === "tables" || (wish.job === "boxes" && wish.kinds)) return "";
  if (wish.job === "boxes" || ["decks", "needed"].includes(wish.source))
    return hasDecks() ? "" : "Add a character, and their deck can be printed.";
  if (wish.source === "kit" && !store.campaign.encounters.length) return "Put an encounter together first.";
  if (wish.source === "kinds" && !kindChoices().length) return "Make a kind of card first, under Cards.";
  if (wish.source === "chosen" && !wish.cards) return "Add a card to the list.";
  return wish.source === "blanks" && !wish.blanks ? "Tick a type of card." : "";
}

/** @param {string} choice */
function wordsFor(choice) {
  const fronts = lightened(choice);
  return fronts ? `${capital(fronts)}, with light backs` : (WORDS[choice] ?? capital(choice));
}

/** @param {string} key @param {unknown} usual "" where each deck has its own. */
const named = (key, usual) => [
  ...(usual === "" ? [["", "As each deck is"]] : []),
  ...store.campaign.print.choices[key].map((choice) => [choice, wordsFor(choice)]),
];

/** `usual` is what holds while the form has no value for it.
 * @param {Form} form @param {string} key @param {any} usual */
export function optionControl(form, key, usual) {
  const { choices, options } = store.campaign.print;
  const { label, kind, help } = options[key];
  if (kind === "switch") return form.tick(key, label, { off: false, fallback: usual });
  if (choices[key]) return form.select(key, label, named(key, usual));
  return form.text(key, label, { hint: kind !== "length" && `${help}.`, placeholder: usual });
}

/** @param {Form} form @param {HTMLElement} more */
export function printControls(form, more) {
  const { job } = form.values;
  const { defaults, options, systems } = store.campaign.print;
  /** @param {string} key */
  const control = (key) => optionsOf(job).includes(key) && optionControl(form, key, defaults[key]);
  const finer = Object.keys(options).filter((key) => !IN_SIGHT.includes(key));
  more.replaceChildren(
    h("summary", "Cutting and the printer"),
    h(
      ".finer",
      finer.map(control),
      form.number("start_at", "Start at place", { placeholder: "1", hint: "To use up a perforated sheet." }),
    ),
  );
  return [
    form.segments("job", "Make", JOBS),
    job === "export" && form.select("export", "For", EXPORTS),
    job === "export" && homeField(form),
    job === "tables" &&
      form.chips("systems", "Systems", Object.entries(systems), { hint: "With none ticked, all six." }),
    job === "boxes" && [
      people(form, "Whose", "With none ticked, everyone’s."),
      kinds(form, "Ticked, the boxes are for these instead of initiative decks."),
      form.tick("sleeves", "The cards are in sleeves"),
      h(
        ".pair",
        form.number("spare", "Room for more", { placeholder: "0" }),
        form.text("thickness", "One card’s thickness", { placeholder: "0.3mm" }),
      ),
    ],
    ["cards", "export"].includes(job) && pickControls(form),
    h("hr"),
    lookControls(form),
    h(".pair", control("paper"), control("size")),
    control("layout"),
    job === "cards" && form.select("fill", "Fill the last sheet with", FILLS),
    control("owner"),
    job === "cards" && more,
  ];
}

/** The fronts and the backs are one option, so the tick holds as the look changes. @param {Form} form */
function lookControls(form) {
  const { job, theme = "" } = form.values;
  const fronts = lightened(theme);
  const looks = named("theme", store.campaign.print.defaults.theme)
    .filter(([name]) => !lightened(name))
    .map(([name, words]) => [name === fronts ? theme : (fronts && lightTwin(name)) || name, words]);
  const other = fronts ?? lightTwin(theme);
  const tick = h("input", {
    type: "checkbox",
    checked: Boolean(fronts),
    onchange: () => form.set("theme", other),
    "data-key": "light",
  });
  return [
    form.segments("theme", "Look", looks, { look: "chips", fallback: "" }),
    job !== "tables" && Boolean(other) && h("label.tick", tick, "Light backs, to save ink"),
  ];
}

/** @param {Form} form */
function homeField(form) {
  const kind = form.values.export;
  /** @type {Record<string, string>} */
  const hints = {
    tts: "The folder that you will unzip it to, or a web address. Left empty, it is cards-tts in Downloads.",
    foundry: "A folder in Foundry’s Data, or a web address. Left empty, it is cardforge.",
  };
  const hint = hints[kind];
  return hint && form.text(`${kind}_home`, "The pictures will be kept in", { hint });
}

/** @param {Form} form @param {string} label @param {string} hint */
function people(form, label, hint) {
  return (
    hasDecks() &&
    form.chips(
      "characters",
      label,
      deckOwners().map((who) => [who.name, who.name]),
      { hint },
    )
  );
}

/** @param {Form} form @param {string} hint */
const kinds = (form, hint) =>
  kindChoices().length > 0 && form.chips("kinds", "Kinds", kindChoices(), { hint });

/** @param {Form} form */
function pickControls(form) {
  const { source } = form.values;
  const encounters = store.campaign.encounters.map(({ name }) => [name, name]);
  return [
    form.select("source", "Which cards", SOURCES),
    source === "decks" && [
      people(form, "Whose", "With none ticked, everyone’s."),
      form.select("since", "How much", moments(form)),
    ],
    source === "chosen" && [
      cardsField(form, "cards", "Cards"),
      people(form, "As whose", "Ticked, they get that name and back."),
    ],
    source === "needed" && [
      people(form, "Whose", "With none ticked, everyone’s."),
      form.select("encounter", "With the kit for", [["", "No encounter"], ...encounters]),
    ],
    source === "kit" && encounters.length > 0 && form.select("encounter", "Encounter", encounters),
    source === "kinds" && [
      kinds(form, "With none ticked, all of them."),
      people(
        form,
        "As whose",
        "Ticked, each gets the cards that belong to them or, if none do, those that belong to no one.",
      ),
    ],
    source === "plain" && form.number("agility", "For Agility", { placeholder: "0" }),
    source === "blanks" && form.chips("blanks", "Types", builtInChoices()),
    (!["decks", "needed", "kit"].includes(source) || "copies" in form.values) &&
      form.number("copies", "Copies of each", { placeholder: "1" }),
  ];
}

/** @param {Form} form */
function moments(form) {
  const chosen = form.values.characters;
  const owners = deckOwners().filter(
    (who) => who.level !== undefined && (!chosen || chosen.includes(who.name)),
  );
  const levels = [];
  const first = Math.min(...owners.map((who) => Number(who.first_level)));
  for (let level = Math.max(...owners.map((who) => Number(who.level))) - 1; level >= first; level -= 1) {
    levels.push([String(level), `Only what is new since level ${level}`]);
  }
  const box = owners.some((who) => who.has_box) ? [["box", "Only what the box lacks"]] : [];
  return [["", "The whole deck"], ...box, ...levels];
}
