// Telling the user things: problems, toasts, dialogs and empty screens.

import { button, h, newId, part, sign, signButton, within } from "../lib/dom.js";
import { problemsOf } from "../lib/server.js";
import { icon } from "../lib/store.js";

/** @import { Sign } from "../lib/dom.js" */
/** @import { Children, Problem } from "../lib/types.js" */

const TOAST_LASTS = 6000;

/** @param {Problem} problem @param {{placed?: boolean, action?: Children, role?: string}} options */
export function problemNote(problem, { placed = false, action = null, role } = {}) {
  const place = placed && problem.file && h("span.place", `${problem.file}, line ${problem.line}`);
  const excerpt = placed && problem.excerpt?.trim() && h("code", problem.excerpt.trim());
  const words = h("", place, h("p", problem.message), excerpt, problem.hint && h("p.hint", problem.hint));
  return h(`.problem.${problem.severity}`, { role }, sign("warning"), words, action);
}

/** @param {Problem[]} problems @param {{placed?: boolean}} options */
export function problemList(problems, options = { placed: true }) {
  const notes = problems.map((problem) => problemNote(problem, options));
  return h(".problems", notes);
}

/** @param {string} text @param {{label: string, run: () => unknown}} [action] @param {Sign} mark */
export function toast(text, action, mark = "check") {
  const act = () => {
    note.remove();
    action?.run();
  };
  const note = h(".toast", sign(mark), h("span", text), action && button(".small", action.label, act));
  part("toasts").replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_LASTS);
  return note;
}

/**
 * Opens a dialog, which is removed when closed. `selector` adds classes. Escape and the × ask `mayClose`.
 * A screen reader reads out the whole of one that `isQuestion`.
 * @param {string} selector
 * @param {string} title
 * @param {Children} body
 * @param {Children} [actions]
 * @param {{mayClose?: () => boolean | Promise<boolean>, isQuestion?: boolean}} options
 * @returns {HTMLDialogElement}
 */
export function dialog(selector, title, body, actions, { mayClose = () => true, isQuestion } = {}) {
  const [id, bodyId] = [newId(), newId()];
  /** @param {Event} event */
  const leave = async (event) => {
    event.preventDefault();
    if (await mayClose()) box.close();
  };
  const box = h(
    `dialog${selector}`,
    { "aria-labelledby": id, "aria-describedby": isQuestion ? bodyId : null, onclose: () => box.remove() },
    h("header", h("h2", { id }, title), signButton("close", "Close", leave)),
    h(".body", { id: bodyId }, body),
    actions && h("footer", actions),
  );
  // A browser lets a page refuse "cancel" only once in a row, so the key itself is caught.
  const watching = new AbortController();
  const isOnTop = () => [...document.querySelectorAll("dialog[open]")].at(-1) === box;
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Escape" || event.defaultPrevented || !isOnTop()) return;
    if (event.repeat) event.preventDefault();
    else if (!(event.target instanceof HTMLOptionElement)) leave(event);
  };
  addEventListener("keydown", onKey, { signal: watching.signal });
  box.addEventListener("close", () => watching.abort());
  box.addEventListener("cancel", (event) => event.target === box && leave(event));
  document.body.append(box);
  box.showModal();
  (within(box, "[autofocus]") ?? within(box, ".body :is(input:not([type=radio]), select)"))?.focus();
  return box;
}

/**
 * Resolves to the label of the button that was pressed, or to "" for Cancel.
 * @param {string} title
 * @param {Children} body
 * @param {string[]} answers
 * @returns {Promise<string>}
 */
export function ask(title, body, ...answers) {
  return new Promise((resolve) => {
    const buttons = [
      button("", "Cancel", () => box.close(), { autofocus: "" }),
      answers.map((answer) => button(".danger", answer, () => box.close(answer))),
    ];
    const box = dialog("", title, body, buttons, { isQuestion: true });
    box.addEventListener("close", () => resolve(box.returnValue));
  });
}

/** For a dialog's `mayClose`, where a form has been filled in. */
export async function mayDrop() {
  const warning = h("p", "What you have filled in here will be dropped.");
  return Boolean(await ask("Close without saving?", warning, "Drop it"));
}

/** Shows why the server refused. @param {unknown} error */
export function explain(error) {
  const ok = button("", "OK", () => box.close(), { autofocus: "" });
  const box = dialog("", "That was not done", problemList(problemsOf(error)), ok, { isQuestion: true });
}

/** @param {string} emblem @param {string} title @param {string} text @param {Children[]} actions */
export function emptyState(emblem, title, text, ...actions) {
  return h(".empty", h(".medallion", icon(emblem)), h("h2", title), h("p", text), h(".row", actions));
}

/** @param {string} text */
export const waiting = (text) => h(".waiting", { role: "status" }, h(".spinner"), text);
