// The result card: how a game that has ended compares with the player's best, and with a friend's.
/** @import {Challenge} from "../model/challenges.js" */
/** @import {Backend} from "../data/backend.js" */
/** @import {Standing} from "../model/replies.js" */
/** @import {Game} from "../model/types.js" */
/** @import {Panel} from "../shell/message-bar.js" */
import { h } from "../base/dom.js";
import { against, challengeQuery, isFaster } from "../model/challenges.js";
import { settings } from "../model/settings.js";
import { duration } from "../model/words.js";

/** @param {Backend} backend @param {Game} game @param {Challenge[]} friends @returns {Promise<Partial<Panel>>} */
export async function resultOf(backend, game, friends) {
  if (!game.won) return loss(game, friends);
  const own = await backend.call("standing", { id: game.id });
  const shown = { moves: game.played, seconds: game.seconds, helped: game.helped };
  // After an undo a game can be won again, but its first win is the one that counts.
  const isLater = own && challengeQuery(own) !== challengeQuery(shown);
  const news = [
    friends[0] && against(own ?? shown, friends[0]),
    own ? feat(own, game.about.title) : "This was practice.",
    own && own.days_in_a_row > 1 && `${own.days_in_a_row} daily deals in a row.`,
    isLater && "Your first win of this deal is the one that counts.",
    own?.helped && "Won with help, so no best time.",
  ];
  const rows = {
    [named(isLater ? "First win" : "You", own ?? shown)]: {
      ...figuresOf(own ?? shown),
      ...(own && { Streak: own.streak }),
    },
    [named("This win", shown)]: isLater && figuresOf(shown),
    ...rowsOf(friends),
    "Earlier best": own &&
      own.before.won > 0 && {
        Time: time(own.before.best_seconds),
        Moves: own.before.fewest_moves,
        Streak: own.before.best_streak,
      },
  };
  return { text: news.filter(Boolean).join(" ") || "All 52 cards are home.", extra: table(rows) };
}

/** @param {Game} game @param {Challenge[]} friends @returns {Partial<Panel>} */
function loss({ home, seconds, played, level, result }, friends) {
  const isWinnable = friends.length || level !== "any" || result === "won";
  const lead = isWinnable ? "See where the win slipped away." : "See if there was a way.";
  if (!friends.length) return { text: `${home} of 52 cards got home. ${lead}` };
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

/** @param {Standing} own @param {string} rules */
function feat({ seconds, moves, helped, streak, before }, rules) {
  if (!before.won) return `Your first win in ${rules}.`;
  const records = [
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
