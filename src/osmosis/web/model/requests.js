// Asking the server, what can go wrong with any request, and trying it again.
/** @import {Request} from "./backend.js" */
import { sentence } from "./words.js";

/** No answer, or a server or its proxy that is unavailable for now. */
const PASSING_FAULTS = [0, 502, 503, 504];
const LONGEST_PAUSE = 4000;

/** Its message is fit for the player. Status 0 is no answer at all. */
export class RequestError extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(sentence(message));
    this.status = status;
  }

  get isRetryable() {
    return PASSING_FAULTS.includes(this.status);
  }

  /** Whether it was the request that was wrong, so that trying again would not help. */
  get isRefusal() {
    return this.status >= 400 && this.status < 500;
  }
}

export const unreachable = () => new RequestError(0, "The server cannot be reached");

/** @param {unknown} error @param {number} status */
export const hasStatus = (error, status) =>
  error instanceof RequestError && error.status === status;

/**
 * Tries again for as long as the fault may pass.
 * @template T
 * @param {(isRetry: boolean) => Promise<T>} attempt
 * @param {(error: RequestError) => void} tell
 */
export async function persist(attempt, tell) {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt(tries > 0);
    } catch (error) {
      if (!(error instanceof RequestError && error.isRetryable)) throw error;
      tell(error);
      await new Promise((wake) => setTimeout(wake, Math.min(300 * 2 ** tries, LONGEST_PAUSE)));
    }
  }
}

/** Longer than the server gives to any analysis. An import has no limit: it can take minutes. */
const PATIENCE = 35_000;

/** @param {Request} request @returns {Promise<any>} Rejects with a RequestError. */
export async function sendToServer({ method, path, query, body, isLast }, patience = PATIENCE) {
  const isFile = body instanceof Blob;
  const search = String(new URLSearchParams(query));
  let response;
  let answer;
  try {
    response = await fetch(`/api/${path}${search && `?${search}`}`, {
      method,
      headers: body && { "Content-Type": "application/json" },
      body: isFile ? body : JSON.stringify(body),
      signal: isFile ? null : AbortSignal.timeout(patience),
      // A move or the clock is sent even if the page closes.
      keepalive: isLast || Boolean(body && "seconds" in body),
    });
    // A proxy's own page of error is no JSON.
    const isOurs = response.ok || response.headers.get("Content-Type")?.includes("json");
    answer = isOurs ? JSON.parse((await response.text()) || "null") : null;
  } catch {
    throw unreachable();
  }
  if (response.ok) return answer;
  throw new RequestError(response.status, answer?.detail ?? "Something went wrong on the server");
}
