// Which game is on the table, and the ways to change it for another.
/** @import {Bookmark, ReviewAddress} from "../model/address.js" */
/** @import {Operations, ReviewReply} from "../model/replies.js" */
/** @import {App, Game} from "../model/types.js" */

import { Address, bookmarkOf, fetchGame, HOME_GAME, readAddress } from "../model/address.js";
import { choose, hasOwnGame, settings } from "../model/settings.js";
import { checkMoves } from "../panels/retry.js";
import { showReview } from "../panels/review.js";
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
  /** Counts what the player has asked for, so that the answer to an earlier one is dropped. */
  #turn = 0;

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
    this.#address = new Address(
      () => ({ game: this.#game, left: this.#left, review: this.#review, hasSheet: isSheetOpen() }),
      () => guarded("Going back", () => this.#followHistory()),
    );
    session.stored.on(() => session.walk && this.#address.write());
    sheetsChanged.on(() => this.#address.write());
  }

  /** Shows the game that the page was opened with, and its review if the address names one. @param {Game} game @param {ReviewAddress} [review] */
  async arrive(game, review) {
    const bookmark = this.#game;
    try {
      if (review) await this.review(review);
    } finally {
      if (!this.#session.isOpen) await this.#goTo(async () => game, bookmark);
    }
  }

  /** @param {Bookmark} bookmark */
  open(bookmark) {
    return this.#goTo(() => fetchGame(this.#backend, bookmark), bookmark);
  }

  /** Deals in place of the rule set's game in progress. @param {Operations["new_game"]["arguments"]} order */
  dealNew(order) {
    return this.#goTo(() => this.#backend.call("new_game", { ...order, replacing: this.#game.id }));
  }

  /** Goes to the game that was left in a tab. @param {HTMLElement} tab */
  switchTo({ dataset: { game = "", rules } }) {
    return this.open(this.#left[game] ?? { rules: settings.variants[game] ?? rules });
  }

  /** From a side trip to the player's own game. */
  goBack() {
    const staysInGame = this.#session.game.replaced || !hasOwnGame();
    return this.open(this.#game.from ?? (staysInGame ? { rules: this.rules } : {}));
  }

  /** The rules that the player is playing by, which an exercise does not change. */
  get rules() {
    const { exercise, rules } = this.#session.game;
    return exercise ? (this.#game.from?.rules ?? HOME_GAME) : rules;
  }

  /** @param {string} id @param {{move?: number, as_decided?: boolean}} [from] @param {boolean} [checksMoves] */
  playAgain(id, from, checksMoves) {
    const retry = checksMoves ? from?.move : undefined;
    return this.#goTo(() => this.#backend.call("replay", { id, ...from }), { retry });
  }

  /** @param {string} record */
  openRecord(record) {
    return this.#goTo(() => this.#backend.call("open_record", { record }));
  }

  /** After the player's games have been changed wholesale. @param {Bookmark} [place] */
  startOver(place = { ...this.#game, id: this.#game.isPractice ? this.#game.id : undefined }) {
    this.#left = {};
    return this.open(place);
  }

  /** @param {ReviewAddress} address @returns {Promise<boolean>} Whether it was still wanted. */
  async review({ id, as_decided, move }) {
    const [turn, session] = [++this.#turn, this.#session];
    await session.idle();
    const asked = session.game;
    const found = await this.#backend.call("review", { id, as_decided });
    const game = await this.#backend.call("game", { id, as_decided, move: startOf(found, move) });
    const hasPlayedOn = !session.isIdle || session.game.version !== asked.version;
    if (turn !== this.#turn || hasPlayedOn) return false;
    session.open(game, { as_decided });
    closeSheet();
    this.#address.write();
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

  /** @param {() => Promise<Game>} fetch @param {Bookmark} [known] */
  async #goTo(fetch, known = {}) {
    const [turn, session] = [++this.#turn, this.#session];
    await session.idle();
    if (turn !== this.#turn) return false;
    const game = await fetch();
    const retry = game.kind === "practice" ? known.retry : undefined;
    await session.idle();
    if (turn !== this.#turn) return false;
    // Moves made while it was on its way are newer than the answer.
    const isOutdated = !session.walk && session.game.id === game.id;
    const latest = isOutdated && session.game.version > game.version ? session.game : game;
    this.#remember(latest, known, retry);
    session.open(latest);
    this.#address.write();
    if (retry !== undefined) checkMoves(this.app, retry);
    return true;
  }

  /** @param {Game} game @param {Bookmark} known @param {number} [retry] */
  #remember(game, known, retry) {
    const { rules, kind, about } = game;
    const last = this.#game.isPractice || this.#game.exercise ? this.#game.from : this.#game;
    const from = kind === "practice" ? (known.from ?? last) : undefined;
    this.#game = { ...bookmarkOf(game), from, retry };
    if (!game.exercise) this.#left[about.game] = this.#game;
    if (kind === "regular") choose({ variants: { ...settings.variants, [about.game]: rules } });
  }

  async #followHistory() {
    const [{ game, review }, hadSheet] = [readAddress(), isSheetOpen()];
    closeSheet();
    try {
      if (hadSheet) return;
      if (!game.from !== !this.#game.from) await this.open(game);
      else if (review?.id !== this.#review?.id) {
        await (review ? this.review(review) : this.leaveReview());
      }
    } finally {
      this.#address.write();
    }
  }
}

/** Unless the address says otherwise, a review opens where a lost game could last be won. @param {ReviewReply} review @param {number} [move] */
function startOf({ winnable, game }, move) {
  const isLost = winnable[0] && winnable.includes(false);
  return Math.min(move ?? (isLost ? winnable.lastIndexOf(true) : game.length), game.length);
}
