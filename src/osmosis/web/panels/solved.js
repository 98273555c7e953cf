// The small event of a solved lesson or puzzle.
/** @import {RatingMove} from "./rating.js" */
import { h, icon } from "../base/dom.js";
import { animate, paced, SLIDE } from "../table/motion.js";
import { table } from "../table/stage.js";
import { describeRating } from "./rating.js";

/** How much later each pixel to the right rises, in ms. */
const WAVE = 0.5;

export const seal = () => h("div", { class: "seal" }, h("span", { class: "tick" }, icon("check")));

/** It stands in the seal. @param {RatingMove} move */
export const ratingBadge = (move) =>
  h(
    "span",
    { class: "points", role: "img", "aria-label": describeRating(move) },
    h("strong", {}, String(move.points)),
    h("span", {}, move.change < 0 ? `−${-move.change}` : `+${move.change}`),
  );

/** A wave runs through the cards that are home. */
export function wave() {
  const transform = ["none", "translateY(-12%)", "none"];
  for (const { element, pile, box } of table.pack.all) {
    const delay = paced(SLIDE + box.x * WAVE);
    if (pile.startsWith("foundation")) animate(element, { transform }, 420, { delay });
  }
}
