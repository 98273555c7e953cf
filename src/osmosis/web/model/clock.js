/** @import {Backend} from "../data/backend.js" */
/** @import {Game} from "./types.js" */

/** Playing time: it runs from the first move to the end, while the table is in view. */
export class Clock {
  #backend;
  #isPlayed = false;
  #isPaused = false;
  /** @type {Game | undefined} */
  #game;
  #banked = 0;
  /** @type {number | undefined} */
  #runningSince;

  /** @param {Backend} backend */
  constructor(backend) {
    this.#backend = backend;
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#save();
      this.#restart(this.#exact);
    });
  }

  get seconds() {
    return Math.floor(this.#exact);
  }

  /** @param {Game} game @param {boolean} isPlayed Whether it is more than looked through. */
  follow(game, isPlayed) {
    const isSame = game.id === this.#game?.id;
    if (!isSame || isPlayed !== this.#isPlayed) this.#save();
    const seconds = isSame && !game.won ? Math.max(this.#exact, game.seconds) : game.seconds;
    [this.#game, this.#isPlayed] = [game, isPlayed];
    this.#restart(seconds);
  }

  /** @param {boolean} isPaused Whether the table is covered, or out of view. */
  pause(isPaused) {
    this.#isPaused = isPaused;
    this.#restart(this.#exact);
  }

  /** @param {number} seconds */
  advanceTo(seconds) {
    if (!this.#game?.won) this.#restart(Math.max(this.#exact, seconds));
  }

  get #exact() {
    const now = performance.now();
    return this.#banked + (now - (this.#runningSince ?? now)) / 1000;
  }

  /** @param {number} seconds */
  #restart(seconds) {
    const game = this.#game;
    const isOn = game?.length && !game.won && !game.stuck && !game.exercise;
    const runs = isOn && this.#isPlayed && !this.#isPaused && !document.hidden;
    this.#banked = seconds;
    this.#runningSince = runs ? performance.now() : undefined;
  }

  /** Each move stores the time. This stores the seconds that have passed since the last move. */
  #save() {
    if (!this.#game || this.seconds <= this.#game.seconds) return;
    this.#backend.call("clock", { id: this.#game.id, seconds: this.seconds }).catch(() => {});
  }
}
