/** @import {Request} from "./backend.js" */
import { Trouble, unreachable } from "./trouble.js";

/** Longer than the server gives to any analysis. An import has no limit: it can take minutes. */
const PATIENCE = 35_000;

/** @param {Request} request @returns {Promise<any>} Rejects with a Trouble. */
export async function sendToServer({ method, path, query, body }, patience = PATIENCE) {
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
      keepalive: Boolean(body && "seconds" in body),
    });
    // A proxy's own page of error is no JSON.
    const isOurs = response.ok || response.headers.get("Content-Type")?.includes("json");
    answer = isOurs ? JSON.parse((await response.text()) || "null") : null;
  } catch {
    throw unreachable();
  }
  if (response.ok) return answer;
  throw new Trouble(response.status, answer?.detail ?? "Something went wrong on the server");
}
