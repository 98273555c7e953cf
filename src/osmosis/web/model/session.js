// The game on the table, and the queue that carries the player's intents to the server in order.
/** @import {Change, Game, Intent, Refusal} from "./types.js" */
import { call, persist, Trouble } from "./api.js";
import { clock } from "./clock.js";
import { foresee, isSeek, nextStep } from "./intents.js";
import { wishes } from "./settings.js";
import { Signal } from "./signal.js";

/** The game as the server last gave it. @type {Game} */
export let game;

/** Another game has come to the table. @type {Signal<Game>} */
export const opened = new Signal();
/** The player has asked for something. @type {Signal<Intent>} */
export const intended = new Signal();
/** What there is to show may have changed. @type {Signal<Change | void>} */
export const updated = new Signal();
/** @type {Signal<Change>} */
export const stored = new Signal();
/** @type {Signal<{intent: Intent, refusal: Refusal}>} */
export const refused = new Signal();

/** @type {Intent[]} */
let queue = [];
/** @type {[number, number][]} */
let leaps = [];
let work = Promise.resolve();
let isWorking = false;
/** Why no new move is taken now, if none is. */
export let lock = "";

/** The piles to show: the server's, with the moves still on their way acted out. */
export const piles = () => foresee(game.view, queue);
export const isIdle = () => !queue.length;
/** Resolves when every queued intent has been answered. */
export const settled = () => work;

/** @param {Game} next */
export function open(next) {
  clock.follow(next);
  game = next;
  queue = [];
  leaps = [];
  opened.emit(game);
  updated.emit();
}

/** Refuses new moves for this reason, until called with none. Undo and redo go on. */
export function lockTable(reason = "") {
  lock = reason;
}

/** @param {Intent} intent */
export function act(intent) {
  intended.emit(intent);
  if (lock && !isSeek(intent)) {
    refused.emit({ intent, refusal: { reason: lock, waits_for: null } });
  } else {
    queue.push(intent);
    if (!isWorking) work = drain();
  }
  updated.emit();
}

/** Catches up with whatever another tab has played. */
export async function refresh() {
  await settled();
  const known = game;
  const fresh = await fetchGame();
  if (game !== known || !isIdle()) return;
  if (fresh.version !== known.version) return open(fresh);
  game = fresh;
  updated.emit();
}

/**
 * Asks about the game as it stands once the queue is through.
 * @param {string} question
 * @returns {Promise<any>} The answer, or null if the game has moved on meanwhile.
 */
export async function ask(question) {
  await settled();
  const { id, version } = game;
  const answer = await call("POST", `/games/${id}/${question}${wishes()}`, {});
  return game.id === id && game.version === version && isIdle() ? answer : null;
}

/** @returns {Promise<Game>} */
const fetchGame = () => call("GET", `/games/${game.id}${wishes()}`);

async function drain() {
  isWorking = true;
  try {
    while (queue.length) await advance();
  } finally {
    isWorking = false;
  }
}

async function advance() {
  const [before, [intent]] = [game, queue];
  let { count, request, play, refusal } = nextStep(game, queue, leaps);
  /** @type {Change | undefined} */
  let change;
  try {
    if (request) change = { before, game: await send(request.path, request.body), intent, play };
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    const gone = "This game has been deleted. New game deals another.";
    refusal = { reason: error.status === 404 ? gone : error.message, waits_for: null };
    if (error.status === 409) {
      open(await persist(fetchGame));
      refusal.reason = "This game has moved on in another tab. Here it is as it stands.";
      return refused.emit({ intent: { type: "seek", to: game.played }, refusal });
    }
  }
  if (game.id !== before.id) return;
  queue.splice(0, count);
  if (change) accept(change);
  else updated.emit();
  if (refusal) refused.emit({ intent, refusal });
}

/** @param {Change} change */
function accept(change) {
  const { before, intent } = change;
  game = change.game;
  clock.follow(game);
  if (!isSeek(intent)) leaps = leaps.filter(([, end]) => end <= before.played);
  if (intent.type === "draw-on" || intent.type === "finish") {
    leaps.push([before.played, game.played]);
  }
  updated.emit(change);
  stored.emit(change);
}

/** @param {string} path @param {object} [body] @returns {Promise<Game>} */
function send(path, body) {
  const { id, version } = game;
  return persist(async (isRetry) => {
    try {
      const change = { ...body, version, seconds: clock.seconds };
      return await call("POST", `/games/${id}/${path}${wishes()}`, change, { keepalive: true });
    } catch (error) {
      // A retry is stale when the first try was stored and only its answer was lost.
      if (!isRetry || !(error instanceof Trouble) || error.status !== 409) throw error;
      const fresh = await fetchGame();
      if (fresh.version !== version + 1) throw error;
      return fresh;
    }
  });
}
