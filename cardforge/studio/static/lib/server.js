// Talking to the studio's server.

/** @import { Fields, Problem } from "./types.js" */

/** The server said no. `problems` say why, and `answer` is all that it sent. */
export class Refusal extends Error {
  /** @param {Fields} answer */
  constructor(answer) {
    super(answer.problems[0]?.message);
    this.answer = answer;
    /** @type {Problem[]} */
    this.problems = answer.problems;
  }
}

const STOPPED = {
  code: "stopped",
  severity: "error",
  message: "The studio is not running, so nothing was changed.",
  hint: "Start it again as you did before. What you have typed is kept.",
};
const CUT_OFF = {
  code: "cut-off",
  severity: "error",
  message: "The studio’s answer did not arrive whole.",
  hint: "Try again. What you have typed is kept.",
};

/** One request can fail for reasons of its own, so the studio has stopped only if it answers nothing else. */
async function isRunning() {
  await new Promise((resume) => setTimeout(resume, 200));
  return fetch("/static/mark.svg", { method: "HEAD", cache: "no-store" }).then(
    () => true,
    () => false,
  );
}

/** @param {string} address @param {RequestInit} [options] @returns {Promise<any>} */
async function answerTo(address, options) {
  let response;
  let answer;
  try {
    response = await fetch(`/api/${address}`, options);
    answer = await response.json();
  } catch {
    throw new Refusal({ problems: [(await isRunning()) ? CUT_OFF : STOPPED] });
  }
  if (!response.ok) throw new Refusal(answer);
  return answer;
}

/** @param {BodyInit} body @param {string} type */
function posting(body, type) {
  return { method: "POST", body, headers: { "Content-Type": type, "X-Cardforge-Studio": "1" } };
}

/** @param {string} address */
export const get = (address) => answerTo(address);
/** @param {string} address @param {Fields} body */
export const post = (address, body = {}) =>
  answerTo(address, posting(JSON.stringify(body), "application/json"));
/** @param {string} address @param {Blob} file */
export const upload = (address, file) => answerTo(address, posting(file, "application/octet-stream"));

/** Anything but a refusal is a fault of the page, and is thrown on. @param {unknown} error */
export function refusalOf(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/** @param {unknown} error */
export const problemsOf = (error) => refusalOf(error).problems;

/**
 * Runs `work` one call at a time. However many are asked for meanwhile, one more follows.
 * @param {() => Promise<unknown>} work
 */
export function oneAtATime(work) {
  /** @type {Promise<void> | null} */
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
