import { Signal } from "./signal.js";

/** Longer than the server gives to any analysis. */
const PATIENCE = 35_000;
/** No answer, or a server or its proxy that is unavailable for now. */
const PASSING_FAULTS = [0, 502, 503, 504];
const LONGEST_PAUSE = 4000;

/** A request that failed, with a message fit for the player. Status 0 is no answer at all. */
export class Trouble extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** Says what is wrong while a request is being retried, and "" when it is over. @type {Signal<string>} */
export const outage = new Signal();

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body] JSON, or a file that holds some.
 * @param {RequestInit} [options]
 * @returns {Promise<any>}
 */
export async function call(method, path, body, options) {
  let response;
  let text;
  try {
    response = await fetch(`/api${path}`, {
      method,
      headers: body && { "Content-Type": "application/json" },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE),
      ...options,
    });
    text = await response.text();
  } catch {
    throw new Trouble(0, "The server cannot be reached.");
  }
  const isJson = response.headers.get("Content-Type")?.includes("json");
  const answer = text && isJson ? JSON.parse(text) : null;
  if (response.ok) return answer;
  throw new Trouble(response.status, answer?.detail ?? `The server answered ${response.status}.`);
}

/**
 * Tries again for as long as the fault may pass.
 * @template T
 * @param {(isRetry: boolean) => Promise<T>} attempt
 */
export async function persist(attempt) {
  let tries = 0;
  try {
    for (; ; tries++) {
      try {
        return await attempt(tries > 0);
      } catch (error) {
        if (!(error instanceof Trouble) || !PASSING_FAULTS.includes(error.status)) throw error;
        outage.emit(error.message);
        await new Promise((wake) => setTimeout(wake, Math.min(300 * 2 ** tries, LONGEST_PAUSE)));
      }
    }
  } finally {
    if (tries) outage.emit("");
  }
}
