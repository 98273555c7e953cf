// The mark on the toolbar's Daily tool: whether today's deal is waiting or won, and the streak.
/** @import {App} from "../model/types.js" */
import { byId } from "../base/dom.js";
import { counted, dateOf } from "../model/words.js";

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

  function drawUntilMidnight() {
    draw();
    setTimeout(drawUntilMidnight, new Date().setHours(24, 0, 1) - Date.now());
  }

  drawUntilMidnight();
  session.opened.on(draw);
  session.stored.on(({ game }) => game.won && game.date && draw());
  // Timers stop while a device sleeps, and another tab may have won it.
  document.addEventListener("visibilitychange", () => document.hidden || draw());
}
