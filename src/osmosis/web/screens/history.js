// The player's games, newest first: one line for each, which opens on what can be done with it.
/** @import {HistoryEntry, RuleSet} from "../model/replies.js" */
/** @import {App} from "../model/types.js" */

import { h, icon } from "../base/dom.js";
import { tr, trc, trn } from "../base/language.js";
import { bookmarkOf } from "../model/address.js";
import { lossName } from "../model/losses.js";
import { chosenScore, scoreName, scoreText } from "../model/score.js";
import { settings } from "../model/settings.js";
import { dateOf, dayName, duration } from "../model/words.js";
import { starRow } from "../panels/stars.js";
import { button, buttons, folded, nothingYet, section } from "../shell/parts.js";
import { Sheet } from "../shell/sheet.js";
import { recordOf } from "./record.js";

/** @param {App} app @param {Sheet} sheet */
export async function showHistory(app, sheet) {
  const { backend, session } = app;
  await session.idle();
  const [all, first] = await Promise.all([backend.call("rules", {}), backend.call("history", {})]);
  if (!first.games.length && !first.practice.length && !first.tables.length) {
    const text = tr("Each game is listed here from its first move, with its score and its review.");
    return sheet.show(
      nothingYet(
        "history",
        text,
        button(trc("button", "Play"), () => sheet.close(), "primary", "play"),
      ),
    );
  }
  const rulesOf = (/** @type {HistoryEntry} */ game) =>
    all.find(({ id }) => id === game.rules) ?? all[0];
  const itemOf = (/** @type {HistoryEntry} */ game) => item(app, sheet, game, rulesOf(game));
  const days = h("div", { class: "stack" });
  /** The list of each day that is shown, by its date. @type {Map<string, HTMLElement>} */
  const lists = new Map();
  let { next } = first;

  /** @param {HistoryEntry} game */
  function add(game) {
    const date = dateOf(new Date(game.at));
    const list = lists.get(date) ?? h("ol", { class: "history panel" });
    if (!lists.has(date)) days.append(section(dayTitle(date), list));
    lists.set(date, list);
    return list.appendChild(itemOf(game));
  }

  async function loadMore() {
    const page = await backend.call("history", { before: next });
    page.games.map(add)[0]?.querySelector("summary")?.focus();
    next = page.next;
    more.hidden = !next;
  }
  const more = button(tr("Older games"), () => sheet.attempt(loadMore));
  more.hidden = !next;

  first.games.forEach(add);
  const practice = folded(
    tr("Recent practice ({count})", { count: first.practice.length }),
    h("ol", { class: "history panel" }, ...first.practice.map(itemOf)),
  );
  practice.open = !first.games.length;
  const tables = folded(
    tr("Tables that you set up ({count})", { count: first.tables.length }),
    h("ol", { class: "history panel" }, ...first.tables.map(itemOf)),
  );
  tables.open = practice.open;
  sheet.show(first.tables.length > 0 && tables, first.practice.length > 0 && practice, days, more);
}

/** @param {string} date */
function dayTitle(date) {
  const now = new Date();
  if (date === dateOf(now)) return trc("heading of a day’s games", "Today");
  now.setDate(now.getDate() - 1);
  return date === dateOf(now) ? tr("Yesterday") : dayName(date, "numeric");
}

/** @param {App} app @param {Sheet} sheet @param {HistoryEntry} game @param {RuleSet} rules */
function item(app, sheet, game, rules) {
  const { navigation } = app;
  const { id, deal, date, kind, result, home, played, seconds, stars } = game;
  const mark = home === 52 ? "won" : (result ?? "open");
  const own = game.is_set_up
    ? tr("Own table, {date}", { date: dayName(dateOf(new Date(game.at))) })
    : tr("Own deck");
  const which = date
    ? tr("Daily, {date}", { date: dayName(date) })
    : deal
      ? tr("Deal {deal}", { deal })
      : own;
  const score = scoreName(rules) && scoreText(rules, chosenScore(game.score, game.timed_score));
  const pace = settings.timer && seconds && kind !== "practice" ? duration(seconds) : "";
  const moves = trn("{n} move", "{n} moves", played);
  const line = h(
    "summary",
    {},
    h("i", { class: `badge ${mark}` }, icon({ won: "trophy", lost: "close", open: "play" }[mark])),
    h("b", {}, rules.title),
    h("small", {}, ` ${stateOf(game)} `, !!date && stars > 0 && starRow(stars)),
    h("strong", {}, score || String(home), !score && h("span", {}, "/52")),
    h("small", {}, ` ${pace || moves}`),
  );
  /** @param {string} label @param {() => unknown} task */
  const goes = (label, task, kind = "") => button(label, () => sheet.leaveFor(task), kind);
  const showRecord = () =>
    Sheet.open(tr("Game record"), async (own) =>
      own.show(...(await recordOf(app, own, game, true))),
    );
  const facts = [which, trn("{n} of 52 cards home", "{n} of 52 cards home", home), moves];
  const cost = result
    ? tr("Playing again is practice, and does not count.")
    : tr("A review looks at the hidden cards, so it counts as help.");
  const review = () => navigation.review({ id, as_decided: true });
  const actions = buttons(
    kind === "practice" &&
      button(trc("button", "Delete…"), () => confirmDeletion(app, sheet, game, rules), "danger"),
    button(trc("button", "Save…"), showRecord),
    result && goes(tr("Play again"), () => navigation.playAgain(id)),
    goes(trc("button", "Review"), review, result ? "primary" : ""),
    !result && goes(trc("button", "Continue"), () => navigation.open(bookmarkOf(game)), "primary"),
  );
  const about = [
    h("p", {}, facts.join(" · ")),
    mark !== "won" || result ? h("small", {}, cost) : null,
  ];
  return h("li", {}, h("details", { name: "game" }, line, h("div", {}, ...about, actions)));
}

/** @param {App} app @param {Sheet} sheet @param {HistoryEntry} game @param {RuleSet} rules */
function confirmDeletion(app, sheet, { id, home }, { title }) {
  const { backend, session, navigation } = app;
  const back = () => app.run("history");
  async function remove() {
    await session.idle();
    await backend.call("delete_game", { id });
    if (session.game.id === id) await navigation.startOver();
    back();
  }
  const keep = button(trc("button: do not delete the game", "Keep it"), back);
  sheet.title = tr("Delete this game?");
  sheet.show(
    h(
      "p",
      {},
      trn(
        "This game of {rules}, with {n} of 52 cards home, goes for good.",
        "This game of {rules}, with {n} of 52 cards home, goes for good.",
        home,
        { rules: title },
      ),
    ),
    buttons(
      button(trc("button", "Delete"), () => sheet.attempt(remove), "danger"),
      keep,
    ),
  );
  keep.focus();
}

/** @param {HistoryEntry} game */
function stateOf({ kind, practice, branch, result, loss, helped }) {
  if (branch) return tr("Moves made on another device");
  if (practice)
    return kind === "practice"
      ? trc("state of a game in History", "Practice")
      : tr("Repeat of a counted deal");
  if (result === "won")
    return helped
      ? trc("state of a game in History", "Won with help")
      : trc("state of a game in History", "Won");
  if (loss) return [trc("state of a game in History", "Lost"), lossName(loss)].join(" · ");
  return result
    ? trc("state of a game in History", "Lost")
    : trc("state of a game in History", "In progress");
}
