// The result card: how a game that has ended compares with the player's best, and with a friend's.
/** @import {Challenge} from "../model/challenges.js" */
/** @import {Backend} from "../data/backend.js" */
/** @import {Standing} from "../model/replies.js" */
/** @import {Game} from "../model/types.js" */
/** @import {Panel} from "../shell/message-bar.js" */
import { h, icon } from "../base/dom.js";
import { against, challengeQuery, isFaster } from "../model/challenges.js";
import { nextDeal, STAR_NAMES, starsOf } from "../model/daily.js";
import { chosenScore, scoreName, scoreNow, scoreText } from "../model/score.js";
import { settings } from "../model/settings.js";
import { counted, dateOf, duration } from "../model/words.js";

/** @param {Backend} backend @param {Game} game @param {Challenge[]} friends @returns {Promise<Partial<Panel>>} */
export async function resultOf(backend, game, friends) {
  if (!game.won) return loss(game, friends);
  const own = await backend.call("standing", { id: game.id });
  if (own && game.date) return daily(backend, game, own, friends);
  const shown = { moves: game.played, seconds: game.seconds, helped: game.helped };
  // After an undo a game can be won again, but its first win is the one that counts.
  const isLater = own && challengeQuery(own) !== challengeQuery(shown);
  const news = [
    friends[0] && against(own ?? shown, friends[0]),
    own ? feat(own, game.about) : "This was practice.",
    isLater && "Your first win of this deal is the one that counts.",
    own?.helped && "Won with help, so no best time.",
  ];
  /** A column, where the game shows a score. @param {number | null} score @param {number | null} timed */
  const scored = (score, timed) =>
    scoreName(game.about) && {
      [scoreName(game.about)]: scoreText(game.about, chosenScore(score, timed)),
    };
  const { score, timed_score } = own ?? game;
  const rows = {
    [named(isLater ? "First win" : "You", own ?? shown)]: {
      ...scored(score, timed_score),
      ...figuresOf(own ?? shown),
      ...(own && { Streak: own.streak }),
    },
    [named("This win", shown)]: isLater && figuresOf(shown),
    ...rowsOf(friends),
    "Earlier best": own &&
      own.before.won > 0 && {
        ...scored(own.before.best_score, own.before.best_timed_score),
        Time: time(own.before.best_seconds),
        Moves: own.before.fewest_moves,
        Streak: own.before.best_streak,
      },
  };
  return { text: news.filter(Boolean).join(" ") || "All 52 cards are home.", extra: table(rows) };
}

/**
 * It has stars in place of a count of moves, which would punish a free look through the stock.
 * @param {Backend} backend @param {Game} game @param {Standing} own @param {Challenge[]} friends
 */
async function daily(backend, { rules }, own, friends) {
  const now = new Date();
  const news = [
    friends[0] && against(own, friends[0]),
    own.days_in_a_row > 1 && `${own.days_in_a_row} daily deals in a row.`,
    nextDeal(await backend.call("calendar", { rules, today: dateOf(now) }), now),
  ];
  const earned = starsOf(own);
  const stars = STAR_NAMES.map((name) =>
    h("li", { class: earned.includes(name) && "earned" }, icon("star"), name),
  );
  const row = h("ul", { class: "stars", "aria-hidden": "true" }, ...stars);
  const rivals =
    friends.length > 0 && table({ [named("You", own)]: figuresOf(own), ...rowsOf(friends) });
  return {
    title: `You won ${counted(own.stars, "star")}!`,
    text: news.filter(Boolean).join(" "),
    extra: h("div", {}, h("div", { role: "img", "aria-label": earned.join(", ") }, row), rivals),
  };
}

/** @param {Game} game @param {Challenge[]} friends @returns {Partial<Panel>} */
function loss(game, friends) {
  const { home, seconds, played, level, result, about } = game;
  const name = scoreName(about).toLowerCase();
  const worth = name && `, for a ${name} of ${scoreNow(game, seconds)}`;
  const isWinnable = friends.length || level !== "any" || result === "won";
  const lead = isWinnable
    ? "A review shows where it was lost."
    : "A review shows if there was a way.";
  if (!friends.length) return { text: `${home} of 52 cards got home${worth}. ${lead}` };
  const You = { Home: home, Time: time(seconds), Moves: played };
  return { text: lead, extra: table({ You, ...rowsOf(friends) }) };
}

/** @param {string} who @param {Challenge} win */
const named = (who, { helped }) => (helped ? `${who}, with help` : who);

/** @param {Challenge[]} friends */
const rowsOf = (friends) =>
  Object.fromEntries(
    friends.map((friend, index) => [
      named(index ? `Friend ${index + 1}` : "Friend", friend),
      { Home: 52, ...figuresOf(friend) },
    ]),
  );

/** @param {Standing} own @param {Game["about"]} about */
function feat({ seconds, moves, helped, score, timed_score, streak, before }, about) {
  if (!before.won) return `Your first win in ${about.title}.`;
  const best = chosenScore(before.best_score, before.best_timed_score) ?? -Infinity;
  const isHigher = scoreName(about) !== "" && (chosenScore(score, timed_score) ?? 0) > best;
  const records = [
    !helped && isHigher && "best score",
    !helped && isFaster(seconds, before.best_seconds ?? Infinity) && "best time",
    !helped && moves < (before.fewest_moves ?? Infinity) && "fewest moves",
    streak > before.best_streak && "longest streak",
  ].filter((record) => typeof record === "string");
  return records.length ? `A record: your ${new Intl.ListFormat("en-GB").format(records)}.` : "";
}

/** @param {number | null} seconds */
const time = (seconds) => (seconds ? duration(seconds) : null);
/** @param {Challenge} win */
const figuresOf = ({ seconds, moves }) => ({ Time: time(seconds), Moves: moves });

/** The first row names the columns. @param {Record<string, Record<string, string | number | null> | false | null | undefined>} rows */
function table(rows) {
  const given = Object.entries(rows).flatMap(([name, row]) => (row ? { name, row } : []));
  const columns = Object.keys(given[0].row).filter((name) => name !== "Time" || settings.timer);
  const heads = columns.map((name) => h("th", { scope: "col" }, name));
  const lines = given.map(({ name, row }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      ...columns.map((column) => h("td", {}, String(row[column] ?? "–"))),
    ),
  );
  return h("table", { class: "result" }, h("tr", {}, h("td"), ...heads), ...lines);
}
