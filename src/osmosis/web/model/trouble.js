// A request that failed, and trying it again.
import { sentence } from "./words.js";

/** No answer, or a server or its proxy that is unavailable for now. */
const PASSING_FAULTS = [0, 502, 503, 504];
const LONGEST_PAUSE = 4000;

/** Its message is fit for the player. Status 0 is no answer at all. */
export class Trouble extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(sentence(message));
    this.status = status;
  }

  get mayPass() {
    return PASSING_FAULTS.includes(this.status);
  }

  /** Whether it was the request that was wrong, so that trying again would not help. */
  get isRefusal() {
    return this.status >= 400 && this.status < 500;
  }
}

export const unreachable = () => new Trouble(0, "The server cannot be reached");

/** @param {unknown} error @param {number} status */
export const hasStatus = (error, status) => error instanceof Trouble && error.status === status;

/**
 * Tries again for as long as the fault may pass.
 * @template T
 * @param {(isRetry: boolean) => Promise<T>} attempt
 * @param {(trouble: Trouble) => void} tell
 */
export async function persist(attempt, tell) {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt(tries > 0);
    } catch (error) {
      if (!(error instanceof Trouble && error.mayPass)) throw error;
      tell(error);
      await new Promise((wake) => setTimeout(wake, Math.min(300 * 2 ** tries, LONGEST_PAUSE)));
    }
  }
}
