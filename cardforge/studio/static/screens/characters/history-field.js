// A character's history in their form, where a step recorded by mistake can be removed.

import { ask } from "../../components/notices.js";
import { fill, h, signButton } from "../../lib/dom.js";
import { capital, inWords } from "../../lib/formatting.js";

/** @import { Form } from "../../components/form.js" */
/** @import { Fields } from "../../lib/types.js" */

const KEEP_REST = "Remove the level, keep later steps";
const ALL = "Remove them all";

/** The steps of one level: that which names it, and those up to the next. @param {Fields[]} steps @param {number} index */
function levelAround(steps, index) {
  const start = steps.findLastIndex((step, other) => other <= index && step.level !== undefined);
  const end = steps.findIndex((step, other) => other > index && step.level !== undefined);
  return start < 0 ? [steps[index]] : steps.slice(start, end < 0 ? steps.length : end);
}

/** @param {Form} form */
export function historyField(form) {
  const list = h("ol.steps");
  /** @returns {Fields[]} */
  const history = () => (Array.isArray(form.values.history) ? form.values.history : []);
  const worded = (/** @type {Fields} */ step) => capital(inWords(step));

  /** @param {number} index */
  async function remove(index) {
    const steps = history();
    const together = levelAround(steps, index);
    let left = steps.toSpliced(index, 1);
    if (together.length > 1) {
      const lines = together.map((step) => h("li", worded(step)));
      const body = [h("p", `Level ${together[0].level} has these steps:`), h("ul.effects", lines)];
      const namesLevel = together[0] === steps[index];
      const answers = ["Remove only this step", ...(namesLevel ? [KEEP_REST] : []), ALL];
      const answer = await ask("Remove the whole level?", body, ...answers);
      if (!answer) return;
      if (answer === ALL) left = steps.toSpliced(steps.indexOf(together[0]), together.length);
      // The steps that stay are still those of this level.
      else if (namesLevel && answer !== KEEP_REST && Object.keys(steps[index]).length > 1)
        left[index] = { level: together[0].level, ...left[index] };
    }
    form.set("history", left);
    draw();
  }

  function draw() {
    const rows = history().map((step, index) =>
      h(
        step.level === undefined ? "li.further" : "li",
        h("span", worded(step)),
        signButton("close", `Remove step ${index + 1}`, () => remove(index), { "data-key": `step:${index}` }),
      ),
    );
    fill(list, rows);
  }

  draw();
  return form.field("history", "History", list, { hint: "Remove a step that was recorded by mistake." });
}
