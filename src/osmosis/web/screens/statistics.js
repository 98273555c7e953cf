/** @import {Form, LossTotal, Overview} from "../model/replies.js" */
/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */

import { h, icon } from "../base/dom.js";
import { LOCALE, tr, trc, trn } from "../base/language.js";
import { isMistake, lossName } from "../model/losses.js";
import { chosenScore, scoreName, scoreText } from "../model/score.js";
import { duration } from "../model/words.js";
import { openPuzzle } from "../panels/exercise.js";
import { button, entry, folded, meter, nothingYet, pair, panel, section } from "../shell/parts.js";
import { formChart } from "./form-chart.js";

const WHAT_COUNTS = tr(
  "A game counts from its first move, and is open until it is won or given up. A deal counts once. A win with help sets no record.",
);
const WHAT_IS_CHARTED = tr(
  "The chart differs from the totals. It leaves out deals opened from a link, and deals not known to be winnable. A win with help, and a daily deal left for a day, count there as not won.",
);

/** @param {App} app @param {Sheet} sheet */
export async function showStatistics(app, sheet) {
  const { backend, session, navigation } = app;
  await session.idle();
  let all = await backend.call("overview", {});
  if (!all.length) {
    const play = button(trc("button", "Play"), () => sheet.close(), "primary", "play");
    const text = tr("Play a game, and your wins, streaks and records start here.");
    return sheet.show(nothingYet("statistics", text, play));
  }
  let shown = navigation.rules;
  const losses = h("div", { class: "stack" });

  const current = () => all.find(({ rules }) => rules === shown) ?? all[0];
  const drawLosses = () => losses.replaceChildren(...lossesOf(app, sheet, current().losses));

  function draw() {
    const heading = h("h3", { tabindex: -1 }, current().title);
    const others = all.filter((other) => other !== current()).map(line);
    drawLosses();
    sheet.show(
      pair(
        [summary(app, heading, current()), tiles(current()), losses],
        [
          chart(current().form),
          others.length > 0 && section(tr("Your other games"), panel(...others)),
          folded(tr("What counts"), h("p", { class: "aside" }, WHAT_COUNTS)),
        ],
      ),
    );
    return heading;
  }

  /** @param {Overview} overview */
  function line({ rules, title, figures }) {
    const click = () => {
      shown = rules;
      draw().focus();
    };
    return entry({ title, detail: tally(figures), end: h("i", {}, icon("right")), click });
  }

  async function catchUp() {
    await backend.judgeLosses();
    if (sheet.closed.aborted) return;
    all = await backend.call("overview", {});
    if (all.length) drawLosses();
  }

  sheet.dialog.classList.add("statistics");
  draw();
  // If judging fails, the losses stay listed as not judged yet.
  if (current().losses.some(({ loss }) => !loss)) catchUp().catch(() => {});
}

/** @param {Overview["figures"]} figures */
const tally = ({ won, lost, open }) =>
  [
    won + lost && tr("Won {won} of {total}", { won, total: won + lost }),
    // Translators: games that are not finished yet.
    open && trn("{n} open", "{n} open", open),
  ]
    .filter(Boolean)
    .join(" · ");

/** The win rate as a ring, beside what it rests on. @param {App} app @param {HTMLElement} heading @param {Overview} overview */
function summary(app, heading, overview) {
  const { won, lost, total_score } = overview.figures;
  const share = won + lost && Math.round((100 * won) / (won + lost));
  const inside =
    won + lost
      ? [
          h("b", {}, tr("{share}%", { share })),
          h("small", {}, " ", trc("under the percentage of games won", "won")),
        ]
      : [icon("cards")];
  const ring = h("p", { class: "ring" }, ...inside);
  ring.style.setProperty("--share", `${share}%`);
  const total = scoreName(overview) && scoreText(overview, total_score);
  const words = h(
    "div",
    {},
    heading,
    h("p", { class: "aside" }, tally(overview.figures)),
    total && h("p", {}, tr("Running total:"), " ", h("strong", {}, total)),
    button(trc("title of a screen", "History"), () => app.run("history"), "primary", "history"),
  );
  return h("div", { class: "feature summary" }, ring, words);
}

/** Until there is a line to draw, it says how far off that is. @param {Form} form */
function chart(form) {
  const { games, needed } = form;
  if (!needed) return panel(h("div", {}, formChart(form), h("small", {}, WHAT_IS_CHARTED)));
  // Translators: "it" is the chart of the player’s wins.
  const wait = trn(
    "Finish {n} more winnable deal to see it. Deals opened from a link are left out.",
    "Finish {n} more winnable deals to see it. Deals opened from a link are left out.",
    needed,
  );
  const detail = h("span", {}, wait, meter(games / (games + needed)));
  return panel(entry({ lead: "statistics", title: tr("Your chart"), detail }));
}

/** @param {App} app @param {Sheet} sheet @param {LossTotal[]} totals */
function lossesOf(app, sheet, totals) {
  const lost = totals.reduce((sum, { games }) => sum + games, 0);
  /** @param {string} label @param {LossTotal} total @param {() => unknown} open */
  function way(label, { loss }, open) {
    const link = button(label, () => sheet.leaveFor(open));
    link.ariaLabel = `${label} · ${lossName(loss)}`;
    return link;
  }
  const rows = totals.map((total) => {
    const { loss, games, remedy } = total;
    const share = meter(games / totals[0].games);
    const what = h("span", {}, h("strong", {}, String(games)), ` ${lossName(loss, games)}`, share);
    const ways =
      remedy &&
      h(
        "div",
        {},
        way(trc("button", "Lesson"), total, () => app.navigation.open({ exercise: remedy.lesson })),
        way(tr("Puzzles"), total, () => openPuzzle(app, remedy.theme)),
      );
    return h("li", { class: isMistake(loss) && "mistake" }, what, ways);
  });
  const title =
    lost > 1 ? trn("Of your last {n} loss", "Of your last {n} losses", lost) : tr("Your one loss");
  return lost ? [section(title, h("ul", { class: "losses panel" }, ...rows))] : [];
}

/** @param {Overview} overview */
function tiles(overview) {
  const { figures } = overview;
  const best = chosenScore(figures.best_score, figures.best_timed_score);
  const time = (/** @type {number | null} */ seconds) => (seconds ? duration(seconds) : null);
  const bestScore = overview.scoring === "vegas" ? tr("Best balance") : tr("Best score");
  /** Each with its icon. @type {([string, string, string | number | null] | false)[]} */
  const named = [
    ["trophy", trc("label of a figure in Statistics", "Won"), figures.won],
    ["close", trc("label of a figure in Statistics", "Lost"), figures.lost],
    ["streak", trc("label of a figure in Statistics", "Streak"), figures.streak],
    ["star", trc("label of a figure in Statistics", "Best streak"), figures.best_streak],
    ["history", tr("Best time"), time(figures.best_seconds)],
    ["cards", tr("Fewest moves"), figures.fewest_moves],
    !!figures.best_quick_seconds && [
      "play",
      trc("label of a figure in Statistics", "Best with Quick play"),
      time(figures.best_quick_seconds),
    ],
    !!scoreName(overview) && ["statistics", bestScore, scoreText(overview, best)],
  ];
  const each = named.flatMap((figure) => {
    if (!figure) return [];
    const [symbol, name, value] = figure;
    return h(
      "div",
      { class: "tile" },
      h("dt", {}, name),
      h("dd", {}, icon(symbol), value?.toLocaleString(LOCALE) ?? "–"),
    );
  });
  return h("dl", { class: "tiles" }, ...each);
}
