// @ts-nocheck
// Talking to the studio's server.

/** The server said no. `problems` say why, and `answer` is all that it sent. */
export class Refusal extends Error {
  constructor(answer) {
    super(answer.problems[0].message);
    this.answer = answer;
    this.problems = answer.problems;
  }
}

const STOPPED = {
  code: "stopped",
  severity: "error",
  message: "The studio is not running, so nothing was changed.",
  hint: "Start it again with: cardforge studio",
};

async function answerTo(address, options) {
  let response, answer;
  try {
    response = await fetch(`/api/${address}`, options);
    answer = await response.json();
  } catch {
    throw new Refusal({ problems: [STOPPED] });
  }
  if (!response.ok) throw new Refusal(answer);
  return answer;
}

function posting(body, type) {
  return { method: "POST", body, headers: { "Content-Type": type, "X-Cardforge-Studio": "1" } };
}

export const get = (address) => answerTo(address);
export const post = (address, body = {}) =>
  answerTo(address, posting(JSON.stringify(body), "application/json"));
export const upload = (address, file) => answerTo(address, posting(file, "application/octet-stream"));

export function problemsOf(error) {
  if (error instanceof Refusal) return error.problems;
  throw error;
}

/** Runs `work` one call at a time. However many are asked for meanwhile, one more follows. */
export function oneAtATime(work) {
  let running = null;
  let again = false;
  return () => {
    again = true;
    running ??= (async () => {
      try {
        do {
          again = false;
          await work();
        } while (again);
      } finally {
        running = null;
      }
    })();
    return running;
  };
}
