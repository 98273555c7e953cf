// Tells the player how things stand with whatever they asked for, outside the queue of moves.

import { sentences, tr } from "../base/language.js";
import { RequestError } from "../model/requests.js";
import { removeMessage, showMessage } from "./message-bar.js";

const SLOW = 1000;

/**
 * @param {() => unknown} task
 * @param {{say: (text: string) => void, removeMessage: (text: string) => void}} [voice]
 */
export async function guarded(task, voice = { say: showMessage, removeMessage }) {
  const waiting = tr("This is taking a while…");
  const slow = setTimeout(() => voice.say(waiting), SLOW);
  try {
    await task();
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    voice.say(whatHappened(error));
  } finally {
    clearTimeout(slow);
    voice.removeMessage(waiting);
  }
}

/** @param {RequestError} error */
function whatHappened({ status, isRefusal, message }) {
  return sentences(
    status ? tr("That did not go through.") : tr("That got no answer."),
    message,
    !isRefusal && status !== 503 && tr("Try again in a moment."),
  );
}
