// @ts-nocheck
// Starts the studio, and shows the screen that the address names.

import { drawBar } from "./components/bar.js";
import { characters } from "./screens/characters/characters.js";
import { comparison } from "./screens/table/comparison.js";
import { designer } from "./screens/cards/designer.js";
import { fill, h } from "./lib/dom.js";
import { gallery } from "./screens/cards/gallery.js";
import { problemList } from "./components/notices.js";
import { forgetUnseen } from "./components/pictures.js";
import { print } from "./screens/print/print.js";
import { get, problemsOf } from "./lib/server.js";
import { news, reload, store, watch } from "./lib/store.js";
import { table } from "./screens/table/table.js";
import { welcome } from "./screens/welcome.js";

// By the address's first word: the tab to light, and the screen.
const SCREENS = {
  cards: ["cards", gallery],
  card: ["cards", designer],
  "new-card": ["cards", (screen, original) => designer(screen, null, original)],
  characters: ["characters", characters],
  table: ["table", table],
  compare: ["table", comparison],
  print: ["print", print],
};

const main = document.getElementById("screen");
let leaving = new AbortController();
let tab = "cards";
let wasEmpty;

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
  const [lit, open] = wasEmpty ? [null, welcome] : SCREENS[Object.hasOwn(SCREENS, word) ? word : "cards"];
  tab = lit;
  drawBar(tab);
  for (const box of document.querySelectorAll("dialog")) box.close();
  const root = h(".screen");
  fill(main, root);
  forgetUnseen();
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
  // A screen draws into `root`, and listens with `on` for as long as it is shown.
  const on = (what, listener, source = news) => source.addEventListener(what, listener, { signal });
  open({ root, on, signal }, name);
}

try {
  [store.reference] = await Promise.all([get("reference"), reload()]);
  news.addEventListener("campaign", () => (store.campaign.is_empty === wasEmpty ? drawBar(tab) : show()));
  news.addEventListener("campaign", () => setTimeout(forgetUnseen));
  news.addEventListener("problems", () => drawBar(tab));
  addEventListener("hashchange", show);
  // A picture dropped beside the mark would otherwise take the studio's place in the window.
  for (const type of ["dragover", "drop"]) {
    addEventListener(type, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  }
  history.scrollRestoration = "manual";
  show();
  watch();
} catch (error) {
  fill(main, h(".screen", problemList(problemsOf(error))));
}
