// Asking the server. Whatever is not its own well-formed answer means that it is away.

import { catalogue, tr } from "../base/language.js";
import { Signal } from "../base/signal.js";
import { RequestError } from "../model/requests.js";

/** Longer than the server gives to any analysis. */
const TIMEOUT_MS = 35_000;

/** Half of an emoji is no Unicode, and would get the whole request refused. @param {string} _ @param {unknown} value */
const wellFormed = (_, value) =>
  typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;

export class Server {
  isAway = false;
  /** Whether it runs another release than this page, and so runs none of its operations. */
  isOtherRelease = false;
  changed = new Signal();
  #root;

  /** @param {URL} root */
  constructor(root) {
    this.#root = root;
  }

  /**
   * @param {string} route Such as "POST sync".
   * @param {{body?: object, token?: string, keepalive?: boolean, signal?: AbortSignal}} [request]
   * @returns {Promise<any>} Rejects with a RequestError.
   */
  async ask(route, { body, token = "", keepalive, signal } = {}) {
    const [method, path] = route.split(" ");
    const asking = new AbortController();
    const stop = () => asking.abort();
    const timeout = setTimeout(stop, TIMEOUT_MS);
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
    let response;
    let answer;
    try {
      response = await fetch(new URL(`api/${path}`, this.#root), {
        method,
        headers: {
          "Content-Type": "application/json",
          "Osmosis-Token": token,
          "Osmosis-Language": catalogue.language,
        },
        body: JSON.stringify(body, wellFormed),
        signal: asking.signal,
        keepalive,
      });
      if (response.headers.has("Osmosis-Release")) {
        answer = JSON.parse((await response.text()) || "null");
        this.isOtherRelease = response.headers.get("Osmosis-Release") !== BUILD.release;
      }
    } catch {
      // There is no answer, which the lines below report.
    }
    clearTimeout(timeout);
    signal?.removeEventListener("abort", stop);
    if (signal?.aborted) throw new RequestError(0, tr("It was stopped"));
    this.isAway = answer === undefined;
    this.changed.emit();
    // A proxy may have a lower limit than the server, and less at a time may get through.
    if (this.isAway && response?.status === 413)
      throw new RequestError(413, tr("It is too large to send"));
    if (!response || this.isAway) throw new RequestError(0, tr("The server cannot be reached"));
    if (!response.ok) throw new RequestError(response.status, answer.detail);
    return answer;
  }
}
