// Tells the player how things stand with whatever they asked for, outside the queue of moves.
import { note, unsay } from "./message-bar/bar.js";
import { Trouble } from "./model/requests.js";

const SLOW = 1000;

/**
 * @param {string} what The subject of a sentence: "The hint".
 * @param {() => unknown} task
 * @param {{say: (text: string) => void, unsay: (text: string) => void}} [voice]
 */
export async function guarded(what, task, voice = { say: note, unsay }) {
  const waiting = `${what} is taking a while…`;
  const slow = setTimeout(() => voice.say(waiting), SLOW);
  try {
    await task();
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    voice.say(whatHappened(what, error));
  } finally {
    clearTimeout(slow);
    voice.unsay(waiting);
  }
}

/** @param {string} what @param {Trouble} trouble */
function whatHappened(what, { status, isRefusal, message }) {
  if (isRefusal) return `${what} did not go through. ${message}`;
  const outcome = status ? "did not go through" : "got no answer";
  return `${what} ${outcome}. ${message}${status === 503 ? "" : " Try again in a moment."}`;
}
