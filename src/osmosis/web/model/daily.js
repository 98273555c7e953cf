// The daily deal's stars, trophies and days, as figures and words.
/** @import {Calendar, Standing} from "./replies.js" */
import { counted, dateOf } from "./words.js";

export const STARS = "Win it without help or undo for three stars.";

/** The stars that each takes in one month. */
const TROPHIES = { bronze: 15, silver: 40, gold: 70 };

/** @param {number} stars */
export const starText = (stars) => "★".repeat(stars).padEnd(3, "☆");

export const STAR_NAMES = ["Won", "No help", "No undo"];

/** The names of the stars that a win has. @param {Pick<Standing, "helped" | "undos">} win */
export const starsOf = ({ helped, undos }) =>
  STAR_NAMES.filter((_, star) => [true, !helped, !undos][star]);

/** @param {Calendar["stars"]} days @param {string} month As 2026-12. */
export function monthOf(days, month) {
  const own = Object.entries(days).filter(([date]) => date.startsWith(month));
  const stars = own.reduce((sum, [, stars]) => sum + stars, 0);
  const trophies = Object.entries(TROPHIES);
  const [trophy] = trophies.findLast(([, needs]) => stars >= needs) ?? [];
  const next = trophies.find(([, needs]) => stars < needs);
  return { stars, trophy, next: next && `${next[1] - stars} more for ${next[0]}` };
}

/** @param {Calendar} calendar @param {Date} now */
export function nextDeal({ days }, now) {
  if (days[dateOf(now)] !== "won") return "Today’s deal is waiting.";
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const minutes = Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
  const wait =
    minutes < 60 ? counted(minutes, "minute") : counted(Math.round(minutes / 60), "hour");
  return `The next deal comes at midnight, in ${wait}.`;
}
