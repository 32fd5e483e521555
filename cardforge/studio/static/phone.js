// A player's shared page: follows the fight, and sends their taps. All its words and markup come from the server.

const LOOK_EVERY = 300;
const PATIENCE = 8000;
const table = /** @type {HTMLElement} */ (document.getElementById("table"));
const lost = /** @type {HTMLElement} */ (document.getElementById("lost"));
let seen = "";
/** Requests go one at a time, so that an older answer never covers a newer one. */
let queue = Promise.resolve(true);

/** Resolves to whether the table answered. @param {string} address @param {Record<string, string>} [fields] */
function send(address, fields) {
  const go = async () => {
    const body = fields && { method: "POST", body: new URLSearchParams(fields) };
    const stop = new AbortController();
    setTimeout(() => stop.abort(), PATIENCE);
    const answer = await (await fetch(`${address}?seen=${seen}`, { ...body, signal: stop.signal })).json();
    if (answer.deck !== table.dataset.deck) location.reload();
    table.dataset.deck = answer.deck;
    if ("html" in answer) table.innerHTML = answer.html;
    seen = answer.mark;
    return true;
  };
  queue = queue
    .then(go)
    .catch(() => false)
    .then((isFound) => (lost.hidden = isFound));
  return queue;
}

async function follow() {
  if (!document.hidden) await send("table");
  setTimeout(follow, LOOK_EVERY);
}

document.addEventListener("click", async ({ target }) => {
  const button = target instanceof Element && target.closest("button");
  if (!button) return;
  const { ask, ...fields } = /** @type {Record<string, string>} */ ({ ...button.dataset });
  button.disabled = true;
  const isSent = await (ask
    ? send("ask", { ...fields, deck: table.dataset.deck ?? "" })
    : send("tap", fields));
  button.disabled = false;
  if (ask && isSent) scrollTo({ top: 0, behavior: "smooth" });
});
follow();

export {};
