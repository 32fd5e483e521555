// Choosing an icon, and giving a card art.

import { PICTURES } from "../../components/look-fields.js";
import { pickIcon } from "../../components/pickers.js";
import { button, fileInput, fill, h, sign } from "../../lib/dom.js";
import { icon } from "../../lib/store.js";

/** @import { Form } from "../../components/form.js" */

/** `show` draws the icon that is in force, which need not be the one typed. @param {Form} form */
export function iconField(form, key = "icon", label = "Icon", placeholder = "The usual one") {
  const input = form.input(key, "input", { placeholder, spellcheck: "false" });
  const onclick = async () => {
    const name = await pickIcon();
    if (!name) return;
    input.value = name;
    form.set(key, name);
    show(name);
  };
  const well = h("button.well", { type: "button", onclick, "aria-label": "Choose an icon" });
  /** @param {string} name */
  const show = (name) => {
    if (well.dataset.name !== name) fill(well, icon(name), h("span", "Choose")).dataset.name = name;
  };
  show(String(form.values[key] ?? ""));
  return { element: form.field(key, label, h(".emblem", well, input), { input }), show };
}

/** @param {Form} form @param {(file: File) => unknown} takeArt */
export function artField(form, takeArt) {
  const input = fileInput({ accept: PICTURES, class: "unseen" }, takeArt);
  const words = h("span");
  const onclick = (/** @type {Event} */ event) => event.target !== input && input.click();
  const zone = h(".drop-zone", { onclick }, input, sign("picture"), words);
  const remove = button(".quiet.small", "Remove", () => form.set("art", ""), {
    "aria-label": "Remove the art",
  });
  form.follow(() => {
    words.textContent = form.values.art ?? "Drop a picture here, or click to choose";
    zone.classList.toggle("filled", "art" in form.values);
    remove.hidden = !("art" in form.values);
  });
  return form.field("art", "Art", zone, { input, aside: remove });
}
