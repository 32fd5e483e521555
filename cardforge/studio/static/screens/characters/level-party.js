// The whole party's level-up on one screen: a card for each, and then to the printer.

import { Form } from "../../components/form.js";
import { emptyState, explain } from "../../components/notices.js";
import { pickCard } from "../../components/pickers.js";
import { cardPicture } from "../../components/pictures.js";
import { offerUndo } from "../../components/saving.js";
import { button, fill, h, sign } from "../../lib/dom.js";
import { post } from "../../lib/server.js";
import { addressOf, kept, reload, store } from "../../lib/store.js";
import { printPicked } from "../print/print.js";
import { crest } from "./characters.js";

/** @import { Character, Fields, Screen } from "../../lib/types.js" */

/** @param {Screen} screen */
export function levelParty({ root, on }) {
  const memory = kept("sessionStorage", "level-party");
  /** Each one's `gain`, `agility` and `stays`, by name. @type {Record<string, Fields>} */
  const picks = memory.read() ?? {};
  const party = () =>
    store.campaign.characters.filter((who) => who.role === "player" && !who.retired && who.level != null);
  const pickOf = (/** @type {Character} */ who) => picks[`:${who.name}`] ?? {};
  const rising = () => party().filter((who) => !pickOf(who).stays);
  let isSaving = false;

  async function save() {
    if (isSaving) return;
    isSaving = true;
    const people = rising();
    const each = (/** @type {(who: Character) => unknown} */ read) =>
      Object.fromEntries(people.map((who) => [who.name, read(who)]));
    try {
      const answer = await post("character/level-party", {
        gains: each((who) => pickOf(who).gain ?? ""),
        agilities: each((who) => pickOf(who).agility ?? ""),
        levels: each((who) => who.level),
      });
      memory.write(null);
      await reload();
      offerUndo("The party has levelled up.", answer.save);
      const since = new Set(people.map(({ level }) => String(level)));
      const characters = people.map(({ name }) => name);
      printPicked(since.size === 1 ? { characters, since: [...since][0] } : { source: "needed" });
    } catch (error) {
      explain(error);
      isSaving = false;
    }
  }

  /** @param {Character} who */
  function panelOf(who) {
    const pick = pickOf(who);
    const form = new Form(pick, (key) => {
      picks[`:${who.name}`] = pick;
      memory.write(picks);
      if (key !== "agility") draw();
    });
    const choose = async () => {
      const offer = await post("character", { name: who.name }).catch(explain);
      const name = offer && (await pickCard(`A card for ${who.name}`, offer.may_gain, offer.barred));
      if (name) form.set("gain", name);
    };
    const card = store.campaign.cards.find(({ name }) => name === pick.gain);
    const attributes = { type: "button", onclick: choose, "aria-label": `Choose a card for ${who.name}` };
    const panel = h(
      "section.panel.stack.riser",
      { "aria-label": who.name },
      h(".holder", crest(who), h("h2", who.name)),
      h(
        "p.hint",
        pick.stays ? `Stays at level ${who.level}` : `Level ${who.level} to ${Number(who.level) + 1}`,
      ),
      !pick.stays && [
        h(
          "button.tile",
          attributes,
          card ? cardPicture(card, 220) : h(".card.unchosen", sign("plus"), "Choose a card"),
        ),
        card && button(".small.quiet", "No card", () => form.set("gain", "")),
        form.number("agility", "Agility", { placeholder: String(who.agility) }),
      ],
      form.tick("stays", "Not this time"),
    );
    for (const input of panel.querySelectorAll("[data-key]"))
      input.setAttribute("data-key", `${input.getAttribute("data-key")}:${who.name}`);
    return panel;
  }

  function draw() {
    const back = { href: addressOf("characters"), "aria-label": "Back to the characters" };
    const hint =
      "Each card takes the place of the lowest starter that it may. For more, level up from their own page.";
    fill(
      root,
      h(
        ".page-head",
        h("a.button.quiet.square", back, sign("back")),
        h(".titles", h("h1", "Level up the party"), h("p.hint", hint)),
        button(".gold", [sign("print"), "Level up and print"], save, { disabled: !rising().length }),
      ),
      party().length
        ? h(".risers", party().map(panelOf))
        : emptyState("chest", "There is no party yet", "Add a player, and they are listed here."),
    );
  }
  draw();
  on("campaign", () => isSaving || draw());
}
