/** @import {LossTotal, Overview} from "../model/replies.js" */
/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */
import { h, icon } from "../base/dom.js";
import { isMistake, lossName } from "../model/losses.js";
import { chosenScore, scoreName, scoreText } from "../model/score.js";
import { duration } from "../model/words.js";
import { openPuzzle } from "../panels/exercise.js";
import { button, folded, pair } from "../shell/parts.js";
import { formChart } from "./form-chart.js";

const WHAT_COUNTS =
  "A game counts from its first move. It is open until it is won or given up. A win with help sets no record. Careless play takes the first card that fits, and the coach follows every hint.";

/** @param {App} app @param {Sheet} sheet */
export async function showStatistics(app, sheet) {
  const { backend, session, navigation } = app;
  await session.idle();
  let all = await backend.call("overview", {});
  if (!all.length) return sheet.show(h("p", {}, "Play a game, and your figures start here."));
  let shown = navigation.rules;
  const losses = h("div");

  const current = () => all.find(({ rules }) => rules === shown) ?? all[0];
  const drawLosses = () => losses.replaceChildren(...lossesOf(app, sheet, current().losses));

  function draw() {
    const { title, form } = current();
    const heading = h("h3", { tabindex: -1 }, title);
    const others = all.filter((other) => other !== current()).map(line);
    const note = h("p", { class: "aside" }, WHAT_COUNTS);
    const totals = folded("Totals and records", tiles(current()), note);
    totals.open = form.needed > 0; // Until there is a line, they are all that there is to see.
    drawLosses();
    sheet.show(
      pair(
        [heading, runningTotal(current()), formChart(form)],
        [losses, totals, others.length > 0 && h("div", { class: "overview" }, ...others)],
      ),
    );
    return heading;
  }

  /** @param {Overview} overview */
  function line({ rules, title, figures: { won, lost, open } }) {
    const facts = [won + lost && `Won ${won} of ${won + lost}`, open && `${open} open`];
    const click = () => {
      shown = rules;
      draw().focus();
    };
    const words = h("span", {}, title, h("small", {}, ` ${facts.filter(Boolean).join(" · ")}`));
    return h("button", { class: "item", click }, words, icon("right"));
  }

  async function catchUp() {
    await backend.judgeLosses();
    if (sheet.closed.aborted) return;
    all = await backend.call("overview", {});
    if (all.length) drawLosses();
  }

  draw();
  // If judging fails, the losses stay listed as not judged yet.
  if (current().losses.some(({ loss }) => !loss)) catchUp().catch(() => {});
}

/** @param {App} app @param {Sheet} sheet @param {LossTotal[]} totals */
function lossesOf(app, sheet, totals) {
  const lost = totals.reduce((sum, { games }) => sum + games, 0);
  /** @param {string} label @param {LossTotal} total @param {() => unknown} open */
  function way(label, { loss }, open) {
    const link = button(label, () => sheet.leaveFor("Opening it", open));
    link.ariaLabel = `${label} on ${lossName(loss, 2)}`;
    return link;
  }
  const rows = totals.map((total) => {
    const { loss, games, remedy } = total;
    const what = h("span", {}, h("strong", {}, String(games)), ` ${lossName(loss, games)}`);
    what.style.setProperty("--share", `${(100 * games) / totals[0].games}%`);
    const ways =
      remedy &&
      h(
        "div",
        {},
        way("Lesson", total, () => app.navigation.open({ exercise: remedy.lesson })),
        way("Puzzles", total, () => openPuzzle(app, remedy.theme)),
      );
    return h("li", { class: isMistake(loss) && "mistake" }, what, ways);
  });
  const title = lost > 1 ? `Of your last ${lost} losses` : "Your one loss";
  return lost ? [h("h3", {}, title), h("ul", { class: "losses" }, ...rows)] : [];
}

/** @param {Overview} overview */
function runningTotal(overview) {
  const total = scoreName(overview) && scoreText(overview, overview.figures.total_score);
  return total ? h("p", {}, "Running total: ", h("strong", {}, total)) : null;
}

/** @param {Overview} overview */
function tiles(overview) {
  const { won, lost, open, streak, best_streak, best_seconds, fewest_moves } = overview.figures;
  const best = chosenScore(overview.figures.best_score, overview.figures.best_timed_score);
  const score = scoreName(overview).toLowerCase();
  const named = {
    Won: won,
    Lost: lost,
    Open: open,
    "Win rate": won + lost ? `${Math.round((100 * won) / (won + lost))}%` : null,
    Streak: streak,
    "Best streak": best_streak,
    "Best time": best_seconds === null ? null : duration(best_seconds),
    "Fewest moves": fewest_moves,
    ...(score && { [`Best ${score}`]: scoreText(overview, best) }),
  };
  const each = Object.entries(named).map(([name, value]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, String(value ?? "–"))),
  );
  return h("dl", { class: "tiles" }, ...each);
}
