// What the result card says of a game that has ended, beside the player's best and their friends'.
/** @import {Challenge} from "../model/challenges.js" */
/** @import {Days, HistoryEntry, Standing} from "../model/replies.js" */
/** @import {App, Game} from "../model/types.js" */
import { h, icon } from "../base/dom.js";
import { sentences, tr, trc, trn } from "../base/language.js";
import { challengeOf, compare, describePlace, friendsBeside, isWin } from "../model/challenges.js";
import { STAR_NAMES, starsOf } from "../model/daily.js";
import { chosenScore, scoreName, scoreNow, scoreText } from "../model/score.js";
import { settings } from "../model/settings.js";
import { dateOf, duration } from "../model/words.js";
import { ranking } from "./ranking.js";
import { streakLine } from "./stars.js";

/**
 * @typedef {object} Facts
 * @property {HistoryEntry | null} own The player's result on the deal, which may be of another game.
 * @property {Challenge[]} friends
 * @property {Standing | null} standing Of a win that counts.
 * @property {Days | null} days After a daily win.
 */

/** @param {App} app @returns {Promise<Facts>} */
export async function fetchFacts({ backend, navigation, session: { game } }) {
  const { challenges } = navigation;
  const isResult = game.won && game.result === "won";
  const [own, standing, days] = await Promise.all([
    backend.call("own_result", { id: game.id }),
    isResult ? backend.call("standing", { id: game.id }) : null,
    isResult && game.date ? backend.call("all_days", { today: dateOf(new Date()) }) : null,
  ]);
  return { own, friends: friendsBeside(challenges, own && challengeOf(own)), standing, days };
}

/** @param {Game} game @param {Facts} facts */
export function winCard(game, { own, friends, standing, days }) {
  const first = own && challengeOf(own);
  const shown = challengeOf(game);
  // After an undo a game can be won again, but its first win is the one that counts.
  const isLater =
    standing && (standing.moves !== shown.moves || standing.seconds !== shown.seconds);
  const isAnotherTry = !first || isLater || own.id !== game.id;
  const news = [
    friends.length > 0 && first && !isAnotherTry && describePlace(first, friends),
    friends.length > 0 && isAnotherTry && leadOf(shown, friends),
    standing && !days && feat(standing, game),
    !standing && (days ? tr("This deal has counted before, so only the day is earned.") : PRACTICE),
    isLater && tr("Your first win of this deal is the one that counts."),
    standing?.helped && !days && tr("Won with help, so no best time."),
  ];
  const earned = days && starsOf(standing ?? game);
  const parts = [
    earned ? stars(earned) : h("div", { class: "medal" }, icon("trophy")),
    figures(game, standing),
    friends.length > 0 && ranking(friends, first, isAnotherTry ? shown : undefined),
    days && streakLine(days, new Date()),
  ];
  return {
    title: earned
      ? trn("You won {n} star!", "You won {n} stars!", earned.filter(Boolean).length)
      : tr("You won!"),
    text: sentences(...news) || tr("All 52 cards are home."),
    parts,
  };
}

const PRACTICE = tr("This was practice.");

/** @param {Challenge} again @param {Challenge[]} friends */
function leadOf(again, friends) {
  const beaten = friends.filter((friend) => compare(again, friend) < 0).length;
  return trn(
    "This try beats {beaten} of {n} friend.",
    "This try beats {beaten} of {n} friends.",
    friends.length,
    { beaten },
  );
}

/** @param {number} home */
export const cardsHome = (home) =>
  trn("{n} of 52 cards got home.", "{n} of 52 cards got home.", home);

/** @param {Game} game @param {Facts} facts */
export function lossText(game, { own, friends }) {
  const { home, seconds, level, result, about } = game;
  const score = scoreName(about) && scoreNow(game, seconds);
  const isWinnable = friends.some(isWin) || level !== "any" || result === "won";
  const review = isWinnable
    ? tr("A review shows where it was lost.")
    : tr("A review shows if there was a way.");
  return sentences(
    cardsHome(home),
    score &&
      (about.scoring === "vegas"
        ? tr("Your balance is {score}.", { score })
        : tr("Your score is {score}.", { score })),
    friends.length && own ? describePlace(challengeOf(own), friends) : review,
  );
}

/** @param {boolean[]} earned */
function stars(earned) {
  const each = STAR_NAMES.map((name, star) =>
    h("span", { class: earned[star] && "earned" }, icon("star"), name),
  );
  const label = STAR_NAMES.filter((_, star) => earned[star]).join(", ");
  return h("div", { class: "stars", role: "img", "aria-label": label }, ...each);
}

/** @param {Standing} standing @param {Game} game */
function feat(standing, game) {
  if (!standing.before.won) return tr("Your first win in {rules}.", { rules: game.about.title });
  const { length } = compared(game, standing).filter(({ isRecord }) => isRecord);
  return length > 1
    ? trn("You set {n} new record.", "You set {n} new records.", length)
    : length
      ? tr("You set a new record.")
      : "";
}

/**
 * Each figure of a win, beside the best before it.
 * @param {Game} game @param {Standing | null} standing
 * @returns {{name: string, value: string | null, best?: string | null | false, isRecord?: boolean}[]}
 */
function compared(game, standing) {
  const { about, date } = game;
  const { seconds, helped, score, timed_score } = standing ?? game;
  const before = standing?.before.won ? standing.before : undefined;
  /** @param {string} name @param {number} value @param {number | null | undefined} best @param {(figure: number) => string | null} text @param {boolean} [isBetter] */
  const figure = (name, value, best, text, isBetter = !helped && value < (best ?? Infinity)) => ({
    name,
    value: text(value),
    best: typeof best === "number" && text(best),
    isRecord: Boolean(before) && isBetter,
  });
  const points = chosenScore(score, timed_score) ?? 0;
  const bestPoints = before && chosenScore(before.best_score, before.best_timed_score);
  const isHigher = !helped && points > (bestPoints ?? -Infinity);
  const { streak = 0, moves = game.played } = standing ?? {};
  return [
    scoreName(about) &&
      figure(scoreName(about), points, bestPoints, (n) => scoreText(about, n), isHigher),
    settings.timer &&
      seconds > 0 &&
      figure(trc("heading of a figure", "Time"), seconds, before?.best_seconds, duration),
    figure(trc("heading of a figure", "Moves"), moves, before?.fewest_moves, String),
    standing &&
      !date &&
      figure(
        trc("heading of a figure", "Streak"),
        streak,
        before?.best_streak,
        String,
        streak > (before?.best_streak ?? 0),
      ),
  ].flatMap((shown) => shown || []);
}

/** @param {Game} game @param {Standing | null} standing */
function figures(game, standing) {
  const each = compared(game, standing).map(({ name, value, best, isRecord }) => {
    const note = isRecord
      ? trc("a new personal best", "Record")
      : best && trc("the best before this game", "Best {figure}", { figure: best });
    return h(
      "div",
      { class: isRecord && "record" },
      h("dt", {}, name),
      h("dd", {}, value, note && h("small", {}, ` ${note}`)),
    );
  });
  return h("dl", { class: "figures" }, ...each);
}
