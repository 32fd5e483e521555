// Finding cards and icons by their words.

/** @import { Card } from "./types.js" */

/** @param {string} text */
export const folded = (text) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]|['’*]/g, "")
    .replace(/[\s_-]+/g, " ")
    .trim()
    .toLowerCase();

/** A test of whether a folded text holds every word that was typed. @param {string} typed */
export function finder(typed) {
  const words = folded(typed).split(" ");
  return (/** @type {string} */ text) => words.every((word) => text.includes(word));
}

/** All that is printed on a card. @param {Card} card */
export function cardWords({ name, title, type, kind, value, traits, rules, pack, fields }) {
  const { text, flavor, source, rarity } = fields;
  const own = Object.values(fields.fields ?? {});
  return folded(
    [name, title, kind || type, value, ...traits, rules, text, flavor, source, rarity, pack, ...own].join(
      " ",
    ),
  );
}

/** What `nameFit` gives for a name that does not hold what was typed. */
export const NO_FIT = 5;

/** How well a folded name fits what was typed, from 0 for the very name. @param {string} name @param {string} typed */
export function nameFit(name, typed) {
  const wanted = folded(typed);
  const tests = [
    name === wanted,
    ` ${name} `.includes(` ${wanted} `),
    name.startsWith(wanted),
    ` ${name}`.includes(` ${wanted}`),
    finder(typed)(name),
  ];
  return wanted && tests.includes(true) ? tests.indexOf(true) : NO_FIT;
}
