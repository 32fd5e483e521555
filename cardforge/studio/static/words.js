// Figures and names as they are shown.

export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const number = (value) => String(value).replace("-", "−");
export const percent = (share, digits = 0) => `${(100 * share).toFixed(digits)}%`;

/** A change in a chance, with its sign. */
export function points(change) {
  const size = Math.abs(100 * change).toFixed(1);
  return `${size === "0.0" ? "" : change < 0 ? "−" : "+"}${size}%`;
}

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

/** Names in a line, with repeats counted. */
export function nameList(names) {
  const times = (name) => names.filter((other) => other === name).length;
  return [...new Set(names)].map((name) => (times(name) > 1 ? `${times(name)} × ${name}` : name)).join(", ");
}
