// What the player's intents come to: commands for the backend, and the table to show meanwhile.
/** @import {Command, Game, Intent, Pile, Play, PlayIntent, Refusal, View} from "./types.js" */

import { tr } from "../base/language.js";
import { cardName } from "./words.js";

const LARGEST_BATCH = 50;
export const RANKS = "A23456789TJQK";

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

/** Whether a tap on the stock would now spend a pass, or points. @param {Game} game @param {Pile[]} piles */
export const isCostlyTurn = (game, piles) =>
  !game.is_redeal_free && !pileOf(piles, "stock").cards.length;

/** Whether a held key may go on drawing. Under a limit each draw is a choice. @param {Game} game @param {Pile[]} piles */
export const canRepeatDraw = (game, piles) =>
  game.view.passes_left === null && !isCostlyTurn(game, piles);

/** Whether a card lies on top of the waste, and in play. @param {Pile[]} piles @param {string} card */
export function isTurnedUp(piles, card) {
  const { cards, fan, fan_only } = pileOf(piles, "waste");
  return card === cards.at(-1) && (fan > 0 || !fan_only);
}

/**
 * The piles as they will lie once the queue is through, as far as that can be told.
 * @param {Game} game @param {Intent[]} queue
 */
export function foresee(game, queue) {
  const ahead = copyOf(game);
  const { piles } = ahead.view;
  for (const intent of queue) {
    if (intent.type === "turn") turn(ahead, intent);
    else if (intent.type === "play") shift(ahead, likelyPlay(ahead, intent));
    else break;
  }
  return piles;
}

/** A game on which moves can be acted out. @param {Game} game @returns {Game} */
const copyOf = (game) => ({
  ...game,
  ...structuredClone({ view: game.view, memory: game.memory }),
});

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
      const ahead = copyOf(game);
      const taps = run(queue, (next) => next.type === "turn");
      const moves = taps.flatMap((tap) => turn(ahead, tap) ?? []);
      if (moves.length) return { count: taps.length, command: { action: "moves", moves } };
      if (ahead.view.passes_left !== 0) return { count: taps.length };
      return { count: taps.length, refusal: { reason: tr("No passes are left"), waits_for: null } };
    }
    case "finish":
      return { count: 1, command: game.can_finish ? { action: "finish" } : undefined };
    case "quick-play":
      return { count: 1, command: game.won ? undefined : { action: "quick_play" } };
    case "draw-to":
      if (isTurnedUp(game.view.piles, intent.card)) return { count: 1 };
      return { count: 1, command: { action: "draw_to", card: intent.card } };
    case "pick":
      return { count: 1, command: { action: "pick", card: intent.card } };
    case "send-home":
      if (game.view.safe.length) return { count: 1, command: { action: "send_home" } };
      return {
        count: 1,
        refusal: { reason: tr("No card is safe to send home now"), waits_for: null },
      };
    default:
      // Another release may have left an intent that this one does not have.
      return isSeek(intent) ? seeking(game, run(queue, isSeek)) : { count: 1 };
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
  const play = findPlay(view, intent);
  if (play && intent.onlyIfSafe && !view.safe.includes(play.move)) return { count: 1 };
  if (play) return { count: 1, play, command: { action: "moves", moves: [play.move] } };
  const card = cardOf(view.piles, intent);
  if (!card || intent.onlyIfSafe || !pileOf(view.piles, intent.pile).cards.includes(card))
    return { count: 1 };
  const target = intent.targets && pileOf(view.piles, intent.targets[0]);
  const reason = target?.needs ?? tr("The {card} is under other cards", { card: cardName(card) });
  return { count: 1, refusal: view.blocked[card] ?? { reason, waits_for: null } };
}

/** @param {View} view @param {PlayIntent} intent */
function findPlay(view, intent) {
  const { piles } = view;
  const card = cardOf(piles, intent);
  const plays = view.plays.filter((play) => play.card === card && play.source === intent.pile);
  if (!intent.targets) return plays.at(0);
  // A card dropped on any foundation finds its own.
  const place = (/** @type {string} */ id) =>
    pileOf(piles, id).kind === "foundation" ? "home" : id;
  return intent.targets.flatMap((id) => plays.filter((p) => place(p.target) === place(id))).at(0);
}

/**
 * The last reply cannot list the play of a card that has come up since, or whose slot has opened
 * since. So a card also goes to the foundation of its suit if that takes its rank.
 * @param {Game} game @param {PlayIntent} intent @returns {Play | undefined}
 */
function likelyPlay({ view, about }, intent) {
  const [legal, card] = [findPlay(view, intent), cardOf(view.piles, intent)];
  if (intent.onlyIfSafe && !view.safe.includes(legal?.move ?? "")) {
    // In draw one of Osmosis, any card is safe whose row has been started.
    if (legal || about.family !== "osmosis" || view.draw > 1) return undefined;
  }
  if (!card || (intent.targets && !intent.targets[0].startsWith("foundation"))) return legal;
  const { kind, cards } = pileOf(view.piles, intent.pile);
  const isOnTop = kind === "waste" ? isTurnedUp(view.piles, card) : card === cards.at(-1);
  const home = view.piles.find(({ suit, takes }) => suit === card[1] && takes.includes(card[0]));
  return home && isOnTop ? { move: card, card, source: intent.pile, target: home.id } : legal;
}

/** Acts out a play. @param {Game} game @param {Play} [play] */
function shift({ view: { piles }, about }, play) {
  if (!play) return;
  const [source, target] = [pileOf(piles, play.source), pileOf(piles, play.target)];
  const index = source.cards.indexOf(play.card);
  const isCovered = source.kind !== "column" && index < source.cards.length - 1;
  if (index < 0 || isCovered) return;
  target.cards.push(...source.cards.splice(index));
  source.fan = Math.max(source.fan - 1, 0);
  if (target.kind !== "foundation") return;
  const [rank, suit] = play.card;
  const below = piles[piles.indexOf(target) + 1];
  target.suit = suit;
  target.takes = target.takes.replace(rank, "");
  if (about.family !== "osmosis") target.takes = RANKS[(RANKS.indexOf(rank) + 1) % RANKS.length];
  else if (below.suit) below.takes += rank;
}

/**
 * Acts out a tap on the stock, and names the move that it was. Cards that have been seen before
 * come up at once.
 * @param {Game} game @param {Intent} intent
 */
function turn(game, { isDraw }) {
  const { view, memory } = game;
  const [stock, waste] = [pileOf(view.piles, "stock"), pileOf(view.piles, "waste")];
  if (view.passes_left === 0 || (isDraw && isCostlyTurn(game, view.piles))) return null;
  if (stock.cards.length) {
    waste.fan = stock.cards.splice(-view.draw).length;
    waste.cards.push(...memory.stock.splice(-view.draw).reverse());
    if (view.passes_left && !stock.cards.length) view.passes_left--;
    return "draw";
  }
  memory.stock = waste.cards.splice(0).reverse();
  stock.cards = memory.stock.map(() => null);
  waste.fan = 0;
  return stock.cards.length ? "redeal" : null;
}
