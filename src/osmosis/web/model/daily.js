// The dailies' stars, trophies and days, as figures and words.
/** @import {Days, Listed} from "./replies.js" */
import { counted, dateOf } from "./words.js";

/** Names the puzzle of the day, as a rules id names a daily deal. */
export const PUZZLE = "puzzle";

/** The three things that a day offers, in the order of the operation `day_offers`. */
export const OFFERED = [
  { daily: "osmosis", title: "Draw one", next: "Next: draw one" },
  { daily: PUZZLE, title: "Puzzle of the day", next: "Next: the puzzle" },
  { daily: "osmosis-3", title: "Draw three", next: "Next: draw three" },
];

/** The stars that each takes in one month. */
const TROPHIES = { bronze: 15, silver: 40, gold: 70, diamond: 200 };

export const STAR_NAMES = ["Won", "No help", "No undo"];

/** @param {number} stars */
export const starText = (stars) => "★".repeat(stars).padEnd(3, "☆");

/** Which of the named stars a win has. @param {Pick<Listed, "helped" | "undos">} win */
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
  streak > 1 ? `${streak} days in a row` : streak ? "First day of a streak" : "No streak yet";

/** What is left of today, or how long until tomorrow. @param {Days} days @param {Date} now */
export function describeToday(days, now) {
  const { length } = leftOn(days, dateOf(now));
  if (!starsOn(days, dateOf(now)))
    return days.streak ? "Win any of today’s to keep it." : "Win any of today’s to start one.";
  if (length) return `${length} of today’s three to go.`;
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const minutes = Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
  const wait =
    minutes < 60 ? counted(minutes, "minute") : counted(Math.round(minutes / 60), "hour");
  return `The next three come in ${wait}.`;
}
