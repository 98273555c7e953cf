// When to sync: soon enough that little is at stake, and seldom enough to spare the server.

/** After a move, once play pauses for this long; but in steady play, at least this often. */
const [QUIET, STEADY] = [8000, 45_000];
const SOON = 300;
const LONGEST_RETRY = 10_000;
/** While another device may be playing. */
const POLL = 20_000;

export class Schedule {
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

  afterMove() {
    this.#dueBy = Math.min(this.#dueBy, performance.now() + STEADY);
    this.#wait(QUIET);
  }

  soon() {
    this.#dueBy = Math.min(this.#dueBy, performance.now() + SOON);
    this.#wait(SOON);
  }

  /** @returns {Promise<boolean>} Whether the server was reached. */
  async now() {
    clearTimeout(this.#timer);
    this.#dueBy = Infinity;
    try {
      await this.#sync();
      this.#failures = 0;
      if (this.#dueBy === Infinity && this.#isShared() && !document.hidden) this.#wait(POLL);
      return true;
    } catch {
      const pause = Math.min(1000 * 2 ** this.#failures++, LONGEST_RETRY);
      this.#dueBy = performance.now() + pause;
      this.#wait(pause);
      return false;
    }
  }

  /** @param {number} most */
  #wait(most) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.now(), Math.min(most, this.#dueBy - performance.now()));
  }
}
