// A result as a few lines of text, which name no card and no move.
/** @import {Standing} from "./replies.js" */
/** @import {Game} from "./types.js" */
import { starsOf, starText } from "./daily.js";
import { dayName, describeWin, duration } from "./words.js";

const SQUARES = 13;

/**
 * @param {Pick<Game, "about" | "date" | "deal" | "stuck" | "home" | "practice">} game
 * @param {Standing | null} win @param {string} [difficulty] Of a daily deal.
 */
export function resultText({ about, date, deal, stuck, home, practice }, win, difficulty) {
  const which = date ? `daily deal of ${dayName(date)}` : `deal ${deal}`;
  const name = `${about.title}, ${which}${difficulty ? ` (${difficulty})` : ""}`;
  if (win) return [name, date ? starLine(win) : `Won in ${describeWin(win)}`, "Can you beat that?"];
  if (practice || !stuck) return [name, "Can you win it?"];
  const filled = Math.floor((SQUARES * home) / 52);
  const bar = "■".repeat(filled).padEnd(SQUARES, "□");
  return [name, `${bar} ${home} of 52 cards home`, "Can you do better?"];
}

/** @param {Standing} win */
function starLine(win) {
  const facts = [...starsOf(win), win.seconds && duration(win.seconds)].filter(Boolean);
  return `${starText(win.stars)} ${facts.join(" · ")}`;
}
