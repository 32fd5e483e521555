// @ts-nocheck
// The campaign as the server last told it, kept up with the files.

import { drawing } from "./dom.js";
import { get, oneAtATime, problemsOf } from "./server.js";

const WATCH_EVERY = 800;

/** `problems` is null until the first check is in. */
export const store = { reference: null, campaign: null, problems: null, fightVersion: "" };

/** Tells of "campaign", "problems" and "fight". */
export const news = new EventTarget();
const tell = (what) => news.dispatchEvent(new Event(what));

const check = oneAtATime(async () => {
  store.problems = (await get("problems").catch((error) => ({ problems: problemsOf(error) }))).problems;
  tell("problems");
});

export const reload = oneAtATime(async () => {
  store.campaign = await get("campaign");
  document.documentElement.style.setProperty("--card-shape", store.campaign.card_shape);
  tell("campaign");
  check();
});

export async function watch() {
  try {
    const versions = await get("version");
    if (versions.campaign !== store.campaign.version) await reload();
    if (versions.fight !== store.fightVersion) tell("fight");
    document.getElementById("lost").hidden = true;
  } catch (error) {
    document.getElementById("lost").hidden = problemsOf(error)[0].code !== "stopped";
  } finally {
    setTimeout(watch, WATCH_EVERY);
  }
}

export function problemsIn(section, slug) {
  return (store.problems ?? []).filter((problem) => problem.section === section && problem.slug === slug);
}

/** One of the cards' own icons. */
export const icon = (name) => drawing(store.reference.icons[name]?.path ?? "", 1000, "icon");

export const addressOf = (...parts) => `#/${parts.map(encodeURIComponent).join("/")}`;

/** What the browser keeps for this campaign. It may refuse to, and the studio then does without. */
export function kept(storage, name) {
  const key = `${store.campaign.key}/${name}`;
  const attempt = (step) => {
    try {
      return step(window[storage]);
    } catch {
      return null;
    }
  };
  return {
    read: () => attempt((place) => JSON.parse(place.getItem(key))),
    write: (value) =>
      attempt((place) => (value ? place.setItem(key, JSON.stringify(value)) : place.removeItem(key))),
  };
}
