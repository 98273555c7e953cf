// The game on the table, and the queue that carries the player's intents to the backend in order.
/** @import {Backend} from "../data/backend.js" */
/** @import {Change, Command, Game, Intent, Pile, Refusal} from "./types.js" */

import { sentences, tr } from "../base/language.js";
import { Signal } from "../base/signal.js";
import { Clock } from "./clock.js";
import { foresee, isSeek, nextUp, pileOf } from "./intents.js";
import { hasStatus, persist, RequestError } from "./requests.js";

const SLOW_MS = 3000;
const MOVED_ON = tr("This game has moved on in another tab.");

/** @typedef {{as_decided: boolean}} Walk Which of a game's lines a review walks through. */

export class Session {
  /** Another game has come to the table. @type {Signal<Game>} */
  opened = new Signal();
  /** The player has asked for something. @type {Signal<Intent>} */
  intended = new Signal();
  /** What there is to show may have changed. @type {Signal<Change | void>} */
  updated = new Signal();
  /** @type {Signal<Change>} */
  stored = new Signal();
  /** @type {Signal<{intent?: Intent, refusal: Refusal}>} */
  refused = new Signal();
  /** Why a move is not stored yet, and "" once it is. @type {Signal<string>} */
  delayed = new Signal();

  /** Set while the game is only being looked through. @type {Walk | undefined} */
  walk;
  /** Until a game is opened, the table is empty and nothing can be played on it. */
  isOpen = false;
  /** How long a frame of a run of moves shows, in ms. The table sets this. @type {(change: Change) => number} */
  frameTime = () => 0;
  /** While a run of moves is being shown. @type {{piles: Pile[], skip: () => void} | undefined} */
  run;
  #backend;
  /** @type {Intent[]} */
  #queue = [];
  /** How many of the queued intents the pending request covers, or 0 if there is none. */
  #sending = 0;
  /** @type {Promise<void> | undefined} */
  #work;

  /** @param {Backend} backend @param {Game} game */
  constructor(backend, game) {
    this.#backend = backend;
    /** As the backend last gave it. */
    this.game = game;
    this.clock = new Clock(backend);
  }

  /** The piles to show: the stored ones, with the moves still on their way acted out. */
  get piles() {
    return this.run?.piles ?? foresee(this.game, this.#queue);
  }

  get waiting() {
    const [intents, next] = [this.#queue, () => nextUp(this.game, this.#queue).count];
    return { intents, sending: this.#sending || (intents.length && next()) };
  }

  get isIdle() {
    return !this.#queue.length;
  }

  /** A game that is won takes nothing but undo, so that a stray press leaves its result alone. */
  get isOver() {
    return this.game.won && this.isIdle && !this.walk;
  }

  /** Resolves when every queued intent has been answered. */
  async idle() {
    while (this.#work) await this.#work;
  }

  /** @param {Game} game @param {Walk} [walk] */
  open(game, walk) {
    this.run?.skip();
    [this.game, this.walk, this.#queue, this.isOpen] = [game, walk, [], true];
    this.clock.follow(game, !walk);
    this.opened.emit(game);
    this.updated.emit();
  }

  /** @param {Intent} intent */
  act(intent) {
    if (!this.isOpen || (this.isOver && !isSeek(intent))) return;
    this.run?.skip();
    this.intended.emit(intent);
    if (this.walk && !isSeek(intent)) {
      this.#refuse(tr("This is a review. Use the arrows below to step through it"), intent);
    } else {
      const isDraw = pileOf(this.piles, "stock").cards.length > 0;
      this.#queue.push(intent.type === "turn" ? { isDraw, ...intent } : intent);
      this.#work ??= this.#drain();
    }
    this.updated.emit();
  }

  /** Catches up with whatever another tab has played. */
  async refresh() {
    await this.idle();
    const { game, walk } = this;
    const fresh = await this.#backend.call("game", {
      id: game.id,
      ...(walk && { ...walk, move: game.played }),
    });
    if (this.game !== game || !this.isIdle || (walk && fresh.version !== game.version)) return;
    if (fresh.version !== game.version) return this.open(fresh);
    this.game = fresh;
    this.clock.follow(fresh, !walk);
    this.updated.emit();
  }

  /**
   * Asks about the game as it stands once the queue is through, catching up first if need be.
   * @template T
   * @param {(game: {id: string, version: number}) => Promise<T>} question
   * @returns {Promise<T | null>} The answer, or null if the table has changed meanwhile.
   */
  async ask(question) {
    this.run?.skip();
    await this.idle();
    const { id, version } = this.game;
    const isCurrent = () => this.game.id === id && this.isIdle && !this.walk;
    try {
      const answer = await question({ id, version });
      return isCurrent() && this.game.version === version ? answer : null;
    } catch (error) {
      if (!hasStatus(error, 409)) throw error;
      if (!isCurrent() || this.game.version !== version) return null;
      await this.refresh();
      return isCurrent() ? this.ask(question) : null;
    }
  }

  async #drain() {
    try {
      do await this.#advance();
      while (this.#queue.length);
    } finally {
      this.#work = undefined;
    }
  }

  async #advance() {
    const [before, queue] = [this.game, this.#queue];
    const [intent] = queue;
    const { count, command, play, refusal } = nextUp(before, queue);
    this.#sending = count;
    const slow = setTimeout(
      () => this.delayed.emit(tr("Still waiting for your last move…")),
      SLOW_MS,
    );
    const tell = (/** @type {RequestError} */ error) => {
      clearTimeout(slow);
      this.delayed.emit(
        sentences(error.message, tr("Your last move is not made yet."), tr("Trying again…")),
      );
    };
    try {
      const game = command && (await persist(() => this.#send(before, command), tell));
      clearTimeout(slow);
      this.delayed.emit("");
      if (game && this.#queue === queue) await this.#showRun({ before, game, intent });
      if (this.#queue !== queue) return;
      queue.splice(0, count);
      this.#sending = 0;
      if (game) this.#accept({ before, game, intent, play });
      else this.updated.emit();
      if (refusal && !this.isOver) this.refused.emit({ intent, refusal });
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      clearTimeout(slow);
      this.delayed.emit("");
      if (this.#queue === queue) await this.#recover(error);
    } finally {
      clearTimeout(slow);
    }
  }

  /** @param {Game} game @param {Command} command */
  async #send({ id, version }, command) {
    if (this.walk && command.action === "seek") {
      const then = await this.#backend.call("game", { id, ...this.walk, move: command.to });
      if (then.version === version || this.walk?.as_decided) return then;
      throw new RequestError(422, sentences(MOVED_ON, tr("Press Done to see it.")));
    }
    const { action, ...details } = command;
    return this.#backend.call(action, { id, version, seconds: this.clock.seconds, ...details });
  }

  /** Shows stored moves one by one, until the player asks for something else. @param {Change} change */
  async #showRun(change) {
    const time = this.frameTime(change);
    for (const piles of time && this.#queue.length === 1 ? change.game.frames : []) {
      const isSkipped = await new Promise((done) => {
        const skip = () => {
          this.run = undefined;
          done(true);
        };
        this.run = { piles, skip };
        setTimeout(done, time, false);
        this.updated.emit();
      });
      if (isSkipped) break;
    }
    this.run = undefined;
  }

  /** @param {Change} change */
  #accept(change) {
    this.game = change.game;
    this.clock.follow(change.game, !this.walk);
    this.updated.emit(change);
    this.stored.emit(change);
  }

  /**
   * Empties the queue after a failure, since the later intents assumed that this one worked.
   * @param {RequestError} error
   */
  async #recover(error) {
    const { game } = this;
    const fresh =
      error.status === 409 && (await this.#backend.call("game", { id: game.id }).catch(() => null));
    if (this.game !== game) return;
    this.#queue = [];
    if (fresh) this.open(fresh);
    else this.updated.emit();
    if (fresh) this.#refuse(sentences(MOVED_ON, tr("Here it is as it stands.")));
    else if (error.status === 404)
      this.#refuse(tr("This game has been deleted. Press New game for another."));
    else if (error.isRefusal) this.#refuse(error.message);
    else this.#refuse(sentences(tr("That move was not made."), error.message, tr("Try it again.")));
  }

  /** @param {string} reason @param {Intent} [intent] */
  #refuse(reason, intent) {
    this.refused.emit({ intent, refusal: { reason, waits_for: null } });
  }
}
