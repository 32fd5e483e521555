// What a folder with no campaign opens on.

import { Form } from "../components/form.js";
import { explain } from "../components/notices.js";
import { cardPicture } from "../components/pictures.js";
import { button, fill, h } from "../lib/dom.js";
import { post } from "../lib/server.js";
import { reload, store } from "../lib/store.js";
import { languageField } from "./settings.js";

/** @import { Screen } from "../lib/types.js" */

/** @param {Screen} screen */
export function welcome({ root }) {
  const { cards, backs, title } = store.campaign;
  /** @param {string} type */
  const ofType = (type) => cards.filter((card) => card.type === type);
  const back = { name: "The back of a card", picture: backs.player };
  const hand = [
    back,
    ofType("condition")[0],
    ofType("upgrade")[0],
    ofType("villain")[0],
    ofType("starter").slice(-1)[0],
  ];
  const form = new Form({});
  /** @param {boolean} sample */
  const start = (sample) => () =>
    post("start", { sample, ...form.values })
      .then(reload)
      .catch(explain);
  fill(
    root,
    h(
      ".welcome",
      h(
        ".hand",
        hand.map((card, index) => h("", { "--turn": index - 2 }, cardPicture(card))),
      ),
      h("h1", "Deal your first hand"),
      h(
        "p",
        "There is no campaign in the folder ",
        h("b", title),
        " yet. Start one, and it is kept there in plain files that are yours to edit.",
      ),
      languageField(form),
      h(
        ".row",
        button(".gold.large", "Start a campaign", start(false)),
        button(".large", "Start from the sample party", start(true)),
      ),
    ),
  );
}
