// @ts-nocheck
// Telling the user things: problems, toasts, dialogs and empty screens.

import { button, h, newId, sign, signButton } from "../lib/dom.js";
import { problemsOf } from "../lib/server.js";
import { icon } from "../lib/store.js";

const TOAST_LASTS = 6000;

export function problemNote(problem, { placed = false, action = null } = {}) {
  const place = placed && problem.file && h("span.place", `${problem.file}, line ${problem.line}`);
  const excerpt = placed && problem.excerpt?.trim() && h("code", problem.excerpt.trim());
  const words = h("", place, h("p", problem.message), excerpt, problem.hint && h("p.hint", problem.hint));
  return h(`.problem.${problem.severity}`, sign("warning"), words, action);
}

export function problemList(problems, options = { placed: true }) {
  return h(
    ".problems",
    problems.map((problem) => problemNote(problem, options)),
  );
}

export function toast(text, action, mark = "check") {
  const act = () => {
    note.remove();
    action.run();
  };
  const note = h(".toast", sign(mark), h("span", text), action && button(".small", action.label, act));
  document.getElementById("toasts").replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_LASTS);
}

/** Opens a dialog, which is removed when closed. `selector` adds classes. */
export function dialog(selector, title, body, actions) {
  const id = newId();
  const box = h(
    `dialog${selector}`,
    { "aria-labelledby": id, onclose: () => box.remove() },
    h(
      "header",
      h("h2", { id }, title),
      signButton("close", "Close", () => box.close()),
    ),
    h(".body", body),
    actions && h("footer", actions),
  );
  document.body.append(box);
  box.showModal();
  box.querySelector("[autofocus], .body input:not([type=radio])")?.focus();
  return box;
}

/** Resolves to whether the user chose to go on. */
export function ask(title, body, goOn) {
  return new Promise((resolve) => {
    const box = dialog("", title, body, [
      button("", "Cancel", () => box.close(), { autofocus: "" }),
      button(".danger", goOn, () => box.close("yes")),
    ]);
    box.addEventListener("close", () => resolve(box.returnValue === "yes"));
  });
}

/** Shows why the server refused. */
export function explain(error) {
  const problems = problemList(problemsOf(error));
  const box = dialog(
    "",
    "That was not done",
    problems,
    button("", "OK", () => box.close(), { autofocus: "" }),
  );
}

export function emptyState(emblem, title, text, ...actions) {
  return h(".empty", h(".medallion", icon(emblem)), h("h2", title), h("p", text), h(".row", actions));
}

export const waiting = (text) => h(".waiting", { role: "status" }, h(".spinner"), text);
