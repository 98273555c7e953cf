// A daily's three stars, and the streak's flame.
/** @import {Days} from "../model/replies.js" */
import { h, icon } from "../base/dom.js";
import { trn } from "../base/language.js";
import { describeStreak, describeToday, starsOn } from "../model/daily.js";
import { dateOf } from "../model/words.js";

/** @param {number} earned */
export function starRow(earned) {
  const stars = [1, 2, 3].map((star) =>
    h("i", { class: star <= earned && "earned" }, icon("star")),
  );
  return h(
    "span",
    {
      class: "star-row",
      role: "img",
      "aria-label": trn("{n} of 3 stars", "{n} of 3 stars", earned),
    },
    ...stars,
  );
}

/** The flame is lit once today is won. @param {Days} days @param {Date} now */
export const streakLine = (days, now) =>
  h(
    "p",
    { class: starsOn(days, dateOf(now)) ? "streak lit" : "streak" },
    h("i", { class: "badge" }, icon("streak")),
    h("span", {}, h("b", {}, describeStreak(days)), h("small", {}, ` ${describeToday(days, now)}`)),
  );
