// Building the page. A string given as a child always becomes text, never markup.

/** @import { Children, Fields } from "./types.js" */

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = new Set(["value", "checked", "disabled", "hidden", "selected", "open"]);
let lastId = 0;

/**
 * h("a.button.quiet", {href, onclick}, ...children). The attributes may be left out.
 * @template {string} S
 * @param {S} selector
 * @param {(Children | Fields)[]} rest
 * @returns {S extends `input${string}` | `textarea${string}` ? HTMLInputElement
 *   : S extends `dialog${string}` ? HTMLDialogElement : HTMLElement}
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  /** @type {any} */
  const element = document.createElement(tag || "div");
  if (classes.length) element.className = classes.join(" ");
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  element.append(...present(rest));
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === undefined || value === null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (PROPERTIES.has(name)) element[name] = value;
    else element.setAttribute(name, value);
  }
  return element;
}

/** @param {any[]} children @returns {(Node | string)[]} */
function present(children) {
  return children
    .flat(Infinity)
    .filter((child) => child instanceof Node || (child && typeof child === "string"));
}

/**
 * Replace what an element holds. The keyboard stays on the control with the same `data-key`.
 * @param {HTMLElement} element
 * @param {Children[]} children
 */
export function fill(element, ...children) {
  const focused = document.activeElement;
  const key = element.contains(focused) && focused instanceof HTMLElement && focused.dataset.key;
  element.replaceChildren(...present(children));
  if (key) within(element, `[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
  return element;
}

/** @param {ParentNode} parent @param {string} selector @returns {HTMLElement | null} */
export const within = (parent, selector) => parent.querySelector(selector);

/** One of the parts that index.html has. @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} path @param {number} size @param {string} className */
export function drawing(path, size, className) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", `0 0 ${size} ${size}`);
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", path);
  return svg;
}

const SIGNS = {
  back: "M15 5l-7 7 7 7",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v12H9zM5 15H4V3h11v2",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  eye: "M2 12s3.6-7 10-7 10 7 10 7-3.6 7-10 7S2 12 2 12zM12 9a3 3 0 100 6 3 3 0 000-6z",
  forward: "M5 12h14M13 6l6 6-6 6",
  hidden: "M3 10c5 7 13 7 18 0M6 14l-2 3M12 16v3M18 14l2 3",
  lower: "M12 4v15M6 13l6 6 6-6",
  minus: "M5 12h14",
  more: "M4.5 12h1M11.5 12h1M18.5 12h1",
  part: "M12 3l9 9-9 9-9-9zM12 11.5v1",
  picture: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.1",
  plus: "M12 5v14M5 12h14",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  raise: "M12 20V5M6 11l6-6 6 6",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3",
  screen: "M3 5h18v12H3zM12 17v4M8 21h8",
  search: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L20 20",
  shape: "M4 4h11v11H4zM15 9a6 6 0 11-6 6",
  shown: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 100 4 2 2 0 000-4z",
  star: "M12 3l2.7 6 6.3.6-4.8 4.3 1.5 6.4L12 17l-5.7 3.3 1.5-6.4L3 9.6 9.3 9z",
  text: "M5 7V5h14v2M12 5v14M9 19h6",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 010 10h-3",
  warning: "M12 4l9 16H3zM12 10v4M12 17v.1",
};
/** @typedef {keyof typeof SIGNS} Sign */

/** One of the plain signs that controls use. @param {Sign} name */
export const sign = (name) => drawing(SIGNS[name], 24, "sign");

/**
 * @param {string} selector
 * @param {Children} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Fields} attributes
 */
export function button(selector, label, onclick, attributes = {}) {
  const element = h(`button.button${selector}`, { type: "button", onclick, ...attributes }, label);
  return /** @type {HTMLButtonElement} */ (element);
}

/**
 * A button that shows only a sign, and says its label to a screen reader and on hover.
 * @param {Sign} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Fields} attributes
 */
export function signButton(name, label, onclick, attributes = {}) {
  return button(".quiet.square", sign(name), onclick, { "aria-label": label, title: label, ...attributes });
}

/** @param {string} label @param {(typed: string) => unknown} typed */
export function searchBox(label, typed, value = "") {
  const oninput = () => typed(input.value);
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "search", placeholder: label, "aria-label": label, value, oninput });
  return h(".search", sign("search"), input);
}

/** Lays an element over part of its parent. @param {HTMLElement} element @param {number[]} shares Left, top, width, height. */
export function layOver(element, shares) {
  for (const [index, name] of ["left", "top", "width", "height"].entries())
    element.style.setProperty(name, `${100 * shares[index]}%`);
  return element;
}

/** It is emptied after each choice, so that one file can be chosen twice.
 * @param {Fields} attributes @param {(file: File) => unknown} take */
export function fileInput(attributes, take) {
  const onchange = () => {
    if (input.files?.[0]) take(input.files[0]);
    input.value = "";
  };
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "file", onchange, ...attributes });
  return input;
}

export const newId = () => `part-${++lastId}`;
