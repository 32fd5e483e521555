// The fields of a card.

import { Form } from "../../components/form.js";
import { cardsField, wordsField } from "../../components/list-fields.js";
import { themeField } from "../../components/look-fields.js";
import { pickIcon } from "../../components/pickers.js";
import { button, h } from "../../lib/dom.js";
import { capital } from "../../lib/formatting.js";
import { plainType } from "../../lib/kinds.js";
import { icon, store, traitName } from "../../lib/store.js";
import { effectsField } from "./effects-field.js";
import { traitChoices } from "./gallery.js";
import { keywordsField } from "./keywords-field.js";
import { ownFields } from "./own-fields.js";
import { artField, iconField } from "./picture-fields.js";
import { typeField } from "./type-field.js";

/** @import { Children, Fields } from "../../lib/types.js" */

/** @type {Record<string, string>} */
const TRAIT_ICONS = { Boost: "star", Vanguard: "flag", Fumble: "arrow-down" };
const ENTERING = [
  ["", "May replace a starter"],
  ["replace_only", "Must replace a starter"],
  ["add_only", "Never replaces a starter"],
];
const FILLS = [
  ["", "The window"],
  ["card", "The whole card"],
];
const FOCUSES = ["top", "bottom", "left", "right", "top left", "top right", "bottom left", "bottom right"];
const TEXT_SIZES = [7, 7.5, 8, 8.5, 9, 9.5, 10, 11, 12, 14, 18, 24, 36];
const OF_DRAWN_CARDS = ["value", "traits", "once", "opens", "enters"];
const ART_SETTINGS = ["art_fill", "art_focus"];

/** Whether a field belongs on a card like this. One that is misplaced in the file stays, to be mended.
 * @param {string} key @param {Fields} fields @param {Fields} base */
export function belongs(key, fields, base) {
  if (ART_SETTINGS.includes(key)) return "art" in fields;
  if (key in base && base.type === fields.type && base.standing === fields.standing) return true;
  if (OF_DRAWN_CARDS.includes(key) && fields.standing && belongs("standing", fields, {})) return false;
  const type = plainType(fields.type);
  if (key === "traits") return !["starter", "handout"].includes(type);
  if (key === "value") return type !== "handout";
  if (key === "owner") return type === "handout";
  return !Object.hasOwn(store.reference.only_for, key) || store.reference.only_for[key].includes(type);
}

/** @param {string} title @param {Children[]} controls */
const panel = (title, ...controls) => h("section.panel", h("h2", title), controls);

/** @param {Form} form @param {Fields} base @param {(file: File) => unknown} takeArt */
export function cardForm(form, base, takeArt) {
  const traits = traitChoices().map((trait) => [trait, [icon(TRAIT_ICONS[trait]), traitName(trait)]]);
  const emblem = iconField(form);
  const own = ownFields(form);
  const type = typeField(form);
  const owners = store.campaign.characters
    .filter(({ role }) => role !== "minion")
    .map(({ name }) => [name, name]);
  const element = h(
    ".card-form",
    form.otherProblems,
    panel(
      "The card",
      h(
        ".name-and-number",
        form.text("name", "Name", { placeholder: "Such as Second Wind" }),
        form.number("value", "Number"),
      ),
      type.element,
      own.ofKind,
      form.chips("traits", "Traits", traits, {
        hint: `${traitName("Boost")} draws again and adds. ${traitName("Vanguard")} acts first, and ${traitName("Fumble")} last.`,
      }),
    ),
    panel(
      "The words",
      form.text("text", "Rules text", {
        rows: 3,
        placeholder: "What the card lets you do",
        hint: "Start a line with - for a list, # for a heading, or | for a row of a table.",
        aside: markupButtons(form),
      }),
      form.text("text_worth", "What the text is worth", {
        placeholder: "Not priced",
        hint: "Your own price for it, in points of Strength. A drawback is below 0. It is not printed.",
      }),
      form.text("flavor", "Flavor", { rows: 1, placeholder: "A line of colour, in italics" }),
      h(
        ".name-and-number",
        form.text("source", "Source", { placeholder: "The feat, item or spell" }),
        form.number("copies", "Copies to print", { placeholder: "1" }),
      ),
      h(
        ".pair",
        form.select("text_size", "Text size", [
          ["", "The largest that fits"],
          ...TEXT_SIZES.map((size) => [String(size), `${size} points`]),
        ]),
        (owners.length > 0 || "owner" in form.values) &&
          form.select("owner", "Belongs to", [["", "No one"], ...owners], {
            hint: "Their name is printed on it.",
          }),
      ),
      own.element,
    ),
    panel(
      "What it does",
      effectsField(form),
      keywordsField(form),
      h(
        ".pair",
        form.text("until", "Stays until", { hint: "Drawn, permanent, or an event such as healed." }),
        form.number("extra_turn", "Extra turn, counts lower"),
      ),
      h(
        ".ticks.across",
        form.tick("standing", "Stands beside the deck"),
        form.tick("opens", "Begins on top"),
        form.tick("once", "Once a fight"),
        form.tick("wins_ties", "Wins ties"),
        form.tick("commands_minions", "Commands minions"),
      ),
    ),
    panel(
      "Gaining it",
      h(
        ".pair",
        form.select("rarity", "Rarity", rarityChoices()),
        form.number("max_copies", "Most in one deck", { placeholder: "Any" }),
      ),
      form.select("enters", "On joining a deck", ENTERING),
      requirementsField(form),
      form.tick("kept_back", "Keep it off the players’ pages"),
    ),
    panel(
      "The picture",
      h(".pair", emblem.element, artField(form, takeArt)),
      form.text("artist", "Artist", { placeholder: "Who made its art" }),
      h(
        ".pair",
        form.select("art_fill", "The art fills", FILLS),
        form.select(
          "art_focus",
          "Keep in view",
          [["", "The middle"], ...FOCUSES.map((part) => [part, `The ${part}`])],
          {
            hint: "Or drag the art on the card.",
          },
        ),
      ),
    ),
    panel("The theme", themeField(form, "theme", "Theme", "That of its owner, or of the print")),
  );
  const focus = /** @type {HTMLSelectElement} */ (form.fields.get("art_focus")?.input);
  const dragged = focus.appendChild(new Option("Where it was dragged"));
  form.follow(() => {
    dragged.hidden = !/%/.test(form.values.art_focus);
    dragged.value = dragged.hidden ? "-" : form.values.art_focus;
    dragged.selected ||= !dragged.hidden;
    for (const key of form.fields.keys()) form.show(key, belongs(key, form.values, base));
    const stay = form.values.type !== "condition" ? "permanent" : form.values.standing ? "cured" : "drawn";
    form.fields.get("until")?.input?.setAttribute("placeholder", stay);
  });
  const keepUp = () => {
    type.keepUp();
    own.keepUp();
  };
  return { element, keepUp, showEmblem: emblem.show, offerFields: own.offer };
}

/** @returns {string[][]} */
function rarityChoices() {
  const { enum: all, default: usual } = store.reference.cards.rarity;
  return all.map((/** @type {string} */ rarity) => [rarity === usual ? "" : rarity, capital(rarity)]);
}

/** @param {Form} form */
function requirementsField(form) {
  const needs = form.values.requires?.constructor === Object ? form.values.requires : {};
  const own = new Form(needs, () => form.set("requires", Object.keys(needs).length ? needs : ""));
  const controls = h(
    ".stack",
    h(
      ".pair",
      own.number("level", "Requires level", { placeholder: "Any" }),
      own.number("agility", "Requires Agility", { placeholder: "Any" }),
    ),
    h(
      ".pair",
      cardsField(own, "cards", "Requires cards"),
      wordsField(own, "tags", "Requires tags", "A character’s tags, with commas between."),
    ),
  );
  return form.field("requires", "", controls);
}

/** @param {Form} form */
function markupButtons(form) {
  const wrap = (/** @type {string} */ before, after = "") => {
    const input = /** @type {HTMLTextAreaElement} */ (form.fields.get("text")?.input);
    const [start, end] = [input.selectionStart, input.selectionEnd];
    // A double click takes the space after a word too, and emphasis must not end in one.
    const chosen = input.value.slice(start, end).trimEnd();
    input.setRangeText(before + chosen + after, start, start + chosen.length);
    input.focus();
    input.setSelectionRange(start + before.length, start + before.length + chosen.length);
    form.set("text", input.value);
  };
  const addIcon = async () => {
    const name = await pickIcon();
    if (name) wrap(`{${name}}`);
  };
  /** @param {Node} face @param {string} title @param {() => unknown} run */
  const tool = (face, title, run) => button(".quiet.small", face, run, { "aria-label": title, title });
  return h(
    ".markup",
    tool(h("b", "B"), "Bold", () => wrap("**", "**")),
    tool(h("i", "I"), "Italic", () => wrap("*", "*")),
    tool(icon("shield"), "Put an icon in the text", addIcon),
  );
}
