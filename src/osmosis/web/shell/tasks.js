// Tells the player how things stand with whatever they asked for, outside the queue of moves.

import { RequestError } from "../model/requests.js";
import { removeMessage, showMessage } from "./message-bar.js";

const SLOW = 1000;

/**
 * @param {string} what The subject of a sentence: "The hint".
 * @param {() => unknown} task
 * @param {{say: (text: string) => void, removeMessage: (text: string) => void}} [voice]
 */
export async function guarded(what, task, voice = { say: showMessage, removeMessage }) {
  const waiting = `${what} is taking a while…`;
  const slow = setTimeout(() => voice.say(waiting), SLOW);
  try {
    await task();
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    voice.say(whatHappened(what, error));
  } finally {
    clearTimeout(slow);
    voice.removeMessage(waiting);
  }
}

/** @param {string} what @param {RequestError} error */
function whatHappened(what, { status, isRefusal, message }) {
  if (isRefusal) return `${what} did not go through. ${message}`;
  const outcome = status ? "did not go through" : "got no answer";
  return `${what} ${outcome}. ${message}${status === 503 ? "" : " Try again in a moment."}`;
}
