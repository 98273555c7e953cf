// The dailies' stars, trophies and days, as figures and words.
/** @import {Days, HistoryEntry} from "./replies.js" */

import { tr, trc, trn } from "../base/language.js";
import { dateOf } from "./words.js";

/** Names the puzzle of the day, as a rules id names a daily deal. */
export const PUZZLE = "puzzle";

/** The three things that a day offers, in the order of the operation `day_offers`. */
export const OFFERED = [
  { daily: "osmosis", title: tr("Draw one"), next: tr("Next: draw one") },
  { daily: PUZZLE, title: tr("Puzzle of the day"), next: tr("Next: the puzzle") },
  { daily: "osmosis-3", title: tr("Draw three"), next: tr("Next: draw three") },
];

/** How many stars in one month earn each trophy. */
const TROPHIES = { bronze: 15, silver: 40, gold: 70, diamond: 200 };

export const STAR_NAMES = [
  trc("what a star is earned for", "Won"),
  trc("what a star is earned for", "No help"),
  trc("what a star is earned for", "No undo"),
];

/** @param {number} stars */
export const starText = (stars) => "★".repeat(stars).padEnd(3, "☆");

/** Which of the named stars a win has. @param {Pick<HistoryEntry, "helped" | "undos">} win */
export const starsOf = ({ helped, undos }) => [true, !helped, !undos];

/** @param {string} daily @param {string} date @returns {import("./address.js").Bookmark} */
export const bookmarkOfDaily = (daily, date) =>
  daily === PUZZLE ? { exercise: PUZZLE, date } : { rules: daily, date };

/** All the stars of a day. @param {Days} days @param {string} date */
export const starsOn = ({ stars }, date) =>
  Object.values(stars[date] ?? {}).reduce((sum, earned) => sum + earned, 0);

/** Those of a day's three things that are still to win. @param {Days} days @param {string} date */
export const leftOn = ({ stars }, date) => OFFERED.filter(({ daily }) => !stars[date]?.[daily]);

/** @param {Days} days @param {string} month As 2026-12. */
export function monthOf(days, month) {
  const dates = Object.keys(days.stars).filter((date) => date.startsWith(month));
  const stars = dates.reduce((sum, date) => sum + starsOn(days, date), 0);
  const trophies = Object.entries(TROPHIES);
  const [trophy] = trophies.findLast(([, needs]) => stars >= needs) ?? [];
  const [next, needs = stars] = trophies.find(([, needs]) => stars < needs) ?? [];
  return { stars, trophy, next, needs };
}

/** @param {Days} days */
export const describeStreak = ({ streak }) =>
  streak > 1
    ? trn("{n} day in a row", "{n} days in a row", streak)
    : streak
      ? tr("First day of a streak")
      : tr("No streak yet");

/** What is left of today, or how long until tomorrow. @param {Days} days @param {Date} now */
export function describeToday(days, now) {
  const { length } = leftOn(days, dateOf(now));
  if (!starsOn(days, dateOf(now))) {
    // Translators: "today's" are the day's two deals and puzzle, and "it" is the streak.
    if (days.streak) return tr("Win any of today’s to keep it.");
    // Translators: "one" is a streak.
    return tr("Win any of today’s to start one.");
  }
  // Translators: each day offers two deals and a puzzle.
  if (length) return trn("{n} of today’s three to go.", "{n} of today’s three to go.", length);
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const minutes = Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
  if (minutes < 60)
    return trn(
      "The next three come in {n} minute.",
      "The next three come in {n} minutes.",
      minutes,
    );
  return trn(
    "The next three come in {n} hour.",
    "The next three come in {n} hours.",
    Math.round(minutes / 60),
  );
}
