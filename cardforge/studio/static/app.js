// Starts the studio, and shows the screen that the address names.

import { drawBar } from "./components/bar.js";
import { isZip } from "./components/entry-page.js";
import { problemList } from "./components/notices.js";
import { forgetUnseen } from "./components/pictures.js";
import { fill, h, part } from "./lib/dom.js";
import { moveDrafts } from "./lib/drafts.js";
import { guardGestures, keepFocus } from "./lib/gestures.js";
import { get, problemsOf } from "./lib/server.js";
import { news, reload, store, watch } from "./lib/store.js";
import { designer, draftCard, newCard } from "./screens/cards/designer.js";
import { gallery } from "./screens/cards/gallery.js";
import { isList, offerList } from "./screens/cards/lists.js";
import { offerPack } from "./screens/cards/packs.js";
import { characters } from "./screens/characters/characters.js";
import { gameNight } from "./screens/characters/game-night.js";
import { levelParty } from "./screens/characters/level-party.js";
import { phones } from "./screens/characters/phones.js";
import { print } from "./screens/print/print.js";
import { settingsPage } from "./screens/settings.js";
import { comparison } from "./screens/table/comparison.js";
import { playersScreen } from "./screens/table/players.js";
import { table } from "./screens/table/table.js";
import { draftTheme, newTheme, themePage, themes } from "./screens/themes/themes.js";
import { welcome } from "./screens/welcome.js";

/** @import { Screen } from "./lib/types.js" */

/**
 * By the address's first word: the tab to light, and the screen, which is given the second word.
 * @type {Record<string, [string, (screen: Screen, name: string) => unknown]>}
 */
const SCREENS = {
  cards: ["cards", gallery],
  card: ["cards", designer],
  "new-card": ["cards", newCard],
  draft: ["cards", draftCard],
  characters: ["characters", characters],
  "game-night": ["characters", gameNight],
  "level-party": ["characters", levelParty],
  phones: ["characters", phones],
  players: ["table", playersScreen],
  table: ["table", table],
  compare: ["table", comparison],
  themes: ["themes", themes],
  theme: ["themes", themePage],
  "new-theme": ["themes", newTheme],
  "theme-draft": ["themes", draftTheme],
  print: ["print", print],
  settings: ["settings", settingsPage],
};

const main = part("screen");
let leaving = new AbortController();
let tab = "cards";
let wasEmpty = false;

function addressParts() {
  try {
    return location.hash.split("/").slice(1).map(decodeURIComponent);
  } catch {
    return [];
  }
}

function show() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [word, name] = addressParts();
  wasEmpty = store.campaign.is_empty;
  const [lit, open] = wasEmpty ? ["", welcome] : SCREENS[Object.hasOwn(SCREENS, word) ? word : "cards"];
  tab = lit;
  drawBar(tab);
  for (const box of document.querySelectorAll("dialog")) box.close("");
  const root = h(".screen");
  fill(main, root);
  forgetUnseen();
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
  /** @type {Screen["on"]} */
  const on = (what, listener, source = news) => source.addEventListener(what, listener, { signal });
  open({ root, on, signal }, name);
}

/** @param {DragEvent} event */
function takeList(event) {
  const file = event.dataTransfer?.files[0];
  if (!file || !isList(file)) return;
  event.preventDefault();
  event.stopPropagation();
  offerList(file);
}

try {
  guardGestures();
  keepFocus();
  news.addEventListener("campaign", () => {
    for (const section of /** @type {const} */ ([
      "cards",
      "characters",
      "encounters",
      "keywords",
      "kinds",
      "themes",
    ]))
      moveDrafts(section);
  });
  store.reference = await get("reference");
  await reload();
  news.addEventListener("campaign", () => (store.campaign.is_empty === wasEmpty ? drawBar(tab) : show()));
  news.addEventListener("campaign", () => setTimeout(forgetUnseen));
  news.addEventListener("problems", () => drawBar(tab));
  news.addEventListener("requests", () => drawBar(tab));
  addEventListener("hashchange", show);
  addEventListener("drop", ({ dataTransfer }) => {
    const file = dataTransfer?.files[0];
    if (file && isZip(file)) offerPack(file);
  });
  // Caught on its way down, so that no screen takes a list for a picture.
  addEventListener("drop", takeList, true);
  history.scrollRestoration = "manual";
  show();
  watch();
} catch (error) {
  fill(main, h(".screen", problemList(problemsOf(error))));
}
