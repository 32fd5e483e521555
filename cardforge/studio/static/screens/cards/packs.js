// Packs: adding one after a look at it, removing one, and publishing the one that is open.

import { editEntry } from "../../components/entry-dialog.js";
import { Form } from "../../components/form.js";
import { dialog, explain, problemList, problemNote, waiting } from "../../components/notices.js";
import { cardPicture } from "../../components/pictures.js";
import { change, offerUndo } from "../../components/saving.js";
import { button, fileInput, fill, h, sign } from "../../lib/dom.js";
import { capital, counted, listed } from "../../lib/formatting.js";
import { get, post, problemsOf, refusalOf, upload } from "../../lib/server.js";
import { entryAt, goTo, reload, store } from "../../lib/store.js";

/** @import { Fields, Pack, Pictured } from "../../lib/types.js" */

/** @param {Pack} pack */
export const credit = ({ author, license }) =>
  [author && `By ${author}`, license].filter(Boolean).join(" · ");

export function choosePack() {
  fileInput({ accept: ".zip" }, offerPack).click();
}

/** Shows what a zip holds and would change, and adds it if the user agrees. @param {File} file */
export async function offerPack(file) {
  const [body, actions] = [h(".stack", waiting(`Opening ${file.name}…`)), h(".row")];
  const box = dialog(".wide", "Add a pack", body, actions);
  const cancel = button("", "Cancel", () => box.close());
  /** @param {string} address @param {Fields} query */
  const send = (address, query = {}) =>
    upload(`packs/${address}?${new URLSearchParams({ name: file.name, ...query })}`, file);
  fill(actions, cancel);
  if (file.size > store.reference.pack_bytes) {
    const message = `${file.name} is larger than a pack may be, ${store.reference.pack_bytes / 1e6} MB.`;
    return fill(body, problemList([{ severity: "error", message }]));
  }
  try {
    const offer = await send("offer");
    const add = async () => {
      box.close();
      const done = await send("add", { seen: offer.seen }).catch(explain);
      await reload().catch(refusalOf);
      if (!done) return;
      goTo("cards");
      offerUndo(`Added ${offer.title}.`, done.save);
    };
    fill(body, offerWords(offer));
    actions.append(
      button(hasErrors(offer) ? ".danger" : ".gold", offer.replaces ? "Replace it" : "Add it", add),
    );
  } catch (error) {
    fill(body, problemList(problemsOf(error)));
  }
}

const hasErrors = (/** @type {Fields} */ { problems }) =>
  problems.some((/** @type {Fields} */ { severity }) => severity === "error");

/** @param {Pack & Fields} offer */
function offerWords(offer) {
  /** @param {string} words @param {string[]} names */
  const line = (words, names) => names.length > 0 && h("li", `${words} ${listed(names)}.`);
  const pictures = offer.cards.map((/** @type {Pictured} */ card) => cardPicture(card, 180));
  return [
    h("", h("h3", offer.title), h("p.hint", credit(offer))),
    offer.description && h("p", offer.description),
    h(
      "ul.effects",
      offer.replaces && h("li", `It takes the place of ${offer.replaces}.`),
      offer.new.length > 0 && h("li", `It adds ${counted(offer.new.length, "card")} to the library.`),
      line("It changes", offer.changed),
      line("It takes away", offer.removed),
      offer.new.length + offer.changed.length + offer.removed.length === 0 &&
        h("li", "No card says anything new."),
      offer.effects.map((/** @type {string} */ effect) => h("li", effect)),
      offer.decks.length === 0 && h("li", "No deck changes."),
      line("Its kinds of card are", offer.kinds),
      line("Its keywords are", offer.keywords),
      line("Only its own cards take its theme", offer.themes),
    ),
    hasErrors(offer) && h("p", "There would then be these errors:"),
    offer.problems.length > 0 && problemList(offer.problems, { placed: hasErrors(offer) }),
    h(".grid.close", pictures),
  ];
}

/** One that cannot be read is named by its path. @param {{name: string, title: string}} pack */
export async function removePack({ name, title }) {
  const done = await change("packs/remove", { name }, { verb: "Remove", title: `Remove ${title}?` }).catch(
    explain,
  );
  if (done) offerUndo(`Removed ${title}.`, done.save);
  await reload().catch(refusalOf);
}

function editDetails() {
  const build = (/** @type {Form} */ form) =>
    Object.entries(store.reference.pack).map(([key, { description }]) =>
      form.text(key, capital(key), {
        hint: description,
        rows: ["description", "credits"].includes(key) ? 2 : 0,
      }),
    );
  const entry = entryAt("settings", "pack");
  return editEntry({
    section: "settings",
    title: "Pack details",
    selector: ".medium",
    entry,
    build,
    isFixed: true,
  });
}

/** The rating's flags come first, and then the files. */
export function publish() {
  const [body, actions] = [h(".stack"), h(".row")];
  const box = dialog(".medium", `Publish ${store.campaign.pack?.name}`, body, actions);
  const choices = new Form({});
  const close = () => button("", "Close", () => box.close());
  const details = () => button("", "Pack details", () => editDetails().then(check));

  /** @param {string} doing @param {() => Promise<void>} work */
  async function step(doing, work) {
    fill(body, waiting(doing));
    fill(actions);
    await work().catch((error) => {
      fill(body, h("p", "It cannot be published until these are mended:"), problemList(problemsOf(error)));
      fill(actions, details(), close());
    });
  }

  const check = () =>
    step("Checking and rating the cards…", async () => {
      const { flags, problems } = await get("packs/release");
      const notes = flags.map((/** @type {Fields} */ flag) => ({
        severity: "warning",
        message: `${flag.card}: ${flag.message}`,
      }));
      const starters = choices.tick(
        "starters",
        "Add a starter deck in the pack’s theme, with backs to match",
      );
      const said = notes.length ? "The rating flags these cards:" : "The rating flags no card.";
      fill(body, h("p", said), problemList([...notes, ...problems]), starters);
      fill(actions, details(), button(".gold", notes.length ? "Publish anyway" : "Publish", write));
    });

  const write = () =>
    step("Making the release…", async () => {
      const { files, notes } = await post("print/release", choices.values);
      const link = (/** @type {Fields} */ { name, address }) =>
        h("a.button", { href: address, download: name }, sign("download"), name);
      const words =
        "The zip is for other campaigns, the PDFs are to print and play, and the picture is for a shop’s page.";
      fill(body, h("p", words), h(".stack.tight", files.map(link)), h("p.hint", notes[0]));
      fill(actions, close());
    });

  check();
}

/** The packs that are listed and cannot be read, each with a way to take it off the list. */
export const brokenPacks = () =>
  store.campaign.broken_packs.map(({ fields: { path } }) => {
    const message = `The pack ${path} is missing or cannot be read, so its cards are left out.`;
    const action = button(".small", "Remove", () => removePack({ name: path, title: path }), {
      "aria-label": `Remove ${path}`,
    });
    return problemNote({ severity: "error", message, hint: "Put its file back, or remove it." }, { action });
  });
