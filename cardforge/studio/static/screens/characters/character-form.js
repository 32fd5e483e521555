// The fields of a character. Those with no control here, such as plans, stay as they are in the file.

import { editEntry } from "../../components/entry-dialog.js";
import { cardsField, wordsField } from "../../components/list-fields.js";
import { colorField, themeField } from "../../components/look-fields.js";
import { h } from "../../lib/dom.js";
import { capital } from "../../lib/formatting.js";
import { store } from "../../lib/store.js";
import { iconField } from "../cards/picture-fields.js";
import { historyField } from "./history-field.js";
import { openingDeckField } from "./opening-deck.js";

/** @import { Form } from "../../components/form.js" */
/** @import { Entry } from "../../lib/types.js" */

/** @param {Entry | null} entry */
export function editCharacter(entry) {
  const title = entry ? `Edit ${entry.slug}` : "New character";
  return editEntry({
    section: "characters",
    title,
    selector: ".medium",
    entry,
    blank: { agility: 2 },
    build,
  });
}

/** @param {Form} form */
function build(form) {
  const schema = store.reference.characters;
  /** @param {string} key @param {string} label */
  const number = (key, label) => form.number(key, label, { hint: schema[key].description });
  const roles = schema.role.enum.map((/** @type {string} */ role) => [role, capital(role)]);
  const opening = h(
    "details",
    { open: "deck" in form.values },
    h("summary", "An opening deck, for one who joins late"),
    openingDeckField(form),
  );
  const look = h(
    "details",
    { open: ["theme", "back", "color", "crest"].some((key) => key in form.values) },
    h("summary", "How their deck looks"),
    h(
      ".stack",
      h(
        ".pair",
        themeField(form, "theme", "Theme", "The one that you print with"),
        themeField(form, "back", "Backs", "The ones that you print with", {
          hint: "With the tuck box. Light ones save ink. Keep them once the deck is printed, or new cards will show.",
        }),
      ),
      h(
        ".pair",
        iconField(form, "crest", "Crest", "None").element,
        colorField(form, "color", "Colour", { placeholder: "None", hint: "On each footer, and the box." })
          .element,
      ),
    ),
  );
  const controls = [
    form.text("name", "Name"),
    form.segments("role", "Role", roles, { fallback: schema.role.default, hint: schema.role.description }),
    h(
      ".pair",
      form.number("agility", "Starting Agility", { hint: "For a deck, record a later rise with Level up." }),
      form.number("level", "Starting level", { placeholder: String(schema.level.default) }),
      form.number("count", "How many", { placeholder: String(schema.count.default) }),
    ),
    wordsField(form, "tags", "Tags", "Such as a class, with commas between. A card may require them."),
    cardsField(form, "offered", "On offer on their own page"),
    historyField(form),
    look,
    opening,
    h(
      "details",
      h("summary", "Side, bonus and the other systems"),
      h(
        ".stack",
        h(
          ".pair",
          form.text("side", "Side", { hint: schema.side.description }),
          number("initiative_bonus", "Initiative bonus"),
        ),
        h(".pair", number("dexterity", "Dexterity"), number("panache", "Panache")),
        h(".pair", number("intelligence", "Intelligence"), number("wisdom", "Wisdom")),
        h(
          ".pair",
          number("die_steps", "Die steps"),
          h(".ticks", form.tick("advantage", "Advantage"), form.tick("disadvantage", "Disadvantage")),
        ),
        form.tick("retired", "Retired", { hint: "Left out when every deck is printed." }),
      ),
    ),
  ];
  form.follow(() => {
    const isGroup = form.values.role === "minion";
    look.hidden = isGroup && !look.hasAttribute("open");
    opening.hidden = isGroup && !form.values.deck;
    form.show("count", isGroup || "count" in form.values);
    form.show("level", !isGroup || "level" in form.values);
    form.show("history", Array.isArray(form.values.history));
  });
  return controls;
}
