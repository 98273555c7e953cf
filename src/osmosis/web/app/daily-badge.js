// The mark on the toolbar's Today tool: whether today is won yet, and the streak.
/** @import {App, Game} from "../model/types.js" */
import { byId } from "../base/dom.js";
import { sentences, tr, trn } from "../base/language.js";
import { eachMinute } from "../base/minutes.js";
import { starsOn } from "../model/daily.js";
import { settings } from "../model/settings.js";
import { dateOf } from "../model/words.js";
import { showMessage } from "../shell/message-bar.js";

const DIFFICULTY = {
  easy: tr("This deal is easy."),
  medium: tr("This deal is medium."),
  hard: tr("This deal is hard."),
};

/** @param {App} app */
export function startDailyBadge({ backend, navigation, session }) {
  const tool = byId("daily");
  let [turn, today] = [0, ""];

  async function draw() {
    const own = ++turn;
    today = dateOf(new Date());
    const days = await backend.call("all_days", { today }).catch(() => {});
    if (own !== turn) return;
    if (!days) {
      for (const name of ["data-today", "title"]) tool.removeAttribute(name);
      return;
    }
    const isWon = starsOn(days, today) > 0;
    const streak = days.streak > 0 && trn("Streak: {n} day.", "Streak: {n} days.", days.streak);
    tool.dataset.today = isWon ? "won" : "waiting";
    tool.dataset.badge = `${isWon ? "✓" : ""}${days.streak || ""}`;
    tool.title = sentences(isWon ? tr("Today is won.") : tr("Today is still to win."), streak);
  }

  /**
   * Introduces a daily deal until its first move, unless a challenge or the first game's guide is
   * showing.
   * @param {Game} game
   */
  async function introduce({ id, rules, date, length, about, practice, helped }) {
    const isGuided = about.has_lessons && !settings.guided;
    if (!date || length || practice || isGuided || navigation.challenges.length) return;
    const level = await backend.call("daily_difficulty", { rules, day: date }).catch(() => {});
    const isUntouched = session.game.id === id && session.isIdle && !session.game.length;
    const stars = helped
      ? tr("You have had help with it, so it can earn two stars.")
      : tr("Win it without help or undo for three stars.");
    if (level && isUntouched) showMessage(sentences(DIFFICULTY[level], stars));
  }

  draw();
  introduce(session.game);
  session.opened.on(introduce);
  session.opened.on(draw);
  session.stored.on(({ game, before }) => game.date && game.result !== before.result && draw());
  eachMinute(() => dateOf(new Date()) === today || draw());
  // Another tab may have won it.
  document.addEventListener("visibilitychange", () => document.hidden || draw());
}
