// What the player's intents come to: commands for the backend, and the table to show meanwhile.
/** @import {Command, Game, Intent, Pile, Play, PlayIntent, Refusal, View} from "./types.js" */
import { cardName } from "./words.js";

const LARGEST_BATCH = 50;

/** @param {Pile[]} piles @param {string} id */
export function pileOf(piles, id) {
  return /** @type {Pile} */ (piles.find((pile) => pile.id === id));
}

/** @param {Pile[]} piles @param {PlayIntent} intent */
export function cardOf(piles, intent) {
  return intent.card ?? pileOf(piles, intent.pile).cards.at(-1) ?? null;
}

/**
 * The intent that makes a move given in the backend's notation.
 * @param {View} view @param {string} move @returns {Intent}
 */
export function intentFor(view, move) {
  const play = view.plays.find((play) => play.move === move);
  if (!play) return { type: "turn" };
  return { type: "play", pile: play.source, card: play.card, targets: [play.target] };
}

/**
 * The piles as they will lie once the queue is through, as far as that can be told.
 * @param {View} view @param {Intent[]} queue
 */
export function foresee(view, queue) {
  const ahead = structuredClone(view);
  const { piles } = ahead;
  for (const intent of queue) {
    if (intent.type === "turn") turn(ahead);
    else if (intent.type === "play") shift(piles, findPlay(view, piles, intent));
    else break;
  }
  return piles;
}

/**
 * What the intents at the head of the queue come to: a command, a refusal, or nothing at all.
 * @typedef {object} Next
 * @property {number} count How many intents it uses up.
 * @property {Command} [command]
 * @property {Play} [play]
 * @property {Refusal} [refusal]
 */

/** @param {Game} game @param {Intent[]} queue @returns {Next} */
export function nextUp(game, queue) {
  const [intent] = queue;
  switch (intent.type) {
    case "play":
      return playing(game.view, intent);
    case "turn": {
      const ahead = structuredClone(game.view);
      const taps = run(queue, (next) => next.type === "turn");
      const moves = taps.flatMap(() => turn(ahead) ?? []);
      if (moves.length) return { count: taps.length, command: { action: "moves", moves } };
      if (ahead.passes_left !== 0) return { count: taps.length };
      return { count: taps.length, refusal: { reason: "No passes are left", waits_for: null } };
    }
    case "finish":
      return { count: 1, command: game.can_finish ? { action: "finish" } : undefined };
    case "play-on": {
      const hasMoves = game.shortcut && game.shortcut !== "pick";
      return { count: 1, command: hasMoves ? { action: "play_on" } : undefined };
    }
    case "draw-to":
      return { count: 1, command: { action: "draw_to", card: intent.card } };
    case "pick":
      return { count: 1, command: { action: "pick", card: intent.card } };
    case "send-home":
      if (game.view.safe.length) return { count: 1, command: { action: "send_home" } };
      return { count: 1, refusal: { reason: "No card is safe to send home now", waits_for: null } };
    default:
      return seeking(game, run(queue, isSeek));
  }
}

/** Whether an intent moves through the history, rather than adding to it. @param {Intent} intent */
export function isSeek({ type }) {
  return type === "undo" || type === "redo" || type === "seek";
}

/** @param {Intent[]} queue @param {(intent: Intent) => boolean} belongs */
function run(queue, belongs) {
  const end = queue.findIndex((intent, index) => index === LARGEST_BATCH || !belongs(intent));
  return queue.slice(0, end < 0 ? undefined : end);
}

/** @param {Game} game @param {Intent[]} intents @returns {Next} */
function seeking(game, intents) {
  let to = game.played;
  for (const intent of intents) {
    if (intent.type === "seek") to = intent.to;
    else if (intent.type === "undo") to = game.steps.find(([, end]) => end === to)?.[0] ?? to - 1;
    else to = game.steps.find(([start]) => start === to)?.[1] ?? to + 1;
    to = Math.max(0, Math.min(to, game.length));
  }
  return {
    count: intents.length,
    command: to === game.played ? undefined : { action: "seek", to },
  };
}

/** @param {View} view @param {PlayIntent} intent @returns {Next} */
function playing(view, intent) {
  const play = findPlay(view, view.piles, intent);
  if (play) return { count: 1, play, command: { action: "moves", moves: [play.move] } };
  const card = cardOf(view.piles, intent);
  if (!card || !pileOf(view.piles, intent.pile).cards.includes(card)) return { count: 1 };
  const target = intent.targets && pileOf(view.piles, intent.targets[0]);
  const reason = target?.needs ?? `The ${cardName(card)} is under other cards`;
  return { count: 1, refusal: view.blocked[card] ?? { reason, waits_for: null } };
}

/** @param {View} view @param {Pile[]} piles @param {PlayIntent} intent */
function findPlay(view, piles, intent) {
  const card = cardOf(piles, intent);
  const plays = view.plays.filter((play) => play.card === card && play.source === intent.pile);
  if (!intent.targets) return plays.at(0);
  // A card dropped on any foundation finds its own.
  const place = (/** @type {string} */ id) =>
    pileOf(piles, id).kind === "foundation" ? "home" : id;
  return intent.targets.flatMap((id) => plays.filter((p) => place(p.target) === place(id))).at(0);
}

/** @param {Pile[]} piles @param {Play} [play] */
function shift(piles, play) {
  if (!play) return;
  const source = pileOf(piles, play.source);
  const index = source.cards.indexOf(play.card);
  const isCovered = source.kind !== "column" && index < source.cards.length - 1;
  if (index < 0 || isCovered) return;
  pileOf(piles, play.target).cards.push(...source.cards.splice(index));
  source.fan = Math.max(source.fan - 1, 0);
}

/**
 * Acts out a tap on the stock, and names the move that it was.
 * @param {View} view
 */
function turn(view) {
  const { piles, draw } = view;
  if (view.passes_left === 0) return null;
  const stock = pileOf(piles, "stock");
  const waste = pileOf(piles, "waste");
  if (stock.cards.length) {
    const group = stock.cards.splice(-draw);
    waste.cards.push(...group);
    waste.fan = group.length;
    if (view.passes_left && !stock.cards.length) view.passes_left--;
    return "draw";
  }
  stock.cards = waste.cards.splice(0).fill(null);
  waste.fan = 0;
  return stock.cards.length ? "redeal" : null;
}
