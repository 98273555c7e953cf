/** @import {Game} from "./types.js" */
import { call } from "./api.js";

/** Playing time: it runs from the first move to the end, while the tab is in view. */
class Clock {
  /** @type {Game | undefined} */
  #game;
  #banked = 0;
  /** @type {number | undefined} */
  #runningSince;

  constructor() {
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#save();
      this.#restart(this.#exact);
    });
  }

  get seconds() {
    return Math.floor(this.#exact);
  }

  /** @param {Game} game */
  follow(game) {
    const isSame = game.id === this.#game?.id;
    if (!isSame) this.#save();
    const seconds = isSame && !game.won ? Math.max(this.#exact, game.seconds) : game.seconds;
    this.#game = game;
    this.#restart(seconds);
  }

  get #exact() {
    const now = performance.now();
    return this.#banked + (now - (this.#runningSince ?? now)) / 1000;
  }

  /** @param {number} seconds */
  #restart(seconds) {
    const game = this.#game;
    const runs =
      game?.length && !game.won && !game.stuck && game.kind !== "practice" && !document.hidden;
    this.#banked = seconds;
    this.#runningSince = runs ? performance.now() : undefined;
  }

  /** Moves carry the time with them; this keeps the seconds since the last one. */
  #save() {
    if (!this.#game || this.seconds <= this.#game.seconds) return;
    const path = `/games/${this.#game.id}/clock`;
    call("POST", path, { seconds: this.seconds }, { keepalive: true }).catch(() => {});
  }
}

export const clock = new Clock();
