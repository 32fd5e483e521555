// The table: the fight under way or, with none, the encounters to choose from.

import { explain } from "../../components/notices.js";
import { offerUndo } from "../../components/saving.js";
import { fill, within } from "../../lib/dom.js";
import { get, oneAtATime, post, refusalOf } from "../../lib/server.js";
import { kept, reload, store } from "../../lib/store.js";
import { encounters } from "./encounters.js";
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
    fill(root, last.fight ? fightScreen(last, last.fight, actions) : encounters(left, actions));
    within(root, ".field-of-play")?.scrollTo(0, scrolled);
  }

  const look = oneAtATime(() => get("fight").then(take, refusalOf));

  /**
   * In turn, so that quick presses each count, and each is made on the fight as the last one left it.
   * @param {string} address
   * @param {() => Fields | undefined} body
   */
  function send(address, body) {
    const go = async () => {
      const said = body();
      if (said) take(await post(`fight/${address}`, { ...said, seen: store.fightVersion }));
      if (last?.fight) remembered.write(null);
    };
    moves = moves.then(go).catch((error) => {
      explain(error);
      return look();
    });
    return moves;
  }

  /** @type {Actions} */
  const actions = {
    send: (address, body) => send(address, () => body),
    move: (line) => send("move", () => ({ line })),
    moveBy: (choose) =>
      send("move", () => {
        const choice = last?.fight && choose(last.fight);
        return choice ? { line: choice.line } : undefined;
      }),
    resume: () => (last?.left ? send("resume", () => ({})) : send("start", remembered.read)),
    record: async (characters) => {
      await send("record", () => ({ characters }));
      if (last?.save) offerUndo("Recorded the lasting changes.", last.save);
      await reload().catch(refusalOf);
    },
    end: () => {
      remembered.write(null);
      return send("end", () => ({}));
    },
  };

  const lookInTurn = () => {
    moves = moves.then(look);
  };
  look();
  on("fight", lookInTurn);
  on("campaign", lookInTurn);
  on("problems", () => last?.fight || draw());
  on("resize", () => last?.fight && draw(), window);
  on("keydown", (event) => last?.fight && fightShortcut(event, actions), window);
}
