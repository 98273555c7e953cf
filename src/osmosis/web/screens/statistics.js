import { h } from "../dom.js";
import { call } from "../model/api.js";
import { game, settled } from "../model/session.js";
import { dayName, duration } from "../model/words.js";
import { ruleSets } from "./rule-sets.js";
import { attempt, field, openSheet } from "./sheet.js";

const MOST_BARS = 30;

/**
 * @typedef {object} Statistics
 * @property {number} played
 * @property {number} won
 * @property {number} streak
 * @property {number} best_streak
 * @property {number | null} best_seconds
 * @property {number | null} fewest_moves
 * @property {number} winnable_played
 * @property {number} winnable_won
 * @property {{date: string, played: number, won: number}[]} chart
 */

export async function show() {
  const [all] = await Promise.all([ruleSets(), settled()]);
  const picker = h(
    "select",
    { change: () => attempt(load) },
    ...all.map(({ id, title }) => h("option", { value: id, selected: id === game.rules }, title)),
  );
  const body = h("div", { class: "stack" });

  async function load() {
    const { id, solvable } = all[picker.selectedIndex];
    /** @type {Statistics} */
    const figures = await call("GET", `/stats?rules=${id}`);
    body.replaceChildren(tiles(figures, solvable), chart(figures.chart));
    if (picker.value !== id) await load();
  }

  await load();
  openSheet(
    "Statistics",
    field("Rules", picker),
    body,
    h(
      "p",
      { class: "aside" },
      "A game counts from its first move. A win with help sets no record.",
    ),
  );
}

/** @param {Statistics} figures @param {boolean} solvable */
function tiles(figures, solvable) {
  const { played, won, best_seconds, winnable_played, winnable_won } = figures;
  const rows = [
    ["Played", played],
    ["Won", won],
    ["Win rate", played ? `${Math.round((100 * won) / played)}%` : null],
    ...(solvable ? [["Winnable deals won", `${winnable_won} of ${winnable_played}`]] : []),
    ["Streak", figures.streak],
    ["Best streak", figures.best_streak],
    ["Best time", best_seconds === null ? null : duration(best_seconds)],
    ["Fewest moves", figures.fewest_moves],
  ];
  const tile = (/** @type {unknown[]} */ [name, value]) =>
    h("div", {}, h("dt", {}, String(name)), h("dd", {}, String(value ?? "–")));
  return h("dl", { class: "tiles" }, ...rows.map(tile));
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
    span: [...ends].map((day) => dayName(day.date)).join(" to "),
    played: days.reduce((sum, day) => sum + day.played, 0),
    won: days.reduce((sum, day) => sum + day.won, 0),
  };
}
