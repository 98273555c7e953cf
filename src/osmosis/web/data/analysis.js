// The workers for slow operations, so that no move waits for a hint, nor a hint for a long review.

import { tr } from "../base/language.js";
import { Signal } from "../base/signal.js";
import { RequestError } from "../model/requests.js";
import { Python } from "./python.js";

/** Once a job has run for this long, the next one stops waiting for it and gets its own worker. */
const LONG_JOB_MS = 500;
const MOST_JOBS = 2;
/** WebAssembly's memory never shrinks, so a worker that has grown past this is replaced. */
const MOST_BYTES_KEPT = 64 * 2 ** 20;

export class Analysis {
  /** @type {Python | undefined} */
  #spare;
  /** @type {Set<{isLong: boolean}>} */
  #jobs = new Set();
  #changed = new Signal();
  #newWorker;

  constructor(newWorker = () => new Python()) {
    this.#newWorker = newWorker;
  }

  /** Starts a worker ahead of need, since that takes longer than most jobs. */
  warmUp() {
    if (this.#jobs.size) return;
    this.#spare ??= this.#newWorker();
    this.#spare.start().catch(() => {}); // The job that needs it tries again, and reports.
  }

  /** @param {object} message @param {AbortSignal} [signal] Ends the job, and its worker with it. */
  async answer(message, signal) {
    const job = { isLong: false };
    while (!this.#hasRoom()) await this.#change();
    if (signal?.aborted) throw new RequestError(0, tr("It was stopped"));
    this.#jobs.add(job);
    const python = this.#spare ?? this.#newWorker();
    this.#spare = undefined;
    const stop = () => python.stop();
    signal?.addEventListener("abort", stop);
    let timer = 0;
    try {
      await python.start();
      timer = setTimeout(() => {
        job.isLong = true;
        this.#changed.emit();
      }, LONG_JOB_MS);
      return await python.answer(message);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", stop);
      this.#jobs.delete(job);
      this.#putAway(python);
      this.#changed.emit();
    }
  }

  #hasRoom() {
    return this.#jobs.size < MOST_JOBS && [...this.#jobs].every(({ isLong }) => isLong);
  }

  #change() {
    const waiting = new AbortController();
    return new Promise((go) => this.#changed.on(go, waiting.signal)).finally(() => waiting.abort());
  }

  /** @param {Python} python */
  #putAway(python) {
    const { state, memory } = python;
    if (state === "up" && memory <= MOST_BYTES_KEPT && !this.#spare) {
      this.#spare = python;
      return;
    }
    python.stop();
    if (state !== "failed") this.warmUp();
  }
}
