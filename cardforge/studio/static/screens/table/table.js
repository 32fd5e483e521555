// The table: the fight under way or, with none, the encounters to choose from.

import { explain } from "../../components/notices.js";
import { offerUndo } from "../../components/saving.js";
import { fill, within } from "../../lib/dom.js";
import { get, oneAtATime, post, problemsOf, refusalOf } from "../../lib/server.js";
import { kept, reload, store } from "../../lib/store.js";
import { encounters } from "./encounters.js";
import { Entry } from "./entry.js";
import { fightScreen, fightShortcut } from "./fight.js";

/** @import { Fields, Screen } from "../../lib/types.js" */
/** @import { Actions, Answer } from "./types.js" */

/** @param {Screen} screen */
export function table({ root, on, signal }) {
  // The first release kept a fight's moves in the browser, and such a fight can still be taken up.
  const remembered = kept("localStorage", "fight");
  /** @type {Answer | undefined} */
  let last;
  /** @type {Promise<unknown>} */
  let moves = Promise.resolve();

  /** @param {Answer} answer */
  function take(answer) {
    store.fightVersion = answer.version;
    const [was, now] = [last?.fight, answer.fight];
    last = answer;
    if (signal.aborted) return;
    root.classList.toggle("fighting", Boolean(now));
    root.classList.toggle("dealing", Boolean(now && was && now.round > was.round));
    draw();
    if (now?.round !== was?.round || now?.up.join() !== was?.up.join())
      within(root, ".turn.up")?.scrollIntoView({ block: "nearest" });
  }

  function draw() {
    if (!last) return;
    const scrolled = within(root, ".field-of-play")?.scrollTop ?? 0;
    const earlier = remembered.read();
    const left = last.left ?? (earlier?.round ? earlier : null);
    fill(root, last.fight ? fightScreen(last, last.fight, actions, entry) : encounters(left, actions));
    within(root, ".field-of-play")?.scrollTo(0, scrolled);
    // On a touch screen that would bring up a keyboard over the pad.
    const hasKeys = matchMedia("(hover: hover)").matches && !document.querySelector("dialog");
    if (hasKeys && (last.fight?.awaited.length || document.activeElement === document.body))
      entry.input.focus({ preventScroll: true });
  }

  const look = oneAtATime(() => get("fight").then(take, refusalOf));

  /**
   * In turn, so that quick presses each count, and each is made on the fight as the last one left it.
   * @param {string} address
   * @param {() => Fields | undefined} body
   * @param {(fault: string) => unknown} [refused] Shows a refusal in place of the usual notice.
   */
  function send(address, body, refused) {
    const go = async () => {
      const said = body();
      if (said) take(await post(`fight/${address}`, { seen: last?.version ?? "", ...said }));
      if (last?.fight) remembered.write(null);
    };
    moves = moves.then(go).catch((error) => {
      if (refused)
        refused(
          problemsOf(error)
            .map(({ message, hint }) => `${message} ${hint ?? ""}`)
            .join(" "),
        );
      else explain(error);
      return look();
    });
    return moves;
  }

  /** @param {Fields} pinned What to say of the fight as it was seen. @returns {Actions} */
  const actionsWith = (pinned) => ({
    asNow() {
      const seen = { ...pinned };
      moves = moves.then(() => (seen.seen ??= last?.version));
      return actionsWith(seen);
    },
    send: (address, body) => send(address, () => ({ ...body, ...pinned })),
    move: (line) => send("move", () => ({ line, ...pinned })),
    moveBy: (choose, refused) =>
      send(
        "move",
        () => {
          const choice = last?.fight && choose(last.fight);
          return choice ? { line: choice.line } : undefined;
        },
        refused,
      ),
    resume: () => (last?.left ? send("resume", () => ({})) : send("start", remembered.read)),
    record: async (characters, skipped) => {
      await send("record", () => ({ characters, skipped, ...pinned }));
      if (last?.save) offerUndo("Recorded the lasting changes.", last.save);
      await reload().catch(refusalOf);
    },
    end: () => {
      remembered.write(null);
      return send("end", () => ({ ...pinned }));
    },
  });
  const actions = actionsWith({});
  const entry = new Entry(actions, draw);

  const isTyping = (/** @type {Event} */ event) =>
    event.target === entry.input && Boolean(entry.input.value || last?.fight?.awaited.length);
  const lookInTurn = () => {
    moves = moves.then(look);
  };
  look();
  on("fight", lookInTurn);
  on("campaign", lookInTurn);
  on("problems", () => last?.fight || draw());
  on("resize", () => last?.fight && draw(), window);
  on("keydown", (event) => last?.fight && !isTyping(event) && fightShortcut(event, actions), window);
}
