// The pages of a PDF, and downloading it.

import { h } from "../lib/dom.js";
import { dialog } from "./notices.js";
import { framed } from "./pictures.js";

/** @typedef {{name: string, address: string, pages: number[][]}} Made A file, with the sizes of its pages. */

const MOST_SHOWN = 200;

/** @param {Made} file */
export function download({ address, name }) {
  h("a", { href: address, download: name }).click();
}

/** @param {Made[]} files */
export function sheetsOf(files) {
  const pages = files.flatMap((file) =>
    file.pages.map(([width, height], index) => ({
      address: `${file.address}/${index}`,
      label: `${files.length > 1 ? `${file.name}, page` : "Page"} ${index + 1}`,
      shape: width / height,
    })),
  );
  /** @param {(typeof pages)[number]} page @param {number} width */
  const paper = ({ address, label, shape }, width) =>
    framed(h(".paper", { "--shape": shape }), address, label, width);
  const sheets = pages.slice(0, MOST_SHOWN).map((page) => {
    const onclick = () => dialog(".wide", page.label, paper(page, 1000));
    return h(
      "button.sheet",
      { type: "button", onclick },
      paper(page, 480),
      h("span", { "aria-hidden": "true" }, page.label),
    );
  });
  const more = pages.length - sheets.length;
  return [
    h(".sheets", sheets),
    more > 0 && h("p.hint", `The PDF has ${more.toLocaleString("en")} more pages.`),
  ];
}
