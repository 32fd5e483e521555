// Figures and names as they are shown.

/** @param {number} number @param {string} noun */
export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
/** @param {unknown} value */
export const number = (value) => String(value).replace("-", "−");
/** @param {string[]} words */
export const listed = (words) => new Intl.ListFormat("en-GB").format(words);

/** Only what cannot happen is 0%, and only what must is 100%. @param {number} share */
export function percent(share, digits = 0) {
  const [shown, step] = [(100 * share).toFixed(digits), 10 ** -digits];
  if (share > 0 && Number(shown) === 0) return `<${step.toFixed(digits)}%`;
  if (share < 1 && Number(shown) === 100) return `>${(100 - step).toFixed(digits)}%`;
  return `${shown}%`;
}

/** @param {number} amount */
export function signed(amount, digits = 1) {
  const size = Math.abs(amount).toFixed(digits);
  return `${Number(size) === 0 ? "" : amount < 0 ? "−" : "+"}${size}`;
}

/** A change in a chance. @param {number} change */
export const points = (change) => `${signed(100 * change)}%`;

/** Names in a line, with repeats counted. @param {string[]} names */
export function nameList(names) {
  const times = (/** @type {string} */ name) => names.filter((other) => other === name).length;
  return [...new Set(names)].map((name) => (times(name) > 1 ? `${times(name)} × ${name}` : name)).join(", ");
}

/** Any field's value, to be read. @param {any} value @returns {string} */
export function inWords(value) {
  const isSet = (/** @type {any} */ item) => item?.constructor === Object;
  if (Array.isArray(value)) return value.map(inWords).join(value.some(isSet) ? "\n" : ", ");
  if (!isSet(value)) return typeof value === "boolean" ? (value ? "yes" : "no") : String(value ?? "");
  return Object.entries(value)
    .map(([key, inner]) => `${key.replaceAll("_", " ")} ${inWords(inner)}`)
    .join(" · ");
}
