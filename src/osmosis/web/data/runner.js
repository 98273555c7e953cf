// Chooses who runs an operation. The worker and the server give the same answer and store nothing,
// so a call that fails or is late on one is simply made on the other too.
/** @import {Row} from "../model/replies.js" */
/** @import {Server} from "./server.js" */

import { RequestError } from "../model/requests.js";
import { firstDeal } from "./first-deal.js";
import { Python } from "./python.js";

/** @typedef {{operation: string, arguments: object, documents: object[], summaries: unknown[], at: number, writer: string}} Message */
/** @typedef {{reply: any, changed: Row[], refusal?: {status: number, detail: string}}} Outcome */

const SECOND_TRY_MS = { quick: 1000, slow: 5000 };
/** Sending more than so many takes longer than starting Python. */
const MANY_SUMMARIES = 2000;

export class Runner {
  python = new Python();
  /** A second worker for slow work, so that no move waits for a hint. */
  #analysis = new Python();
  #server;
  #mayDownload;

  /** @param {Server | undefined} server @param {() => boolean} mayDownload Whether Python may be downloaded. */
  constructor(server, mayDownload) {
    this.#server = server;
    this.#mayDownload = mayDownload;
  }

  /**
   * Python can only be stopped by ending its worker, so work that has a signal gets its own.
   * @param {Message} message @param {AbortSignal} [signal] @returns {Promise<Outcome>}
   */
  run(message, signal) {
    const { is_slow } = BUILD.operations[message.operation];
    if (!signal) return this.#run(message, is_slow ? this.#analysis : this.python);
    const [python, ended] = [new Python(), new AbortController()];
    const end = () => {
      python.stop();
      ended.abort();
    };
    if (signal.aborted) end();
    signal.addEventListener("abort", end, { signal: ended.signal });
    return this.#run(message, python, ended.signal).finally(end);
  }

  /** @param {Message} message @param {Python} python @param {AbortSignal} [signal] @returns {Promise<Outcome>} */
  async #run(message, python, signal) {
    const [server, isSlow] = [this.#server, BUILD.operations[message.operation].is_slow];
    const here = () => python.answer(message);
    if (!server) {
      const dealt = this.python.state !== "up" && (await firstDeal(message));
      return dealt || this.python.start().then(here);
    }
    const body = { ...message, release: BUILD.release };
    const there = () =>
      server.ask("POST run", { body, signal }).catch((error) => {
        // The call is not at fault, so a move waits for Python or for the newer page.
        throw server.isOtherRelease ? new RequestError(503, "The game is being updated") : error;
      });
    if (!this.#mayDownload()) return there();
    // The server's solver is compiled, so it goes first for slow work.
    const isHereFirst =
      server.isAway ||
      server.isOtherRelease ||
      message.summaries.length > MANY_SUMMARIES ||
      (!isSlow && this.python.state === "up");
    const delay = SECOND_TRY_MS[isSlow ? "slow" : "quick"];
    return (isHereFirst ? hedged(here, there, delay) : hedged(there, here, delay)).catch(
      ({ errors }) => Promise.reject(errors[Number(isHereFirst)]), // The server's says more.
    );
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
