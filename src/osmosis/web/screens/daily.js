/** @import {Calendar} from "../model/replies.js" */
/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */
import { h, icon } from "../base/dom.js";
import { monthOf, nextDeal, STARS, starText } from "../model/daily.js";
import { capitalised, counted, dateOf } from "../model/words.js";
import { button, buttons, pair } from "../shell/parts.js";
import { rulesPicker, variantsOf } from "./rules-picker.js";

/** @param {App} app @param {Sheet} sheet */
export async function showDaily({ backend, session, navigation }, sheet) {
  const [all] = await Promise.all([backend.call("rules", {}), session.idle()]);
  let { rules } = navigation;
  const sets = variantsOf(rules, all);
  const today = dateOf(new Date());
  const month = new Date(`${today.slice(0, 8)}01T12:00`);
  /** @type {Calendar | undefined} */
  let calendar;

  const play = (/** @type {string} */ date) => () =>
    sheet.leaveFor("Opening that day’s deal", () => navigation.open({ rules, date }));
  const streak = h("p", { class: "aside" });
  const playToday = button("", play(today), "primary");
  const about = h("p");
  const variant = h("summary");
  const prize = h("p", { class: "prize" });
  const heading = h("h3", { "aria-live": "polite" });
  const grid = h("div", { class: "calendar" });
  const [earlier, later] = [turner(-1, "Earlier month", "left"), turner(1, "Later month", "right")];

  /** @param {number} by @param {string} label @param {string} picture */
  function turner(by, label, picture) {
    const click = () => {
      month.setMonth(month.getMonth() + by);
      draw();
    };
    return h("button", { class: "tool", "aria-label": label, click }, icon(picture));
  }

  function draw() {
    heading.textContent = month.toLocaleDateString("en-GB", { month: "long", year: "numeric" });
    later.disabled = dateOf(month).slice(0, 7) === today.slice(0, 7);
    variant.textContent = `Rules: ${sets.find(({ id }) => id === rules)?.variant.toLowerCase()}`;
    playToday.textContent =
      calendar?.days[today] === "won" ? "See today’s win" : "Play today’s deal";
    streak.textContent = calendar ? `Streak: ${counted(calendar.streak, "day")}` : "";
    const { stars, trophy, next } = monthOf(calendar?.stars ?? {}, dateOf(month).slice(0, 7));
    const facts = [trophy && `${capitalised(trophy)} trophy`, counted(stars, "star"), next];
    prize.dataset.trophy = trophy ?? "";
    prize.replaceChildren(icon("trophy"), facts.filter(Boolean).join(" · "));
    grid.replaceChildren(...days(month, today, calendar, play));
  }

  /** @returns {Promise<void>} */
  async function load() {
    const asked = rules;
    const found = await backend.call("calendar", { rules, today });
    if (asked !== rules) return load();
    calendar = found;
    draw();
    describe(found);
  }

  /** The difficulty takes a moment, and the calendar does not wait for it. @param {Calendar} found */
  async function describe(found) {
    const isWon = found.days[today] === "won";
    about.textContent = isWon ? nextDeal(found, new Date()) : `Today’s deal can be won. ${STARS}`;
    if (isWon) return;
    const level = await backend.call("daily_difficulty", { rules, day: today }).catch(() => {});
    if (!level || found !== calendar) return;
    about.replaceChildren("Today’s deal is ", h("strong", {}, level), `. ${STARS}`);
  }

  await load();
  const picker = rulesPicker(sets, rules, (id) => {
    [rules, calendar] = [id, undefined];
    draw();
    sheet.attempt("Loading the calendar", load);
  });
  const page = h("div", {}, h("div", { class: "month" }, earlier, heading, later), grid, prize);
  sheet.title = `Daily ${sets[0].game} deal`;
  sheet.show(
    pair([about, buttons(streak, playToday), picker && h("details", {}, variant, picker)], [page]),
  );
}

/**
 * A month's cells, Monday first.
 * @param {Date} month @param {string} today @param {Calendar | undefined} calendar
 * @param {(date: string) => () => unknown} play
 */
function days(month, today, calendar, play) {
  const cells = [..."MTWTFSS"].map((day) => h("span", { "aria-hidden": "true" }, day));
  for (let blank = (month.getDay() + 6) % 7; blank; blank--) cells.push(h("span"));
  const day = new Date(month);
  for (; day.getMonth() === month.getMonth(); day.setDate(day.getDate() + 1)) {
    const date = dateOf(day);
    const state = calendar?.days[date];
    const name = day.toLocaleDateString("en-GB", { day: "numeric", month: "long" });
    const stars = calendar?.stars[date];
    const said = [name, state, stars && counted(stars, "star")];
    const attributes = {
      class: state,
      disabled: date > today,
      "aria-current": date === today && "date",
      "aria-label": said.filter(Boolean).join(", "),
      click: play(date),
    };
    cells.push(
      h("button", attributes, String(day.getDate()), !!stars && h("i", {}, starText(stars))),
    );
  }
  return cells;
}
