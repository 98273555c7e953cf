// The result card: how a game that has ended compares with the player's best, and with a friend's.
/** @import {Challenge} from "../model/address.js" */
/** @import {Backend} from "../data/backend.js" */
/** @import {Standing} from "../model/replies.js" */
/** @import {Game} from "../model/types.js" */
/** @import {Panel} from "../shell/message-bar.js" */
import { h } from "../base/dom.js";
import { settings } from "../model/settings.js";
import { dateOf, duration } from "../model/words.js";

/** @param {Backend} backend @param {Game} game @returns {Promise<Partial<Panel>>} */
export async function resultOf(backend, game) {
  const friend = settings.challenges[game.id];
  if (!game.won) return loss(game, friend);
  const [own, calendar] = await Promise.all([
    backend.call("standing", { id: game.id }),
    game.date
      ? backend.call("calendar", { rules: game.rules, today: dateOf(new Date()) })
      : undefined,
  ]);
  if (!own) return {};
  const { before } = own;
  const news = [
    friend && against(own, friend),
    feat(own, game.about.title),
    calendar && calendar.streak > 1 && `${calendar.streak} daily deals in a row.`,
    own.helped && "Won with help, so no best time.",
  ];
  const rows = {
    You: { ...figuresOf(own), Streak: own.streak },
    Friend: friend && figuresOf(friend),
    "Earlier best": before.won > 0 && {
      Time: time(before.best_seconds),
      Moves: before.fewest_moves,
      Streak: before.best_streak,
    },
  };
  return { text: news.filter(Boolean).join(" ") || "All 52 cards are home.", extra: table(rows) };
}

/** @param {Game} game @param {Challenge} [friend] @returns {Partial<Panel>} */
function loss({ home, seconds, played, level, result }, friend) {
  const isWinnable = friend || level !== "any" || result === "won";
  const lead = isWinnable ? "See where the win slipped away." : "See if there was a way.";
  const You = { Home: home, Time: time(seconds), Moves: played };
  return {
    text: friend ? lead : `${home} of 52 cards got home. ${lead}`,
    extra: friend && table({ You, Friend: { Home: 52, ...figuresOf(friend) } }),
  };
}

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

/** @param {Challenge} own @param {Challenge} friend */
function against(own, friend) {
  const edges = [
    isFaster(own.seconds, friend.seconds) && "time",
    own.moves < friend.moves && "moves",
  ].filter(Boolean);
  if (edges.length) return `You beat your friend on ${edges.join(" and ")}.`;
  return own.moves === friend.moves
    ? "Level with your friend on moves."
    : "Your friend stays ahead.";
}

/** Whoever hides the timer is not told of times. @param {number} seconds @param {number} other */
const isFaster = (seconds, other) => settings.timer && seconds > 0 && seconds < other;
/** @param {number | null} seconds */
const time = (seconds) => (seconds ? duration(seconds) : null);
/** @param {Challenge} win */
const figuresOf = ({ seconds, moves }) => ({ Time: time(seconds), Moves: moves });

/** The first row names the columns. @param {Record<string, Record<string, string | number | null> | false | undefined>} rows */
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
