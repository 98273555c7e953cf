// Friends' results on a deal: how a link carries one, which are kept, and how they rank.
/** @import {HistoryEntry} from "./replies.js" */
/** @import {Game} from "./types.js" */

import { tr } from "../base/language.js";
import { readLocal } from "../base/local.js";
import { randomHex } from "../base/random.js";
import { choose, settings } from "./settings.js";

/**
 * One person's result.
 * @typedef {object} Challenge
 * @property {number} moves
 * @property {number} seconds
 * @property {boolean} helped
 * @property {boolean} [quick] Whether it was played with Quick play.
 * @property {number} [home] The cards home, unless it is a win.
 * @property {string} [name] Anyone's text, so it must never be used as markup.
 * @property {string} [by] Tells senders apart. It is random, and new for each deal.
 * @property {boolean} [isOwn]
 */

export const LONGEST_NAME = 20;
/** With the player's own row, a table holds 30. */
const [DEALS_KEPT, FRIENDS_KEPT] = [50, 29];

/** @param {Challenge} result */
export const isWin = ({ home }) => home === undefined;

/** @param {Pick<HistoryEntry, "home" | "played" | "seconds" | "helped" | "quick">} game @returns {Challenge} */
export const challengeOf = ({ home, played, seconds, helped, quick }) =>
  home < 52
    ? { home, moves: played, seconds, helped: false }
    : { moves: played, seconds, helped, quick };

/** One short line, with nothing invisible but the joiners that some scripts and emoji need. @param {string} text */
export function cleanName(text) {
  const shown = text.replace(/\s+/g, " ").replace(/(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu, "");
  const name = [...shown.trim()].slice(0, LONGEST_NAME).join("").trim();
  return /[\p{L}\p{N}\p{S}\p{P}]/u.test(name) ? name : "";
}

/** @param {Challenge} result */
const figuresQuery = ({ home, moves, seconds, helped }) =>
  home === undefined
    ? `beat=${moves}-${seconds}${helped ? "-1" : ""}`
    : `got=${home}-${moves}-${seconds}`;

/** The end of a link. The figures come last, so a sentence's full stop cannot join the name. @param {Challenge} result */
export function challengeQuery(result) {
  const { name, by, quick } = result;
  const sender = new URLSearchParams({ ...(name && { name }), ...(by && { by }) });
  return ["", String(sender), quick && "quick=1", figuresQuery(result)]
    .filter((part, index) => part || !index)
    .join("&");
}

/** @param {string} query @returns {Challenge | undefined} */
export function challengeIn(query) {
  const won = /[?&]beat=([1-9]\d{1,4})-(\d{1,7})(-1)?(?![\w-])/.exec(query);
  const lost = /[?&]got=([1-4]?\d|5[01])-(\d{1,5})-(\d{1,7})(?![\w-])/.exec(query);
  const figures = won
    ? { moves: +won[1], seconds: +won[2], helped: Boolean(won[3]) }
    : lost && { home: +lost[1], moves: +lost[2], seconds: +lost[3], helped: false };
  if (!figures) return undefined;
  const given = new URLSearchParams(query);
  const [name, by] = [cleanName(given.get("name") ?? ""), /^\w{1,12}$/.exec(given.get("by") ?? "")];
  const quick = given.has("quick");
  return { ...figures, ...(name && { name }), ...(by && { by: by[0] }), ...(quick && { quick }) };
}

/** @param {Game} game */
const keyOf = ({ rules, deal }) => `${rules} ${deal}`;

/** Each link opens in a tab of its own, so the storage may know more than this tab does. @returns {typeof settings.challenges} */
const everyDeal = () => readLocal("settings")?.challenges ?? settings.challenges;

/** Release 1.1 kept one for each game, by its id. @param {Game} game */
function stored(game) {
  const deals = everyDeal();
  return [deals[keyOf(game)] ?? deals[game.id] ?? []].flat();
}

/** @param {Game} game @param {Challenge[]} results */
function store(game, results) {
  const others = Object.entries(everyDeal()).filter(([key]) => key !== keyOf(game));
  const deals = [...others.slice(1 - DEALS_KEPT), [keyOf(game), results]];
  choose({ challenges: Object.fromEntries(deals) });
}

/** The friends' results on a game's deal, the one opened last first. @param {Game} game */
export const challengesOf = (game) => stored(game).filter(({ isOwn }) => !isOwn);

/**
 * Links of earlier releases name no sender, so their figures and names are compared instead.
 * @param {Challenge} one @param {Challenge} other
 */
const isSameSender = (one, other) =>
  one.by && other.by
    ? one.by === other.by
    : figuresQuery(one) === figuresQuery(other) && (one.name ?? "") === (other.name ?? "");

/**
 * Keeps each friend's best result. If the list is full, the worst result is dropped.
 * @param {Game} game @param {Challenge} result
 */
export function noteChallenge(game, result) {
  const known = stored(game);
  const earlier = known.find((other) => isSameSender(other, result));
  if (earlier?.isOwn) return;
  const best = earlier && compare(earlier, result) < 0 ? earlier : result;
  const others = known.filter((other) => other !== earlier);
  const friends = others.filter(({ isOwn }) => !isOwn).sort(compare);
  const dropped = friends.slice(FRIENDS_KEPT - 1);
  store(game, [best, ...others.filter((other) => !dropped.includes(other))]);
}

/**
 * Adds the player's sender id to a result. The id is stored, so that opening one's own link adds no
 * friend.
 * @param {Game} game @param {Challenge} result
 */
export function signed(game, result) {
  const known = stored(game);
  const earlier = known.find(({ isOwn, by }) => isOwn && by);
  const by = earlier?.by ?? randomHex(6);
  if (!earlier) store(game, [...known, { ...result, by, isOwn: true }]);
  return { ...result, by };
}

/** Leaves out the player's own link, opened on another of their devices. @param {Challenge[]} friends @param {Challenge | null} own */
export const friendsBeside = (friends, own) =>
  friends.filter(
    (friend) =>
      !own ||
      figuresQuery(friend) !== figuresQuery(own) ||
      (friend.name ?? settings.name) !== settings.name,
  );

/** Time only breaks a tie, and is never compared between Quick play and play by hand. @param {Challenge} result */
const merit = ({ home, helped, moves, quick, seconds }) =>
  home === undefined
    ? [-52, +helped, moves, quick ? 1 : 0, seconds || Number.MAX_SAFE_INTEGER]
    : [-home];

/** Below 0 if the first is the better result. @param {Challenge} one @param {Challenge} other */
export function compare(one, other) {
  const theirs = merit(other);
  const leads = merit(one).map((figure, index) => figure - theirs[index]);
  return leads.find(Boolean) ?? 0;
}

/** From 1. Equal results share a place. @param {Challenge} result @param {Challenge[]} others */
export const placeOf = (result, others) =>
  1 + others.filter((other) => compare(other, result) < 0).length;

/** @param {Challenge} own @param {Challenge[]} friends */
export function describePlace(own, friends) {
  const place = placeOf(own, friends);
  if (place > 1)
    return tr("Your place is {place} of {players}.", { place, players: friends.length + 1 });
  const isShared = friends.some((friend) => !compare(friend, own));
  return isShared ? tr("You share first place.") : tr("You are in first place.");
}
