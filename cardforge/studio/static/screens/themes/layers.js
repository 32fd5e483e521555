// The elements of one side as a list, the topmost first, in which they are chosen, hidden and reordered.

import { fill, h, sign, signButton, within } from "../../lib/dom.js";
import { drag } from "../../lib/dragging.js";
import { isOn, isWorded, kindOf, nameOf } from "./design.js";

/** @import { Sign } from "../../lib/dom.js" */
/** @import { Fields } from "../../lib/types.js" */
/** @import { ThemeEditor } from "./editor.js" */
/** @import { Layer } from "./types.js" */

/** @type {Record<string, Sign>} */
const SIGNS = { icon: "star", image: "picture", part: "part" };
/** @param {Fields} keys */
const signOf = (keys) => sign(isWorded(keys) ? "text" : (SIGNS[kindOf(keys)] ?? "shape"));

/** @param {ThemeEditor} editor */
export function drawLayers(editor) {
  const { layers: list, key: chosen, view } = editor;
  const { elements, placed, faults } = view;
  const isFaulty = (/** @type {string} */ key) => faults.some(({ element }) => element === key);
  // A row that is drawn anew under the pointer would lose its click.
  const said = JSON.stringify([
    chosen,
    elements.map(({ key, keys }) => [key, kindOf(keys), keys.remove, key in placed, isFaulty(key)]),
  ]);
  if (said === list.dataset.said) return;
  list.dataset.said = said;
  // The whole list is one stop for Tab.
  const tabStop = chosen || elements.at(-1)?.key;
  const choose = editor.choose.bind(editor);
  const point = editor.easel.point.bind(editor.easel);
  const now = (/** @type {Layer} */ layer) => editor.design.layer(layer.key) ?? layer;

  /** @param {Layer} layer */
  function row(layer) {
    const { key, keys } = layer;
    const [name, isHidden] = [nameOf(layer), isOn(keys.remove)];
    const attributes = {
      type: "button",
      "aria-current": key === chosen || null,
      "data-key": `layer:${key}`,
      title: key in placed || isHidden ? null : "Not on this card",
      tabindex: key === tabStop ? 0 : -1,
      onclick: (/** @type {MouseEvent} */ event) => {
        choose(key);
        // After a click the arrow keys move the element. From the keyboard they move along this list.
        if (event.detail) editor.easel.element.focus({ preventScroll: true });
      },
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        const next =
          elements[
            elements.findIndex((one) => one.key === key) +
              ({ ArrowUp: 1, ArrowDown: -1 }[event.key] ?? Number.NaN)
          ];
        if (!next) return;
        event.preventDefault();
        choose(next.key);
        within(list, "[aria-current]")?.focus();
      },
      onpointerdown: (/** @type {PointerEvent} */ event) => carry(event, layer),
    };
    const shown = isOn(layer.inherited?.remove) ? false : undefined;
    const toggle = () => editor.design.change(now(layer), { remove: isHidden ? shown : true });
    const eye = {
      "data-key": `eye:${key}`,
      tabindex: key === tabStop ? 0 : -1,
      disabled: !editor.design.canChange(layer),
    };
    return h(
      `li${key in placed ? "" : ".absent"}${isHidden ? ".removed" : ""}`,
      { onpointerenter: () => point(key), onpointerleave: () => point("") },
      h("button.layer", attributes, signOf(keys), h("span", name)),
      isFaulty(key) && h("span.error", sign("warning")),
      key !== "card" &&
        signButton(isHidden ? "hidden" : "shown", `${isHidden ? "Show" : "Hide"} ${name}`, toggle, eye),
    );
  }

  /** @param {PointerEvent} press @param {Layer} layer */
  function carry(press, layer) {
    if (press.button || press.pointerType === "touch" || layer.key === "card") return;
    const from = elements.length - 1 - elements.indexOf(layer);
    let gap = from;
    /** @type {Parameters<typeof drag>[1]} */
    const move = (_, __, { clientY }) => {
      const rows = [...list.children];
      const isAbove = (/** @type {Element} */ one) =>
        one.getBoundingClientRect().top + one.clientHeight / 2 < clientY;
      // Nothing goes under the card itself.
      gap = Math.min(rows.filter(isAbove).length, rows.length - 1);
      for (const [index, one] of rows.entries()) one.classList.toggle("landing", index === gap);
      rows[gap].scrollIntoView({ block: "nearest" });
    };
    drag(press, move, (isDone) => {
      list.querySelector(".landing")?.classList.remove("landing");
      const to = gap > from ? gap - 1 : gap;
      if (!isDone || to === from) return;
      editor.design.reorder(now(layer), elements.length - 1 - to);
      choose(layer.key);
    });
  }

  fill(list, elements.toReversed().map(row));
}

/** Only the list is scrolled: on a tablet the card would otherwise slide from under the finger. @param {HTMLElement} list */
export function revealChosen(list) {
  const [row, frame] = [list.querySelector("[aria-current]"), list].map((one) =>
    one?.getBoundingClientRect(),
  );
  if (row && frame)
    list.scrollTop += Math.min(row.top - frame.top, 0) + Math.max(row.bottom - frame.bottom, 0);
}
