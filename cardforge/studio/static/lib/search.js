// @ts-nocheck
// Finding cards and icons by their words.

const folded = (text) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .toLowerCase();

/** A test of whether a text in lower case holds every word that was typed, whatever the case or accents. */
export function finder(typed) {
  const words = folded(typed).split(/\s+/).filter(Boolean);
  return (text) => words.every((word) => text.includes(word));
}

export function cardWords(card) {
  const { text, flavor, source, until } = card.fields;
  return folded(
    [card.name, card.title, card.type, card.value, ...card.traits, text, flavor, source, until].join(" "),
  );
}
