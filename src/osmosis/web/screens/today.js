// Today: the day's three things, the streak, the other games' dailies and the calendar.
/** @import {Offer, RuleSet} from "../model/replies.js" */
/** @import {App} from "../model/types.js" */

import { h } from "../base/dom.js";
import { LOCALE, tr, trc } from "../base/language.js";
import { eachMinute } from "../base/minutes.js";
import { ROOT } from "../base/site.js";
import { bookmarkOfDaily, leftOn, OFFERED, starsOn } from "../model/daily.js";
import { gameOf } from "../model/games.js";
import { dayText } from "../model/share-text.js";
import { dateOf } from "../model/words.js";
import { starRow, streakLine } from "../panels/stars.js";
import { button, entry, folded, panel } from "../shell/parts.js";
import { Sheet } from "../shell/sheet.js";
import { tablePicture } from "../table/picture.js";
import { calendar } from "./calendar.js";
import { message } from "./message.js";
import { variantsOf } from "./rules-picker.js";

const LEVELS = {
  easy: trc("difficulty of a deal", "Easy"),
  medium: trc("difficulty of a deal", "Medium"),
  hard: trc("difficulty of a deal", "Hard"),
};

/** @param {App} app @param {Sheet} sheet */
export async function showToday({ backend, session, navigation }, sheet) {
  const [rules] = await Promise.all([backend.call("rules", {}), session.idle()]);
  const others = rules.filter(({ id }) => OFFERED.every(({ daily }) => daily !== id));
  let today = dateOf(new Date());
  let days = await backend.call("all_days", { today });
  /** The day whose dailies are shown. */
  let day = today;

  const streak = h("div");
  const head = h("div", { class: "today-head" });
  const heading = h("h3", { tabindex: -1 });
  const offers = h("ol", { class: "offers" });
  const more = h("div", { class: "more-dailies" });
  const month = h("div", { class: "month-place" });

  /** @param {string} daily */
  const play = (daily) => () => sheet.leaveFor(() => navigation.open(bookmarkOfDaily(daily, day)));

  function share() {
    const lines = dayText(days, day, others, day === today);
    Sheet.open(
      tr("Share the day"),
      (own) => {
        const { preview, link, send } = message(own, lines, () => `${ROOT}?today`);
        own.show(preview, link, send);
      },
      "share",
    );
  }

  const drawStreak = () => streak.replaceChildren(streakLine(days, new Date()));

  function drawHead() {
    const kind = leftOn(days, day).length ? "" : "primary";
    const sharing = starsOn(days, day)
      ? [button(trc("button", "Share"), share, kind, "share")]
      : [];
    head.replaceChildren(heading, ...sharing);
    drawStreak();
  }

  function draw() {
    const stars = days.stars[day] ?? {};
    const [next] = leftOn(days, day);
    const date = new Date(`${day}T12:00`);
    const name = date.toLocaleDateString(LOCALE, {
      weekday: "long",
      day: "numeric",
      month: "long",
    });
    const tiles = OFFERED.map((it) => tile(it.title, stars[it.daily], it === next, play(it.daily)));
    drawHead();
    heading.textContent = name;
    offers.replaceChildren(...tiles.map(({ item }) => item));
    more.replaceChildren(...byGame(others, stars, play));
    month.replaceChildren(calendar(days, today, day, pick));
    // The deals take a moment to find, and the rest does not wait for their pictures.
    backend.call("day_offers", { day }).then(
      (found) => found.map((offer, index) => tiles[index].fill(offer)),
      () => {},
    );
  }

  /** @param {string} date */
  function pick(date) {
    day = date;
    draw();
    heading.focus({ preventScroll: true });
    streak.scrollIntoView({ block: "nearest" });
  }

  async function keepUp() {
    const now = dateOf(new Date());
    if (now === today) return drawStreak();
    days = await backend.call("all_days", { today: now }).catch(() => days);
    [day, today] = [day === today ? now : day, now];
    draw();
  }

  draw();
  eachMinute(keepUp, sheet.closed);
  const stars = h(
    "p",
    { class: "aside" },
    // Translators: "each" is each of the day’s two deals and its puzzle.
    tr("Each earns a star for a win, one for no help and one for no undo."),
  );
  sheet.dialog.classList.add("today");
  sheet.show(
    h("section", { class: "day" }, streak, head, offers, stars),
    folded(tr("More daily deals"), more),
    month,
  );
}

/** @param {string} title @param {number | undefined} stars 0 once it is started. @param {boolean} isNext @param {() => unknown} click */
function tile(title, stars, isNext, click) {
  const [picture, about] = [h("span", { class: "frame" }), h("small", {}, "\u00a0")];
  const step = stars
    ? trc("button: opens a game that is won", "See")
    : stars === 0
      ? trc("button", "Continue")
      : trc("button", "Play");
  const inside = [
    picture,
    h("span", { class: "words" }, h("b", {}, title), " ", about),
    starRow(stars ?? 0),
    h("span", { class: isNext ? "button primary" : "button" }, step),
  ];
  const kind = isNext ? "tile offer next" : "tile offer";
  return {
    item: h("li", {}, h("button", { class: kind, type: "button", click }, ...inside)),
    /** @param {Offer} offer */
    fill({ game, difficulty }) {
      picture.replaceChildren(tablePicture(game.about.family, game.view));
      const level = difficulty && LEVELS[difficulty];
      const isWarmUp = level && game.view.draw === 1;
      about.textContent = isWarmUp
        ? [trc("the day’s easier deal", "Warm-up"), level].join(" · ")
        : (level ?? game.exercise?.title ?? "");
    },
  };
}

/** @param {RuleSet[]} rules @param {Record<string, number>} stars @param {(daily: string) => () => unknown} play */
function byGame(rules, stars, play) {
  /** @param {RuleSet} set */
  const row = ({ id, title }) => entry({ title, end: starRow(stars[id] ?? 0), click: play(id) });
  return [...new Set(rules.map(({ id }) => gameOf(id)))].map((game) =>
    panel(...variantsOf(game, rules).map(row)),
  );
}
