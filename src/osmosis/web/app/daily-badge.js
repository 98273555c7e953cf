// The mark on the toolbar's Daily tool: whether today's deal is waiting or won, and the streak.
/** @import {App, Game} from "../model/types.js" */
import { byId } from "../base/dom.js";
import { STARS } from "../model/daily.js";
import { settings } from "../model/settings.js";
import { counted, dateOf } from "../model/words.js";
import { showMessage } from "../shell/message-bar.js";

/** @param {App} app */
export function startDailyBadge({ backend, navigation, session }) {
  const tool = byId("daily");
  let turn = 0;

  async function draw() {
    const [own, { rules }, today] = [++turn, navigation, dateOf(new Date())];
    const calendar = await backend.call("calendar", { rules, today }).catch(() => {});
    if (own !== turn) return;
    if (!calendar) {
      for (const name of ["data-today", "title"]) tool.removeAttribute(name);
      return;
    }
    const { days, streak } = calendar;
    const state = days[today] === "won" ? "won" : "waiting";
    tool.dataset.today = state;
    tool.dataset.badge = `${state === "won" ? "✓" : ""}${streak || ""}`;
    tool.title = `Today’s deal is ${state}.${streak ? ` Streak: ${counted(streak, "day")}.` : ""}`;
  }

  /** It gives way to a challenge and to a first game's guide, and goes at the first move. @param {Game} game */
  async function introduce({ id, rules, date, length, about }) {
    const isGuided = about.has_lessons && !settings.guided;
    if (!date || length || isGuided || navigation.challenges.length) return;
    const level = await backend.call("daily_difficulty", { rules, day: date }).catch(() => {});
    const isUntouched = session.game.id === id && session.isIdle && !session.game.length;
    if (level && isUntouched) showMessage(`This deal is ${level}. ${STARS}`);
  }

  function drawUntilMidnight() {
    draw();
    setTimeout(drawUntilMidnight, new Date().setHours(24, 0, 1) - Date.now());
  }

  drawUntilMidnight();
  introduce(session.game);
  session.opened.on(introduce);
  session.opened.on(draw);
  session.stored.on(({ game }) => game.won && game.date && draw());
  // Timers stop while a device sleeps, and another tab may have won it.
  document.addEventListener("visibilitychange", () => document.hidden || draw());
}
