// Chooses who runs an operation: the page's own Python once that is up, and until then the server.
// Both give the same answer and store nothing, so if one fails the other is simply asked.
/** @import {Row} from "../model/replies.js" */
/** @import {Server} from "./server.js" */

import { tr } from "../base/language.js";
import { RequestError } from "../model/requests.js";
import { Analysis } from "./analysis.js";
import { firstDeal } from "./first-deal.js";
import { isCached } from "./offline.js";
import { Python } from "./python.js";

/** @typedef {{operation: string, arguments: object, documents: object[], summaries: unknown[], at: number, writer: string}} Message */
/** @typedef {{reply: any, changed: Row[], wanted: string[], refusal?: {status: number, detail: string}}} Effects */

const SECOND_TRY_MS = 1000;
/** The analysis worker starts this much later, so that moves which waited for Python run first. */
const FIRST_MOVES_MS = 1000;
/** Sending more summaries than this to the server takes longer than starting Python. */
const MANY_SUMMARIES = 2000;

export class Runner {
  python = new Python();
  analysis = new Analysis();
  #server;
  #mayDownload;

  /** @param {Server | undefined} server @param {() => boolean} mayDownload Whether Python may be downloaded. */
  constructor(server, mayDownload) {
    this.#server = server;
    this.#mayDownload = mayDownload;
    this.python.changed.on(async () => {
      if (this.python.state !== "up") return;
      await navigator.serviceWorker?.ready; // so that the files come from the device
      setTimeout(() => this.analysis.warmUp(), FIRST_MOVES_MS);
    });
  }

  /** @param {Message} message @param {AbortSignal} [signal] Stops slow work. @returns {Promise<Effects>} */
  async run(message, signal) {
    const [server, isUp] = [this.#server, this.python.state === "up"];
    const here = () => this.#here(message, signal);
    if (!server) return (!isUp && (await firstDeal(message))) || here();
    const body = { ...message, release: BUILD.release };
    const there = () =>
      server.ask("POST run", { body, signal }).catch((error) => {
        // The call is not at fault, so a move waits for Python or for the newer page.
        throw server.isOtherRelease
          ? new RequestError(503, tr("The game is being updated"))
          : error;
      });
    if (isUp) return here().catch(there);
    if (!this.#mayDownload()) return there();
    const isHereFirst =
      server.isAway || server.isOtherRelease || message.summaries.length > MANY_SUMMARIES;
    const [first, second] = isHereFirst ? [here, there] : [there, here];
    return hedged(first, second, SECOND_TRY_MS).catch(
      ({ errors }) => Promise.reject(errors[Number(isHereFirst)]), // The server's says more.
    );
  }

  /** @param {Message} message @param {AbortSignal} [signal] */
  async #here(message, signal) {
    if (!BUILD.operations[message.operation].is_slow) return this.python.answer(message);
    if (!isCached()) await this.python.start(); // so that the files are downloaded once
    return this.analysis.answer(message, signal);
  }
}

/**
 * The earlier answer of two. The second is asked once the first has failed or is late.
 * @template T @param {() => Promise<T>} first @param {() => Promise<T>} second @param {number} delay
 */
export function hedged(first, second, delay) {
  const asked = first();
  const secondsTurn = new Promise((go) => {
    const late = setTimeout(go, delay);
    asked.catch(go).finally(() => clearTimeout(late));
  });
  return Promise.any([asked, secondsTurn.then(second)]);
}
