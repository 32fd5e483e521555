// @ts-nocheck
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

/** Names in a line, with repeats counted. */
export function nameList(names) {
  const times = (name) => names.filter((other) => other === name).length;
  return [...new Set(names)].map((name) => (times(name) > 1 ? `${times(name)} × ${name}` : name)).join(", ");
}
