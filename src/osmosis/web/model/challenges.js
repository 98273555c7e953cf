// Friends' results to beat: how a link carries one, which belong to a game, and who is ahead.
/** @import {Game} from "./types.js" */
import { choose, settings } from "./settings.js";

/** `isOwn` marks a win that the player shared. @typedef {{moves: number, seconds: number, helped: boolean, isOwn?: boolean}} Challenge */

const [DEALS_KEPT, RESULTS_KEPT] = [50, 4];

/** The end of a link that carries one. @param {Challenge} challenge */
export const challengeQuery = ({ moves, seconds, helped }) =>
  `&beat=${moves}-${seconds}${helped ? "-1" : ""}`;

/** Only numbers are read, so a link cannot put words on the page. @param {string} query @returns {Challenge | undefined} */
export function challengeIn(query) {
  const found = /[?&]beat=([1-9]\d{1,4})-(\d{1,7})(-1)?(?![\w-])/.exec(query);
  return found ? { moves: +found[1], seconds: +found[2], helped: Boolean(found[3]) } : undefined;
}

/** @param {Game} game */
const keyOf = ({ rules, deal }) => `${rules} ${deal}`;

/** Release 1.1 kept one for each game, by its id. @param {Game} game */
const stored = (game) =>
  [settings.challenges[keyOf(game)] ?? settings.challenges[game.id] ?? []].flat();

/** The friends' results on a game's deal, the one opened last first. @param {Game} game */
export const challengesOf = (game) => stored(game).filter(({ isOwn }) => !isOwn);

/** @param {Game} game @param {Challenge} challenge */
export function noteChallenge(game, challenge) {
  const isSame = (/** @type {Challenge} */ other) =>
    challengeQuery(other) === challengeQuery(challenge);
  const known = stored(game);
  const results = [known.find(isSame) ?? challenge, ...known.filter((other) => !isSame(other))];
  const friends = results.filter(({ isOwn }) => !isOwn).slice(0, RESULTS_KEPT);
  const kept = [...friends, ...results.filter(({ isOwn }) => isOwn)];
  const others = Object.entries(settings.challenges).filter(([key]) => key !== keyOf(game));
  const deals = [...others.slice(1 - DEALS_KEPT), [keyOf(game), kept]];
  choose({ challenges: Object.fromEntries(deals) });
}

/** Whoever hides the timer is not told of times. @param {number} seconds @param {number} other */
export const isFaster = (seconds, other) => settings.timer && seconds > 0 && seconds < other;

/** A win with help never beats one without. @param {Challenge} own @param {Challenge} friend */
export function against(own, friend) {
  if (own.helped && !friend.helped) return "Your friend won without help, and stays ahead.";
  if (friend.helped && !own.helped) return "You beat your friend, who had help.";
  const edges = [
    isFaster(own.seconds, friend.seconds) && "time",
    own.moves < friend.moves && "moves",
  ].filter(Boolean);
  if (edges.length) return `You beat your friend on ${edges.join(" and ")}.`;
  return own.moves === friend.moves
    ? "Level with your friend on moves."
    : "Your friend stays ahead.";
}
