// Fields for how something looks: a theme, a colour, a file.

import { button, fileInput, h } from "../lib/dom.js";
import { store } from "../lib/store.js";

/** @import { Children } from "../lib/types.js" */
/** @import { Form, Trimmings } from "./form.js" */

export const PICTURES = ".png,.jpg,.jpeg,.webp,.gif,.avif,.svg";

/** The built-in theme that this one gives light backs to, if it is such a theme. @param {string} name */
export function lightened(name) {
  const isOwn = store.campaign.themes.some((theme) => theme.name === name);
  return isOwn ? undefined : /^(classic|modern|signal|broadside|vista)-light$/.exec(name)?.[1];
}

/** The theme with the same fronts as this one, and light backs. @param {string} name */
export function lightTwin(name) {
  const isOwn = store.campaign.themes.some((theme) => theme.name === name);
  return isOwn ? undefined : store.campaign.print.choices.theme.find((other) => lightened(other) === name);
}

/** Light backs are offered only for the key "back".
 * @param {Form} form @param {string} key @param {string} label @param {string} usual @param {Trimmings} more */
export function themeField(form, key, label, usual, more = {}) {
  const named = store.campaign.print.choices.theme
    .filter((name) => key === "back" || !lightened(name))
    .map((name) => [name, name]);
  return form.select(key, label, [["", usual], ...named], more);
}

/**
 * A colour is picked or typed. `show` gives the picker the one that a name or a mix has come to.
 * @param {Form} form @param {string} key @param {string} label
 * @param {Trimmings & {placeholder?: string, list?: string}} more
 */
export function colorField(form, key, label, { placeholder, list, ...more } = {}) {
  const input = form.input(key, "input", { placeholder, list, spellcheck: "false" });
  const oninput = () => {
    input.value = picker.value;
    form.set(key, picker.value);
  };
  /** @type {HTMLInputElement} */
  const picker = h("input.swatch", { type: "color", "aria-label": `Pick: ${label}`, oninput });
  const show = (/** @type {string} */ color = "") => {
    picker.classList.toggle("bare", !color);
    if (color && document.activeElement !== picker) picker.value = color;
  };
  show(inFigures(input.value));
  input.addEventListener("input", () => inFigures(input.value) && show(inFigures(input.value)));
  picker.addEventListener("input", () => show(picker.value));
  return { element: form.field(key, label, h(".color", picker, input), { input, ...more }), show };
}

/** As "#rrggbb", or "" if the browser does not know it. @param {string} color */
function inFigures(color) {
  const brush = CSS.supports("color", color) && document.createElement("canvas").getContext("2d");
  if (!brush) return "";
  brush.fillStyle = color;
  return /^#/.test(String(brush.fillStyle)) ? String(brush.fillStyle) : "";
}

/** @param {string} selector @param {Children} label @param {string} accept @param {(file: File) => unknown} take */
export function fileButton(selector, label, accept, take) {
  const input = fileInput({ accept, hidden: true }, take);
  return [button(selector, label, () => input.click()), input];
}
