// Which game is on the table, and the ways to change it for another.
/** @import {Bookmark, ReviewAddress} from "../model/address.js" */
/** @import {Challenge} from "../model/challenges.js" */
/** @import {Operations} from "../model/replies.js" */
/** @import {App, Game} from "../model/types.js" */

import {
  Address,
  bookmarkOf,
  fetchGame,
  HOME_GAME,
  linkTo,
  readAddress,
} from "../model/address.js";
import { challengeQuery, challengesOf, noteChallenge } from "../model/challenges.js";
import { gameOf } from "../model/games.js";
import { hasStatus } from "../model/requests.js";
import { choose, hasOwnGame, settings } from "../model/settings.js";
import { showReview, startOf } from "../panels/review.js";
import { isReading, stopReading } from "../shell/reading.js";
import { closeSheet, isSheetOpen, sheetsChanged } from "../shell/sheet.js";
import { guarded } from "../shell/tasks.js";
import { commands, isOffered, run } from "./commands.js";

export class Navigation {
  app;
  #backend;
  #session;
  #address;
  /** The game on the table or, during a review, the one to go back to. */
  #game;
  /** The game that was left in each of the toolbar's tabs. */
  #left;
  /**
   * Numbers the player's requests for a game, so that a late answer to an earlier one is dropped.
   */
  #turn = 0;
  /**
   * The new game that is being dealt. A second press waits for it, and deals no other.
   * @type {Promise<boolean> | undefined}
   */
  #dealing;

  /** @param {Pick<App, "backend" | "session" | "device">} parts @param {ReturnType<typeof readAddress>} at */
  constructor(parts, at) {
    const { backend, session } = parts;
    /** @type {App} */
    this.app = {
      ...parts,
      navigation: this,
      commands,
      run: (name) => run(this.app, name),
      isOffered: (name) => isOffered(this.app, name),
    };
    this.#backend = backend;
    this.#session = session;
    this.#game = at.game;
    this.#left = at.left;
    const follow = () => guarded(() => this.#followHistory());
    const uncover = () => {
      closeSheet();
      stopReading();
    };
    this.#address = new Address(() => this.#showing, { closeSheet: uncover, follow });
    session.stored.on(() => session.walk && this.#address.write());
    sheetsChanged.on(() => this.#address.write());
  }

  /** Shows the game that the page was opened with, and its review if the address names one. @param {Game} game @param {ReturnType<typeof readAddress>} at */
  async arrive(game, { review, challenge }) {
    const bookmark = this.#game;
    try {
      if (review) await this.review(review);
    } finally {
      if (!this.#session.isOpen) await this.#goTo(async () => game, bookmark, challenge);
    }
  }

  /** @param {Bookmark} bookmark */
  open(bookmark) {
    return this.#goTo(() => fetchGame(this.#backend, bookmark), bookmark);
  }

  /**
   * Deals a new game, which ends the rule set's game in progress. If that is neither the game in
   * view nor `named`, the New game sheet opens instead, says which game would end, and asks.
   * @param {Operations["new_game"]["arguments"]} order @param {string} [named]
   */
  dealNew(order, named) {
    const may_lose = [named ?? this.#session.game.id];
    const deal = async () => {
      const game = await this.#backend.call("new_game", {
        ...order,
        replacing: may_lose[0],
        may_lose,
      });
      if (order.deal && game.deal) choose({ chosenDeal: game.deal });
      return game;
    };
    const ask = (/** @type {unknown} */ error) => {
      if (!hasStatus(error, 409)) throw error;
      this.app.run("new");
      return false;
    };
    this.#dealing ??= this.#goTo(deal)
      .catch(ask)
      .finally(() => {
        this.#dealing = undefined;
      });
    return this.#dealing;
  }

  /** Goes to the game that was left in a tab. @param {string} game Its id. */
  switchTo(game) {
    return this.open(this.#left[game] ?? { rules: settings.variants[game] ?? game });
  }

  /** From a daily, linked or practice game to the player's regular one. */
  goBack() {
    const staysInGame = this.#session.game.replaced || !hasOwnGame();
    return this.open(this.#game.from ?? (staysInGame ? { rules: this.rules } : {}));
  }

  /** From a review, which the lesson leads back to. @param {string} exercise */
  openLesson(exercise) {
    return this.open({ exercise, fromReview: this.#review });
  }

  async leaveExercise() {
    const { fromReview, from } = this.#game;
    try {
      if (fromReview) return await this.review(fromReview, from);
    } catch (error) {
      if (!hasStatus(error, 404)) throw error;
    }
    return this.goBack();
  }

  /** The rules that the player is playing by, which an exercise does not change. */
  get rules() {
    const { exercise, rules } = this.#session.game;
    return exercise ? (this.#game.from?.rules ?? HOME_GAME) : rules;
  }

  /** The friends' results that the game on the table is played against. */
  get challenges() {
    const { game, walk } = this.#session;
    return walk || (this.#game.isPractice && !this.#game.isRematch) ? [] : challengesOf(game);
  }

  get isSecondTry() {
    return Boolean(this.#game.isSecondTry && !this.#session.walk);
  }

  /** Only a game played from its deal can be set against a friend's. @param {string} id @param {{move?: number, as_decided?: boolean}} [from] @param {boolean} [isSecondTry] */
  playAgain(id, from, isSecondTry) {
    const fetch = () => this.#backend.call("replay", { id, ...from });
    return this.#goTo(fetch, { isSecondTry, isRematch: !from });
  }

  /** @param {string} record */
  openRecord(record) {
    return this.#goTo(() => this.#backend.call("open_record", { record }));
  }

  /** @param {Operations["open_position"]["arguments"]} table */
  openPosition(table) {
    return this.#goTo(() => this.#backend.call("open_position", table));
  }

  /** After the player's games have been changed wholesale. @param {Bookmark} [place] */
  startOver(place = { ...this.#game, id: this.#game.isPractice ? this.#game.id : undefined }) {
    this.#left = {};
    return this.open(place);
  }

  /**
   * @param {ReviewAddress} address @param {Bookmark} [from] The game to go back to.
   * @returns {Promise<boolean>} Whether it was still wanted.
   */
  async review({ id, as_decided, move }, from = this.#game) {
    const [turn, session] = [++this.#turn, this.#session];
    await session.idle();
    const asked = session.game;
    const found = await this.#backend.call("review", { id, as_decided });
    const game = await this.#backend.call("game", { id, as_decided, move: startOf(found, move) });
    const hasPlayedOn = !session.isIdle || session.game.version !== asked.version;
    if (turn !== this.#turn || hasPlayedOn) return false;
    this.#game = from;
    session.open(game, { as_decided });
    this.#address.write();
    closeSheet();
    showReview(this.app, found);
    return true;
  }

  leaveReview() {
    return this.open(this.#game);
  }

  /** Leaves a review for the reviewed game itself, at the move that is showing. */
  async playOn() {
    const { game } = this.#session;
    const bookmark = this.#game.id === game.id ? this.#game : bookmarkOf(game);
    if (!(await this.#goTo(() => this.#backend.call("game", { id: game.id }), bookmark))) return;
    if (this.#session.game.version === game.version) {
      this.#session.act({ type: "seek", to: game.played });
    }
  }

  /** @returns {ReviewAddress | undefined} */
  get #review() {
    const { game, walk } = this.#session;
    return walk && { id: game.id, move: game.played, ...walk };
  }

  get #showing() {
    const [{ game }, [challenge]] = [this.#session, this.challenges];
    const isLinked = challenge && game.kind !== "regular";
    return {
      game: this.#game,
      left: this.#left,
      review: this.#review,
      link: isLinked ? linkTo(game) + challengeQuery(challenge) : undefined,
      hasSheet: isSheetOpen() || isReading(),
    };
  }

  /** @param {() => Promise<Game>} fetch @param {Bookmark} [known] @param {Challenge} [challenge] */
  async #goTo(fetch, known = {}, challenge = undefined) {
    const [turn, session] = [++this.#turn, this.#session];
    await session.idle();
    if (turn !== this.#turn) return false;
    const game = await fetch();
    await session.idle();
    if (turn !== this.#turn) return false;
    // Moves made while it was on its way are newer than the answer.
    const isOutdated = !session.walk && session.game.id === game.id;
    const latest = isOutdated && session.game.version > game.version ? session.game : game;
    if (challenge && game.kind !== "regular") noteChallenge(game, challenge);
    this.#remember(latest, known);
    session.open(latest);
    this.#address.write();
    return true;
  }

  /** @param {Game} game @param {Bookmark} known */
  #remember(game, { from, fromReview, isSecondTry, isRematch }) {
    const { rules, kind } = game;
    const last = this.#game.isPractice || this.#game.exercise ? this.#game.from : this.#game;
    const ofPractice = { from: from ?? last, fromReview, isSecondTry, isRematch };
    this.#game = { ...bookmarkOf(game), ...(kind === "practice" && ofPractice) };
    if (!game.exercise) this.#left[gameOf(rules)] = this.#game;
    if (kind === "regular") choose({ variants: { ...settings.variants, [gameOf(rules)]: rules } });
  }

  async #followHistory() {
    const { game, review, challenge } = readAddress();
    if (review) await this.review(review, game);
    else await this.#goTo(() => fetchGame(this.#backend, game), game, challenge);
  }
}
