// A character's box: the cards to put in and take out, ticked off as they are swapped.

import { Form } from "../../components/form.js";
import { dialog, explain } from "../../components/notices.js";
import { change, offerUndo } from "../../components/saving.js";
import { button, fill, h, sign } from "../../lib/dom.js";
import { capital, counted, listed } from "../../lib/formatting.js";
import { refusalOf } from "../../lib/server.js";
import { kept, reload, store } from "../../lib/store.js";
import { printPicked } from "../print/print.js";

/** @import { Character, Children, Fields } from "../../lib/types.js" */
/** @typedef {{key: string, list: "add" | "remove" | "reprint", name: string}} Task One copy of a card. */

// More starters than this are shown by their numbers alone.
const MOST_NAMED = 3;
const LISTS = /** @type {const} */ ([
  ["add", "Put in"],
  ["reprint", "Swap for the new edition"],
  ["remove", "Take out"],
]);

/** @param {Character} who @returns {Task[]} */
export const tasksOf = ({ needs }) =>
  LISTS.flatMap(([list]) =>
    (needs?.[list] ?? []).map((name, index, names) => {
      const copy = index - names.indexOf(name);
      return { key: `${list}/${copy}/${name}`, list, name };
    }),
  );

/** @param {Character} who */
export const toPrint = (who) => tasksOf(who).filter(({ list }) => list !== "remove").length;

/**
 * Records that these were done.
 * @param {[Character, Task[]][]} done
 * @param {Fields} [printedAs] The back and size, if they are to change.
 */
export async function confirmTasks(done, printedAs) {
  const swaps = done.map(([who, tasks]) => {
    const all = (/** @type {string} */ but) =>
      tasks.filter(({ list }) => list !== but).map(({ name }) => name);
    return [who.id, { put_in: all("remove"), taken_out: all("add"), ...printedAs }];
  });
  const wording = { verb: "Confirm", title: "Confirm the box?" };
  const saved = await change("box/confirm", { swaps: Object.fromEntries(swaps) }, wording).catch(explain);
  if (saved) {
    for (const [who, tasks] of done) if (tasks.length) ticksOf(who).write(null);
    await reload().catch(refusalOf);
    const records = done.flatMap(
      ([{ slug }]) => store.campaign.characters.find((who) => who.slug === slug)?.printed_as ?? [],
    );
    const how = listed([...new Set(records.map(described))]);
    const what = done.length === 1 ? `${done[0][0].name}’s box` : "the boxes";
    offerUndo(`Recorded ${what}.${how && ` New cards get ${how}.`}`, saved.save);
  } else {
    await reload().catch(refusalOf);
  }
}

/** @param {{back: string, size: string}} printedAs */
const described = ({ back, size }) => `${back} backs, ${size} size`;

/** The back and size that new cards will match, and what else is not certain about the box. @param {Character} who */
function recordLines(who) {
  const { printed_as: held, reprinted_as: reprinted, unchecked = [] } = who;
  const line = (/** @type {string} */ text, /** @type {string} */ label, /** @type {() => unknown} */ run) =>
    h(".on-record", h("p.hint", text), button(".small", label, run, { "data-key": `${who.slug}/${label}` }));
  return [
    held && line(`New cards get ${described(held)}.`, "Correct", () => correct(who)),
    reprinted &&
      line(
        `The whole deck was last printed otherwise, with ${described(reprinted)}.`,
        "The box holds those",
        () => confirmTasks([[who, []]], reprinted),
      ),
    unchecked.length > 0 &&
      line(`No edition is on record for ${listed(unchecked)}.`, "They are up to date", () =>
        confirmTasks([[who, []]]),
      ),
  ];
}

/** @param {Character} who */
function correct(who) {
  const form = new Form({ back: who.printed_as?.back, size: who.printed_as?.size });
  const choices = (/** @type {string} */ key) =>
    store.campaign.print.choices[key].map((one) => [one, capital(one)]);
  const save = () => {
    box.close();
    confirmTasks([[who, []]], form.values);
  };
  const box = dialog(
    "",
    `The cards in ${who.name}’s box`,
    [
      h("p.hint", "Look at the real cards. New ones are printed to match."),
      h(
        ".pair",
        form.select("back", "Back", choices("theme")),
        form.select("size", "Card size", choices("size")),
      ),
    ],
    [button("", "Cancel", () => box.close()), button(".gold", "Save", save)],
  );
}

const starterNumber = (/** @type {Task} */ { name }) => /^Starter (\d\d?)$/.exec(name)?.[1];

const ticksOf = (/** @type {Character} */ who) => kept("localStorage", `box/${who.slug}`);

/** @param {Character} who @param {Children} title */
export function boxPanel(who, title) {
  const panel = h("section.panel.box", { "aria-label": `${who.name}’s box` });
  const tasks = tasksOf(who);
  /** @type {Set<string>} */
  const ticked = new Set(ticksOf(who).read());
  const key = (/** @type {string} */ name) => ({ "data-key": `${who.slug}/${name}` });
  /** @param {Task[]} some @param {boolean} isDone */
  const tick = (some, isDone) => {
    for (const task of some) ticked[isDone ? "add" : "delete"](task.key);
    ticksOf(who).write([...ticked]);
    draw();
  };
  const line = (/** @type {Task} */ task, isBrief = false) => {
    const checked = ticked.has(task.key);
    const input = h("input", {
      type: "checkbox",
      checked,
      onchange: () => tick([task], !checked),
      "aria-label": task.name,
      ...key(task.key),
    });
    return isBrief
      ? h("label", input, h("span", starterNumber(task)))
      : h("li", h("label.tick", input, task.name));
  };

  function draw() {
    const done = tasks.filter((task) => ticked.has(task.key));
    const lists = LISTS.map(([list, heading]) => {
      const own = tasks.filter((task) => task.list === list);
      const starters = own.filter(starterNumber).length > MOST_NAMED ? own.filter(starterNumber) : [];
      const others = own.filter((task) => !starters.includes(task));
      const lines = [
        others.length > 0 &&
          h(
            "ul",
            others.map((task) => line(task)),
          ),
        starters.length > 0 &&
          h(
            ".chips",
            h("p", "Starters"),
            starters.map((task) => line(task, true)),
          ),
      ];
      const group = { role: "group", "aria-label": heading };
      return (
        own.length > 0 && h(`.swap.${list === "remove" ? "lost" : "gained"}`, group, h("h3", heading), lines)
      );
    });
    const print = () => printPicked({ source: "needed", characters: [who.name] });
    const hint = who.has_box
      ? "Tick each card as it is swapped."
      : "No box is on record. Tick the cards that they hold.";
    const actions = h(
      ".row",
      toPrint(who) > 0 &&
        button(".small.quiet", [sign("print"), `Print ${counted(toPrint(who), "card")}`], print),
      button(".small.apart", "Tick all", () => tick(tasks, true), {
        "aria-disabled": done.length === tasks.length,
        ...key("all"),
      }),
      button(".small.gold", "Confirm", () => done.length && confirmTasks([[who, done]]), {
        "aria-disabled": !done.length,
        ...key("confirm"),
      }),
    );
    const sound = h("p.in-step", sign("check"), "It holds just the deck.");
    fill(
      panel,
      title,
      tasks.length ? [h("p.hint", hint), h(".swaps", lists), actions] : sound,
      recordLines(who),
    );
  }

  draw();
  return panel;
}

/** For a history that a changed card has made illegal. */
export function repairButton() {
  const repair = async () => {
    const done = await change("repair", {}, { verb: "Repair", title: "Repair the histories?" }).catch(
      explain,
    );
    if (done) offerUndo("Repaired.", done.save);
    await reload().catch(refusalOf);
  };
  return button(".small", "Repair", repair, { "data-key": "repair" });
}
