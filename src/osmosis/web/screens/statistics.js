/** @import {Statistics} from "../model/replies.js" */
/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "./sheet.js" */
import { h } from "../dom.js";
import { dayName, duration } from "../model/words.js";
import { field } from "./parts.js";

const MOST_BARS = 30;

/** @param {App} app @param {Sheet} sheet */
export async function show({ backend, session }, sheet) {
  const [all] = await Promise.all([backend.ruleSets(), session.idle()]);
  const { game } = session;
  function change() {
    body.replaceChildren(); // or a failure would leave the figures of other rules
    sheet.attempt("Loading the figures", load);
  }
  const picker = h(
    "select",
    { change },
    ...all.map(({ id, title }) => h("option", { value: id, selected: id === game.rules }, title)),
  );
  const body = h("div", { class: "stack" });

  /** @returns {Promise<void>} */
  async function load() {
    const { id, solvable } = all[picker.selectedIndex];
    const figures = await backend.statistics(id);
    if (picker.value !== id) return load();
    body.replaceChildren(tiles(figures, solvable), chart(figures.chart));
  }

  await load();
  sheet.show(
    field("Rules", picker),
    body,
    h(
      "p",
      { class: "aside" },
      "A game counts from its first move, and is open until it is won or a new one replaces it. The win rate leaves open games out. A win with help sets no record.",
    ),
  );
}

/** @param {Statistics} figures @param {boolean} solvable */
function tiles(figures, solvable) {
  const { played, won, lost, open, best_seconds, winnable_played, winnable_won } = figures;
  const rows = [
    ["Played", played],
    ["Won", won],
    ["Lost", lost],
    ["Open", open],
    ["Win rate", won + lost ? `${Math.round((100 * won) / (won + lost))}%` : null],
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
    span: [...ends].map((day) => dayName(day.date, "numeric")).join(" to "),
    played: days.reduce((sum, day) => sum + day.played, 0),
    won: days.reduce((sum, day) => sum + day.won, 0),
  };
}
