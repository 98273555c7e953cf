// A result as a few lines of text, which name no card and no move.
/** @import {Days, HistoryEntry} from "./replies.js" */
/** @import {Game} from "./types.js" */

import { tr, trc, trn } from "../base/language.js";
import { challengeOf } from "./challenges.js";
import { describeStreak, OFFERED, STAR_NAMES, starsOf, starText } from "./daily.js";
import { dayName, duration } from "./words.js";

const SQUARES = 13;
/** @type {Record<string, string>} */
const DIFFICULTY = {
  easy: trc("difficulty of a deal", "easy"),
  medium: trc("difficulty of a deal", "medium"),
  hard: trc("difficulty of a deal", "hard"),
};

/**
 * A daily deal goes by its date. Its number would open it as an ordinary link on another day.
 * @param {Pick<Game, "about" | "date" | "deal">} game
 * @param {Pick<HistoryEntry, "home" | "played" | "seconds" | "helped" | "quick" | "undos"> | null} own
 * @param {string} [difficulty] Of a daily deal.
 */
export function resultText({ about: { title }, date, deal }, own, difficulty = "") {
  const name = date
    ? tr("{rules}, daily deal of {date} ({difficulty})", {
        rules: title,
        date: dayName(date),
        difficulty: DIFFICULTY[difficulty] ?? "",
      })
    : tr("{rules}, deal {deal}", { rules: title, deal: String(deal) });
  if (!own) return [name, tr("Can you win it?")];
  if (own.home < 52) {
    const bar = "■".repeat(Math.floor((SQUARES * own.home) / 52)).padEnd(SQUARES, "□");
    const home = trn("{n} of 52 cards home", "{n} of 52 cards home", own.home);
    return [name, `${bar} ${home}`, tr("Can you do better?")];
  }
  const earned = STAR_NAMES.filter((_, star) => starsOf(own)[star]);
  const facts = [...earned, own.seconds && duration(own.seconds)].filter(Boolean).join(" · ");
  const won = date ? `${starText(earned.length)} ${facts}` : wonIn(challengeOf(own));
  return [name, won, tr("Can you beat that?")];
}

/** @param {import("./challenges.js").Challenge} win */
function wonIn({ moves, seconds, helped }) {
  const time = duration(seconds);
  if (seconds && helped)
    return trn(
      "Won in {n} move and {time}, with help",
      "Won in {n} moves and {time}, with help",
      moves,
      { time },
    );
  if (seconds)
    return trn("Won in {n} move and {time}", "Won in {n} moves and {time}", moves, { time });
  if (helped) return trn("Won in {n} move, with help", "Won in {n} moves, with help", moves);
  return trn("Won in {n} move", "Won in {n} moves", moves);
}

/** The day's three things, and any other daily that is won. @param {Days} days @param {string} date @param {{id: string, title: string}[]} others @param {boolean} isToday */
export function dayText(days, date, others, isToday) {
  const stars = days.stars[date] ?? {};
  return [
    tr("Osmosis Solitaire, {date}", { date: dayName(date, "numeric") }),
    ...OFFERED.map(({ daily, title }) => `${starText(stars[daily] ?? 0)} ${title}`),
    ...others
      .filter(({ id }) => stars[id])
      .map(({ id, title }) => `${starText(stars[id])} ${title}`),
    ...(isToday && days.streak > 1 ? [describeStreak(days)] : []),
  ];
}
