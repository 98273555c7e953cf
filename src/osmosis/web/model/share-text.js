// A result as a few lines of text, which name no card and no move.
/** @import {Days, Listed} from "./replies.js" */
/** @import {Game} from "./types.js" */
import { challengeOf } from "./challenges.js";
import { describeStreak, OFFERED, STAR_NAMES, starsOf, starText } from "./daily.js";
import { dayName, describeWin, duration } from "./words.js";

const SQUARES = 13;

/**
 * A daily deal goes by its date. Its number would open it as an ordinary link on another day.
 * @param {Pick<Game, "about" | "date" | "deal">} game
 * @param {Pick<Listed, "home" | "played" | "seconds" | "helped" | "quick" | "undos"> | null} own
 * @param {string} [difficulty] Of a daily deal.
 */
export function resultText({ about: { title }, date, deal }, own, difficulty) {
  const name = date
    ? `${title}, daily deal of ${dayName(date)} (${difficulty})`
    : `${title}, deal ${deal}`;
  if (!own) return [name, "Can you win it?"];
  if (own.home < 52) {
    const bar = "■".repeat(Math.floor((SQUARES * own.home) / 52)).padEnd(SQUARES, "□");
    return [name, `${bar} ${own.home} of 52 cards home`, "Can you do better?"];
  }
  const earned = STAR_NAMES.filter((_, star) => starsOf(own)[star]);
  const facts = [...earned, own.seconds && duration(own.seconds)].filter(Boolean).join(" · ");
  const won = date
    ? `${starText(earned.length)} ${facts}`
    : `Won in ${describeWin(challengeOf(own))}`;
  return [name, won, "Can you beat that?"];
}

/** The day's three things, and any other daily that is won. @param {Days} days @param {string} date @param {{id: string, title: string}[]} others @param {boolean} isToday */
export function dayText(days, date, others, isToday) {
  const stars = days.stars[date] ?? {};
  return [
    `Osmosis Solitaire, ${dayName(date, "numeric")}`,
    ...OFFERED.map(({ daily, title }) => `${starText(stars[daily] ?? 0)} ${title}`),
    ...others
      .filter(({ id }) => stars[id])
      .map(({ id, title }) => `${starText(stars[id])} ${title}`),
    ...(isToday && days.streak > 1 ? [describeStreak(days)] : []),
  ];
}
