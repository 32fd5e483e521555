// The campaign's themes, and those that a new one may start from.

import { emptyState, problemList } from "../../components/notices.js";
import { sharp } from "../../components/pictures.js";
import { fill, h, sign, signButton } from "../../lib/dom.js";
import { draftOf, draftsOf } from "../../lib/drafts.js";
import { get, oneAtATime, post, problemsOf, refusalOf } from "../../lib/server.js";
import { addressOf, entryAt, goTo, problemsIn, store } from "../../lib/store.js";
import { BARE_FRONT } from "./adding.js";
import { keyOf } from "./design.js";
import { ThemeEditor } from "./editor.js";

/** @import { Children, Fields, Screen } from "../../lib/types.js" */

const WIDTH = 190;

/** @param {Screen} screen @param {(language: Fields) => unknown} then */
async function withLanguage({ root, signal }, then) {
  try {
    const language = await get("themes");
    if (!signal.aborted) await then(language);
  } catch (error) {
    fill(root, problemList(problemsOf(error)));
  }
}

/** @param {Screen} screen @param {string} slug */
export function themePage(screen, slug) {
  const found = draftOf("themes", slug).read() ? slug : entryAt("themes", slug)?.slug;
  if (found) return withLanguage(screen, (language) => new ThemeEditor(screen, language, { slug: found }));
  const back = h("a.button", { href: addressOf("themes") }, "See all themes");
  fill(screen.root, emptyState("spyglass", "No such theme", `There is no theme named “${slug}” now.`, back));
  screen.on("campaign", () => entryAt("themes", slug) && dispatchEvent(new Event("hashchange")));
}

/** @param {Screen} screen @param {string} [parent] @param {string} [token] */
export function newTheme(screen, parent, token = crypto.randomUUID()) {
  const taken = store.campaign.print.choices.theme.map(keyOf);
  let name = "My theme";
  for (let number = 2; taken.includes(keyOf(name)); number++) name = `My theme ${number}`;
  const base = { name, ...(parent ? { extends: parent } : { front: BARE_FRONT }) };
  const fresh = { base: structuredClone(base), fields: structuredClone(base) };
  return withLanguage(screen, (language) => new ThemeEditor(screen, language, { slug: null, token, fresh }));
}

/** @param {Screen} screen @param {string} token */
export const draftTheme = (screen, token) => newTheme(screen, "", token);

/** @param {Screen} screen */
export function themes(screen) {
  /** @type {Map<string, string>} */
  const pictures = new Map();
  const draw = oneAtATime(() =>
    withLanguage(screen, async (language) => {
      /** @type {(() => Promise<void>)[]} */
      const toDraw = [];
      /** @param {Fields} fields @param {string} sample @param {string} [id] */
      const card = (fields, sample, id) => {
        const [frame, key] = [h(".card"), JSON.stringify([fields, sample])];
        const show = () => fill(frame, pictures.has(key) && h("img", { src: pictures.get(key), alt: "" }));
        toDraw.push(async () => {
          const view = await post("themes/preview", { fields, id, sample, width: sharp(WIDTH) }).catch(
            refusalOf,
          );
          if (view.picture) pictures.set(key, view.picture);
          show();
        });
        return show();
      };
      /** @param {string} href @param {string} name @param {Fields} fields @param {Children} remark @param {string} [id] */
      const tile = (href, name, fields, remark, id) => {
        const pair = h(".two-cards", card(fields, "Back", id), card(fields, "", id));
        return h("a.theme-tile", { href, "data-key": href }, pair, h("h3", name), h("p.hint", remark));
      };
      fill(screen.root, ...sections(language.themes, tile));
      for (const step of toDraw) if (!screen.signal.aborted) await step();
    }),
  );
  draw();
  screen.on("campaign", draw);
  screen.on("problems", draw);
}

/**
 * @param {{name: string, description: string}[]} listed
 * @param {(href: string, name: string, fields: Fields, remark: Children, id?: string) => HTMLElement} tile
 */
function sections(listed, tile) {
  const { themes } = store.campaign;
  const drafts = draftsOf("themes");
  const unsaved = (/** @type {string} */ words) => h("span.unsaved", words);
  const own = themes.map(({ slug, name, fields, id }) => {
    const remark = drafts.some((draft) => draft.slug === slug)
      ? unsaved("Unsaved changes")
      : problemsIn("themes", slug).length
        ? h("span.error", sign("warning"), "Has a problem")
        : fields.description;
    const copy = signButton("copy", `Start from ${name}`, () => goTo("new-theme", name));
    return h(".own-theme", tile(addressOf("theme", slug), slug, fields, remark, id), copy);
  });
  const loose = drafts
    .filter(({ slug }) => !slug || !entryAt("themes", slug))
    .map(({ slug, token, work: { fields } }) => {
      const href = slug ? addressOf("theme", slug) : addressOf("theme-draft", token);
      return tile(href, String(fields.name ?? "New theme"), fields, unsaved("Not saved yet"));
    });
  const others = listed
    .filter(({ name }) => !themes.some((theme) => keyOf(theme.name) === keyOf(name)))
    .map(({ name, description }) => tile(addressOf("new-theme", name), name, { extends: name }, description));
  const nothing = tile(
    addressOf("new-theme"),
    "Nothing",
    { front: BARE_FRONT },
    "A blank card, with just what the rules need.",
  );
  /** @param {string} title @param {string} hint @param {Children} tiles */
  const section = (title, hint, tiles) =>
    h(
      "section",
      { "aria-label": title },
      h(".heading", h("h2", title), h("p.hint", hint)),
      h(".theme-grid", tiles),
    );
  return [
    h("h1.unseen", "Themes"),
    own.length + loose.length > 0 &&
      section("Your themes", "Give one to a card or a character, or choose it when you print.", [own, loose]),
    section("Start from", "Open one to design your own.", [others, nothing]),
  ];
}
