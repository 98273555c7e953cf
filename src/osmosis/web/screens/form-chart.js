// The share of winnable deals won without help, between careless play's and the coach's.
/** @import {Form, Point} from "../model/replies.js" */

import { art, h } from "../base/dom.js";
import { sentences, tr, trc, trn } from "../base/language.js";

/** The least room between the middles of two labels, as a share of the chart's height. */
const LABEL_GAP = 0.13;
const NAMES = {
  coach: trc("player whose line is in the chart", "Coach"),
  own: trc("player whose line is in the chart", "You"),
  careless: trc("player whose line is in the chart", "Careless"),
};

/** @param {number} share */
const percent = (share) => tr("{share}%", { share: Math.round(100 * share) });

/** @param {Form} form One that has enough games for a point. */
export function formChart({ games, won, points, trend }) {
  const trends = { up: tr("You are getting better."), down: tr("That is fewer than before.") };
  const caption = h(
    "figcaption",
    {},
    h("strong", {}, percent(won / games)),
    " ",
    sentences(
      // Translators: a caption beside a large percentage.
      trn(
        "Wins without help in your last {n} winnable deal.",
        "Wins without help in your last {n} winnable deals.",
        games,
      ),
      trend && trends[trend],
    ),
  );
  const latest = points[points.length - 1];
  const shown = points.length > 1 ? points : [latest, latest];
  const lines = /** @type {(keyof Point)[]} */ (Object.keys(NAMES));
  const path = (/** @type {keyof Point} */ name) =>
    shown.map((point, at) => `${(100 * at) / (shown.length - 1)},${100 - 100 * point[name]}`);
  const band = [...path("coach"), ...path("careless").reverse()];
  const drawn = lines.map((name) => `<polyline class="${name}" points="${path(name)}"/>`);
  const plot = art(`<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <polygon points="${band}"/>${drawn.join("")}</svg>`);
  const heights = spread(lines.map((name) => latest[name]));
  const labels = lines.map((name, index) => {
    const label = h("li", { class: name }, `${NAMES[name]} ${percent(latest[name])}`);
    label.style.bottom = `${100 * heights[index]}%`;
    return label;
  });
  const scale = [1, 0].map((end) => h("small", { "aria-hidden": "true" }, percent(end)));
  const dot = h("i");
  dot.style.bottom = `${100 * latest.own}%`;
  return h(
    "figure",
    { class: "form" },
    caption,
    h("div", {}, h("div", {}, plot, ...scale, dot), h("ul", {}, ...labels)),
    points.length > 1 &&
      h(
        "p",
        {},
        h("span", {}, trn("{n} game ago", "{n} games ago", points.length - 1)),
        " ",
        trc("end of the chart’s time axis", "now"),
      ),
  );
}

/** Heights from 0 to 1, moved apart where they are too close to read. @param {number[]} heights */
export function spread(heights) {
  const order = [...heights.keys()].sort((a, b) => heights[a] - heights[b] || b - a);
  const moved = [...heights];
  let floor = 0;
  for (const [place, index] of order.entries()) {
    const ceiling = 1 - LABEL_GAP * (order.length - 1 - place);
    moved[index] = Math.min(Math.max(heights[index], floor), ceiling);
    floor = moved[index] + LABEL_GAP;
  }
  return moved;
}
