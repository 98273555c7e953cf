// What can go wrong with a request, and trying it again.
import { sentences } from "../base/language.js";

const LONGEST_PAUSE_MS = 4000;

/** Its message is fit for the player. Status 0 is no answer at all. */
export class RequestError extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(sentences(message));
    this.status = status;
  }

  get isRetryable() {
    return this.status === 0 || this.status === 503;
  }

  /** Whether it was the request that was wrong, so that trying again would not help. */
  get isRefusal() {
    return this.status >= 400 && this.status < 500;
  }
}

/** @param {unknown} error @param {number} status */
export const hasStatus = (error, status) =>
  error instanceof RequestError && error.status === status;

/**
 * Tries again for as long as the fault may pass.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {(error: RequestError) => void} tell
 */
export async function persist(attempt, tell) {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof RequestError && error.isRetryable)) throw error;
      tell(error);
      await new Promise((wake) => setTimeout(wake, Math.min(300 * 2 ** tries, LONGEST_PAUSE_MS)));
    }
  }
}
