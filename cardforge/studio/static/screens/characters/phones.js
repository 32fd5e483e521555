// The players' own pages: as files to send, or live on the home network, with what the players have asked for.

import { Form } from "../../components/form.js";
import { ask, explain, toast } from "../../components/notices.js";
import { offerUndo } from "../../components/saving.js";
import { button, fill, h, sign } from "../../lib/dom.js";
import { listed } from "../../lib/formatting.js";
import { get, oneAtATime, post, refusalOf } from "../../lib/server.js";
import { addressOf, reload, store } from "../../lib/store.js";
import { confirmTasks, tasksOf } from "./box.js";

/** @import { Fields, Screen } from "../../lib/types.js" */
/** @typedef {{name: string, card: string, replaces: number | null}} Asked With no card, that their box matches. */
/** @typedef {{name: string, address: string, code: string}} Player */
/** @typedef {{is_on: boolean, address: string, players: Player[], requests: Asked[]}} Phones */

const ON_TRUST = "It is not encrypted, so use it only on a network that you trust.";

/** @param {Screen} screen */
export function phones({ root, on }) {
  const form = new Form({});
  let isBusy = false;
  const look = oneAtATime(() => get("phones").then(draw, refusalOf));
  /** One at a time, so that a double click does it once. @param {() => Promise<unknown>} deed */
  const busy = (deed) => async () => {
    if (isBusy) return;
    isBusy = true;
    await deed().catch(explain);
    isBusy = false;
    look();
  };
  const sending = (/** @type {string} */ address, /** @type {Fields} */ body) =>
    busy(() => post(`phones/${address}`, body));
  const write = busy(async () => {
    toast("Playing each player’s possible cards. This takes a few seconds each.");
    const { files } = await post("phones/write");
    toast(files.length ? `Wrote ${listed(files)}.` : "There is no active player.");
  });

  /** @param {Asked} asked */
  async function accept({ name, card, replaces }) {
    const who = store.campaign.characters.find((each) => each.name === name);
    if (!who) return;
    if (!card) return confirmTasks([[who, tasksOf(who)]]);
    const step = {
      gains: { [name]: card },
      levels: { [name]: who.level },
      replaces: { [name]: replaces ?? "none" },
    };
    const { save } = await post("character/level-party", step);
    await reload();
    offerUndo(`${name} has a new level, and ${card}.`, save);
  }

  /** @param {Asked} asked */
  const requestLine = (asked) =>
    h(
      "li.panel.request",
      h(
        "p",
        asked.card
          ? `${asked.name} asks for ${asked.card} at their next level.`
          : `${asked.name} says that their box matches.`,
      ),
      button("", "Decline", sending("decline", asked)),
      button(
        ".gold",
        "Accept",
        busy(() => accept(asked)),
      ),
    );

  /** @param {Player} player */
  function codePanel({ name, address, code }) {
    const renew = async () => {
      const words = h("p", `The address that ${name} has now will stop working.`);
      if (await ask("Renew this address?", words, "Renew")) sending("renew", { name })();
    };
    return h(
      "section.panel.code",
      { "aria-label": name },
      h("h2", name),
      h("img", { src: code, alt: `A QR code for ${name}’s page` }),
      h("p.hint", address),
      button(".small.quiet", "Renew", renew, { "data-key": `renew:${name}` }),
    );
  }

  /** @param {Phones} now */
  function draw({ is_on: isOn, address, players, requests }) {
    const back = { href: addressOf("game-night"), "aria-label": "Back to game night" };
    const toggle = busy(() => post("phones/switch", { on: !isOn, address: form.values.address ?? "" }));
    const hint =
      "Each shows one player their deck, their odds and what they could take next, and nothing else.";
    fill(
      root,
      h(
        ".page-head",
        h("a.button.quiet.square", back, sign("back")),
        h(".titles", h("h1", "Players’ pages"), h("p.hint", hint)),
        button("", "Write them as files", write, { "data-key": "write" }),
        isOn && button("", [sign("print"), "Print the codes"], () => window.print()),
        button(isOn ? "" : ".gold", isOn ? "Stop sharing" : "Share at the table", toggle, {
          "data-key": "share",
        }),
      ),
      h("ul.requests", requests.map(requestLine)),
      isOn
        ? [h(".codes", players.map(codePanel)), h("p.hint.trust", `Each player scans their own. ${ON_TRUST}`)]
        : h(
            ".panel.stack.unshared",
            h(
              "p",
              `Sharing lets phones on this network open their pages, enter their draws and follow the order. ${ON_TRUST}`,
            ),
            form.text("address", "This computer’s address", { placeholder: address || "Found by itself" }),
          ),
    );
  }
  look();
  on("campaign", look);
  on("requests", look);
}
