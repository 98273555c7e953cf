// A month of dailies: each day's stars, and the trophy that they add up to.
/** @import {Days} from "../model/replies.js" */

import { h, icon } from "../base/dom.js";
import { LOCALE, tr, trc, trn } from "../base/language.js";
import { monthOf, starsOn } from "../model/daily.js";
import { dateOf } from "../model/words.js";
import { meter } from "../shell/parts.js";

/** @type {Record<string, string>} */
const TROPHIES = {
  bronze: tr("Bronze trophy"),
  silver: tr("Silver trophy"),
  gold: tr("Gold trophy"),
  diamond: tr("Diamond trophy"),
};
/** How many more stars each trophy needs. @type {Record<string, (n: number) => string>} */
const STARS_TO_GO = {
  // Translators: the stars still needed for the month's next trophy.
  bronze: (n) => trn("{n} more for bronze", "{n} more for bronze", n),
  silver: (n) => trn("{n} more for silver", "{n} more for silver", n),
  gold: (n) => trn("{n} more for gold", "{n} more for gold", n),
  diamond: (n) => trn("{n} more for diamond", "{n} more for diamond", n),
};
const STATES = {
  won: trc("state of a day in the calendar", "won"),
  started: trc("state of a day in the calendar", "started"),
};
/** From Monday, on which 2024 began. */
const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7].map((day) =>
  new Date(2024, 0, day).toLocaleDateString(LOCALE, { weekday: "narrow" }),
);

/** @param {number} stars */
const starCount = (stars) => trn("{n} star", "{n} stars", stars);

/** It opens on the month of the chosen day. @param {Days} days @param {string} today @param {string} chosen @param {(date: string) => void} pick */
export function calendar(days, today, chosen, pick) {
  const month = new Date(`${chosen.slice(0, 8)}01T12:00`);
  const heading = h("h3", { "aria-live": "polite" });
  const grid = h("div", { class: "calendar" });
  const prize = h("div", { class: "prize" });
  const [earlier, later] = [
    turner(-1, tr("Earlier month"), "left"),
    turner(1, tr("Later month"), "right"),
  ];
  const isLast = () => dateOf(month).slice(0, 7) === today.slice(0, 7);

  /** @param {number} by @param {string} label @param {string} picture */
  function turner(by, label, picture) {
    const click = () => {
      if (by > 0 && isLast()) return;
      month.setMonth(month.getMonth() + by);
      draw();
    };
    return h("button", { class: "tool", "aria-label": label, click }, icon(picture));
  }

  /** @param {Date} day */
  function cell(day) {
    const date = dateOf(day);
    const stars = starsOn(days, date);
    const state = stars ? "won" : date in days.stars && "started";
    const name = day.toLocaleDateString(LOCALE, { day: "numeric", month: "long" });
    const attributes = {
      class: state,
      disabled: date > today,
      "aria-current": date === today && "date",
      "aria-pressed": String(date === chosen),
      "aria-label": [name, state && STATES[state], stars && starCount(stars)]
        .filter(Boolean)
        .join(", "),
      click: () => pick(date),
    };
    return h("button", attributes, String(day.getDate()), !!stars && h("i", {}, `★${stars}`));
  }

  function draw() {
    heading.textContent = month.toLocaleDateString(LOCALE, { month: "long", year: "numeric" });
    later.ariaDisabled = String(isLast()); // `disabled` would drop the focus
    const cells = WEEKDAYS.map((day) => h("span", { "aria-hidden": "true" }, day));
    for (let blank = (month.getDay() + 6) % 7; blank; blank--) cells.push(h("span"));
    const day = new Date(month);
    for (; day.getMonth() === month.getMonth(); day.setDate(day.getDate() + 1))
      cells.push(cell(day));
    grid.replaceChildren(...cells);

    const { stars, trophy, next, needs } = monthOf(days, dateOf(month).slice(0, 7));
    const facts = [trophy && TROPHIES[trophy], starCount(stars)];
    prize.dataset.trophy = trophy ?? "";
    prize.replaceChildren(
      icon("trophy"),
      h("b", {}, facts.filter(Boolean).join(" · ")),
      h("small", {}, next && ` ${STARS_TO_GO[next](needs - stars)}`),
      meter(stars / needs),
    );
  }

  draw();
  const top = h("div", { class: "month" }, earlier, heading, later);
  return h("section", { class: "month-card panel" }, top, grid, prize);
}
