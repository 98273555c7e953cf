// Klondike's score, as the player has chosen to see it.
/** @import {About} from "./replies.js" */
/** @import {Game} from "./types.js" */

import { LOCALE, trc } from "../base/language.js";
import { settings } from "./settings.js";

/** @type {Intl.NumberFormatOptions} */
const DOLLARS = {
  style: "currency",
  currency: "USD",
  currencyDisplay: "narrowSymbol",
  maximumFractionDigits: 0,
};

/** What a game's score is called. Nothing, if it has none or it is hidden. @param {Pick<About, "scoring">} about */
export const scoreName = ({ scoring }) =>
  settings.score && scoring
    ? {
        standard: trc("points in a game", "Score"),
        vegas: trc("money in a Vegas game", "Balance"),
      }[scoring]
    : "";

/** The timed score, where there is one and it is chosen. @param {number | null} score @param {number | null} timed */
export const chosenScore = (score, timed) => (settings.timedScore ? (timed ?? score) : score);

/** @param {Pick<About, "scoring">} about @param {number | null} score */
export function scoreText({ scoring }, score) {
  if (score === null) return null;
  const size = Math.abs(score).toLocaleString(LOCALE, scoring === "vegas" ? DOLLARS : {});
  // The word joiner keeps the sign on the line of its amount.
  return `${score < 0 ? "−\u2060" : ""}${size}`;
}

/** Between moves a timed score goes on falling. @param {Game} game @param {number} seconds */
export function scoreNow({ about, score, timed_score, won }, seconds) {
  const isFalling = score !== null && timed_score !== null && !won;
  const { points, seconds: every } = BUILD.shared.time_penalty;
  const timed = isFalling ? Math.max(score - points * Math.floor(seconds / every), 0) : timed_score;
  return scoreText(about, chosenScore(score, timed));
}
