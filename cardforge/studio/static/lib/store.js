// The campaign as the server last told it, kept up with the files.

import { lookalike } from "./comparing.js";
import { drawing, part } from "./dom.js";
import { get, oneAtATime, problemsOf, refusalOf } from "./server.js";

/** @import { Campaign, Entry, Fields, Problem, Section } from "./types.js" */

const WATCH_EVERY = 800;
// While phones can enter draws, a tap should show at once.
const WATCH_PHONES_EVERY = 120;
const MOST_RENAMED = 20;
/** @type {Section[]} */
const NAMED = ["cards", "characters", "encounters", "keywords", "kinds", "themes"];

/**
 * `reference` and `campaign` are there before any screen is. `problems` is null until the first check is in.
 * @type {{reference: Fields, campaign: Campaign, problems: Problem[] | null, fightVersion: string,
 *   requests: string[] | null}}
 */
export const store = {
  reference: {},
  campaign: /** @type {any} */ (null),
  problems: null,
  fightVersion: "",
  /** What the players have asked for, or null if their pages are not shared. */
  requests: null,
};

/** Tells of "campaign", "problems" and "fight". */
export const news = new EventTarget();
const tell = (/** @type {string} */ what) => news.dispatchEvent(new Event(what));

/** @param {Section} section @returns {Entry[]} */
export const entriesOf = (section) => store.campaign[section] ?? [];

/** Today's slug for each that has gone, as "cards/Old name". @type {Map<string, string>} */
const renames = new Map();
/** What each section held when its files could last be read. @type {Map<Section, Entry[]>} */
const lastRead = new Map();

/** @param {Section} section @param {string} old @param {string} slug */
export function noteRename(section, old, slug) {
  for (const [key, later] of renames) if (later === old && key.startsWith(section)) renames.set(key, slug);
  renames.set(`${section}/${old}`, slug);
}

/** A rename may come from an editor, an undo or another window, so it is told by what came and went. */
function findRenames() {
  for (const section of NAMED) {
    const [before, now] = [lastRead.get(section) ?? [], entriesOf(section).filter(({ id }) => id)];
    const [had, has] = [before, now].map((entries) => new Set(entries.map(({ slug }) => slug)));
    // A name that is in use again no longer leads to the entry that once had it.
    for (const slug of has) renames.delete(`${section}/${slug}`);
    const come = now.filter(({ slug }) => !had.has(slug));
    const gone = before.filter(({ slug }) => !has.has(slug));
    for (const old of gone.length <= MOST_RENAMED ? gone : []) {
      const neighbours = come.filter(({ file }) => file === old.file);
      const renamed = lookalike(old.fields, neighbours, 0.5);
      if (renamed) noteRename(section, old.slug, renamed.slug);
    }
    lastRead.set(section, [...now, ...gone.filter(({ file }) => whyUnreadable(file))]);
  }
}

/** The entry with that slug, or the one that has been renamed from it. @param {Section} section @param {string?} [slug] */
export function entryAt(section, slug) {
  const named = (/** @type {unknown} */ wanted) => entriesOf(section).find((entry) => entry.slug === wanted);
  return named(slug) ?? named(renames.get(`${section}/${slug}`));
}

/** @param {string} trait */
export const traitName = (trait) => store.campaign.traits[trait] ?? trait;

/** @param {string} [file] */
export const whyUnreadable = (file) => store.campaign.unreadable.find((problem) => problem.file === file);

const check = oneAtATime(async () => {
  store.problems = (await get("problems").catch((error) => ({ problems: problemsOf(error) }))).problems;
  tell("problems");
});

export const reload = oneAtATime(async () => {
  store.campaign = await get("campaign");
  findRenames();
  document.documentElement.style.setProperty("--card-shape", String(store.campaign.card_shape));
  tell("campaign");
  check();
});

export async function watch() {
  const lost = part("lost");
  try {
    const versions = await get("version");
    const wasLost = !lost.hidden;
    lost.hidden = true;
    if (wasLost || versions.campaign !== store.campaign.version) await reload();
    if (versions.fight !== store.fightVersion) tell("fight");
    const was = String(store.requests);
    store.requests = versions.requests;
    if (was !== String(store.requests)) tell("requests");
  } catch (error) {
    lost.hidden = !["stopped", "locked"].includes(problemsOf(error)[0].code ?? "");
  } finally {
    setTimeout(watch, store.requests && store.fightVersion ? WATCH_PHONES_EVERY : WATCH_EVERY);
  }
}

/** @param {Section} section @param {string} slug */
export function problemsIn(section, slug) {
  return (store.problems ?? []).filter((problem) => problem.section === section && problem.slug === slug);
}

/** The names of the icons that fit these words. Their outlines are kept for `icon`. @param {string} words */
export async function findIcons(words) {
  const { icons = {} } = await get(`icons?${new URLSearchParams({ words })}`).catch(
    (error) => refusalOf(error).answer,
  );
  Object.assign(store.reference.icons, icons);
  return Object.keys(icons);
}

/** One of the cards' icons. All but the most used are fetched when first shown. @param {string} name */
export function icon(name) {
  const known = () => store.reference.icons[name]?.path;
  const picture = drawing(known() ?? "", 1000, "icon");
  const draw = () => picture.firstElementChild?.setAttribute("d", known() ?? "");
  if (name && known() === undefined) findIcons(name).then(draw);
  return picture;
}

/** @param {string[]} parts */
export const addressOf = (...parts) => `#/${parts.map(encodeURIComponent).join("/")}`;

/** @param {string[]} parts */
export function goTo(...parts) {
  location.hash = addressOf(...parts);
}

/**
 * What the browser keeps for this campaign. It may refuse to, and the studio then does without.
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} name
 */
export function kept(storage, name) {
  const key = `${store.campaign.key}/${name}`;
  /** @param {(place: Storage) => any} step */
  const attempt = (step) => {
    try {
      return step(window[storage]);
    } catch {
      return null;
    }
  };
  return {
    key,
    read: () => attempt((place) => JSON.parse(place.getItem(key) ?? "null")),
    /** @param {unknown} value */
    write: (value) =>
      attempt((place) => (value ? place.setItem(key, JSON.stringify(value)) : place.removeItem(key))),
    /** The rest of each name that starts with this one. @returns {string[]} */
    below: () =>
      attempt((place) =>
        Object.keys(place)
          .filter((other) => other.startsWith(key))
          .map((other) => other.slice(key.length)),
      ) ?? [],
  };
}
