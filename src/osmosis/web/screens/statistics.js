/** @import {Learning, RuleSet, Statistics} from "../model/replies.js" */
/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */
import { h, icon } from "../base/dom.js";
import { dayName, duration } from "../model/words.js";
import { button, buttons } from "../shell/parts.js";

const MOST_BARS = 30;
const WHAT_COUNTS =
  "A game counts from its first move, and is open until it is won or a new one replaces it. The win rate leaves open games out. A win with help sets no record.";

/** @typedef {{rules: RuleSet, figures: Statistics}} Entry */

/** @param {App} app @param {Sheet} sheet */
export async function showStatistics(app, sheet) {
  const { backend, session } = app;
  await session.idle();
  const [all, learning] = await Promise.all([
    backend.call("rules", {}),
    backend.call("learning", {}),
  ]);
  const entries = await Promise.all(
    all.map(async (rules) => ({
      rules,
      figures: await backend.call("stats", {
        rules: rules.id,
        zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      }),
    })),
  );
  const lines = worthListing(entries).map((entry) => {
    const { played, won, lost, open, best_seconds } = entry.figures;
    const best = best_seconds === null ? "" : ` · best time ${duration(best_seconds)}`;
    const facts = played
      ? `Won ${won} of ${won + lost}${open ? ` · ${open} open` : ""}${best}`
      : "Not played yet";
    const own = line(played ? entry.rules.title : entry.rules.game, facts, () =>
      details(entry, own),
    );
    return own;
  });
  lines.push(line("Learn", learnt(learning), () => app.run("learn")));
  const sum = (/** @type {"won" | "lost"} */ name) =>
    entries.reduce((sum, { figures }) => sum + figures[name], 0);
  const totals = {
    Won: sum("won"),
    Lost: sum("lost"),
    "Win rate": rate(sum("won"), sum("lost")),
  };

  function overview() {
    sheet.title = "Statistics";
    sheet.show(tiles(totals), h("div", { class: "overview" }, ...lines));
  }

  /** @param {Entry} entry @param {HTMLElement} from */
  function details({ rules, figures }, from) {
    const back = button("All games", () => {
      overview();
      from.focus();
    });
    sheet.title = rules.title;
    sheet.show(
      tiles(named(figures)),
      chart(figures.chart),
      h("p", { class: "aside" }, WHAT_COUNTS),
      buttons(back),
    );
    back.focus({ preventScroll: true });
  }

  overview();
}

/** The rule sets that have been played, and one for each game that has not. @param {Entry[]} entries */
function worthListing(entries) {
  return [...new Set(entries.map(({ rules }) => rules.game))].flatMap((game) => {
    const own = entries.filter(({ rules }) => rules.game === game);
    const played = own.filter(({ figures }) => figures.played);
    return played.length ? played : own[0];
  });
}

/** @param {Learning} learning */
function learnt({ lessons, puzzles }) {
  const sum = (/** @type {"solved" | "total"} */ name) =>
    puzzles.reduce((sum, grade) => sum + grade[name], 0);
  const done = lessons.filter(({ solved }) => solved).length;
  return `${done} of ${lessons.length} lessons · ${sum("solved")} of ${sum("total")} puzzles`;
}

/** @param {string} name @param {string} facts @param {() => unknown} click */
const line = (name, facts, click) =>
  h(
    "button",
    { class: "item", click },
    h("span", {}, name, h("small", {}, ` ${facts}`)),
    icon("right"),
  );

/** @param {number} won @param {number} lost */
const rate = (won, lost) => (won + lost ? `${Math.round((100 * won) / (won + lost))}%` : null);

/** @param {Statistics} figures */
function named(figures) {
  const { played, won, lost, open, best_seconds, winnable_won, winnable_lost } = figures;
  return {
    Played: played,
    Won: won,
    Lost: lost,
    Open: open,
    "Win rate": rate(won, lost),
    "Winnable deals won": `${winnable_won} of ${winnable_won + winnable_lost}`,
    Streak: figures.streak,
    "Best streak": figures.best_streak,
    "Best time": best_seconds === null ? null : duration(best_seconds),
    "Fewest moves": figures.fewest_moves,
  };
}

/** @param {Record<string, string | number | null>} figures */
function tiles(figures) {
  const each = Object.entries(figures).map(([name, value]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, String(value ?? "–"))),
  );
  return h("dl", { class: "tiles" }, ...each);
}

/** A bar for each day played or, for a long record, for each run of days. @param {Statistics["chart"]} days */
function chart(days) {
  if (!days.length) return h("p", {}, "Play a game, and a chart of your days starts here.");
  const size = Math.ceil(days.length / MOST_BARS);
  const runs = Array.from({ length: Math.ceil(days.length / size) }, (_, index) =>
    total(days.slice(index * size, (index + 1) * size)),
  );
  const most = Math.max(...runs.map((run) => run.played));
  const bars = runs.map(({ span, played, won }) => {
    const title = `${span}: won ${won} of ${played}`;
    const bar = h("div", { role: "img", title, "aria-label": title });
    bar.style.height = `${(100 * played) / most}%`;
    bar.style.setProperty("--won", `${(100 * won) / played}%`);
    return bar;
  });
  return h(
    "figure",
    { class: "chart" },
    h("div", { "data-most": most }, ...bars),
    h(
      "figcaption",
      {},
      `Games played, ${total(days).span}. Each bar is filled as far as its games were won.`,
    ),
  );
}

/** @param {Statistics["chart"]} days */
function total(days) {
  const ends = new Set([days[0], days[days.length - 1]]);
  return {
    span: [...ends].map((day) => dayName(day.date, "numeric")).join(" to "),
    played: days.reduce((sum, day) => sum + day.played, 0),
    won: days.reduce((sum, day) => sum + day.won, 0),
  };
}
