// Asks the solver about the table after the player's moves.
/** @import {Session} from "../model/session.js" */
import { RequestError } from "../model/requests.js";

/** Quick taps on the stock are checked once, at their end. */
const PAUSE = 200;

/**
 * @template T
 * @param {Session} session
 * @param {object} check
 * @param {(game: {id: string, version: number}) => Promise<T | null>} check.question
 * @param {(answer: T) => unknown} check.answered Only if the table has not changed since.
 * @param {(error: RequestError) => void} [check.failed]
 * @param {number} [check.pause] In ms.
 * @param {AbortSignal} [until]
 */
export function checker(session, { question, answered, failed, pause = PAUSE }, until) {
  let [timer, isOwed] = [0, false];

  async function ask() {
    try {
      const answer = await session.ask(question);
      if (answer === null || !isOwed) return;
      isOwed = false;
      answered(answer);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (isOwed) failed?.(error);
    }
  }

  function soon() {
    clearTimeout(timer);
    [timer, isOwed] = [setTimeout(ask, pause), true];
  }

  function cancel() {
    clearTimeout(timer);
    isOwed = false;
  }

  // An answer is dropped when more input follows, and that input may come to nothing.
  session.refused.on(() => isOwed && soon(), until);
  until?.addEventListener("abort", cancel);
  return { soon, cancel };
}
