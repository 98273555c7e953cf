// When to sync: soon enough that little is at stake, and seldom enough to spare the server.
import { Signal } from "../base/signal.js";

/** After a change, once play pauses for this long; but in steady play, at least this often. */
const [QUIET_MS, STEADY_MS] = [8000, 45_000];
const LONGEST_RETRY_MS = 10_000;
/** While another device may be playing. */
const POLL_MS = 20_000;

export class Schedule {
  /** A sync has ended, well or badly. */
  tried = new Signal();
  #sync;
  #isShared;
  #timer = 0;
  #dueBy = Infinity;
  #failures = 0;

  /** @param {() => Promise<unknown>} sync @param {() => boolean} isShared */
  constructor(sync, isShared) {
    this.#sync = sync;
    this.#isShared = isShared;
  }

  afterChange() {
    this.#dueBy = Math.min(this.#dueBy, performance.now() + STEADY_MS);
    this.#wait(QUIET_MS);
  }

  /** @returns {Promise<boolean>} Whether this device and the server are in step. If not, it tries again later. */
  async now() {
    clearTimeout(this.#timer);
    this.#dueBy = Infinity;
    try {
      await this.#sync();
      this.#failures = 0;
      if (this.#dueBy === Infinity && this.#isShared() && !document.hidden) this.#wait(POLL_MS);
      return true;
    } catch {
      const pause = Math.min(1000 * 2 ** this.#failures++, LONGEST_RETRY_MS);
      this.#dueBy = performance.now() + pause;
      this.#wait(pause);
      return false;
    } finally {
      this.tried.emit();
    }
  }

  /** @param {number} most */
  #wait(most) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.now(), Math.min(most, this.#dueBy - performance.now()));
  }
}
