// Automatic play of the moves that the backend calls safe.
/** @import {Session} from "../model/session.js" */
import { intentFor, isSeek } from "../model/intents.js";
import { settings, settingsChanged } from "../model/settings.js";
import { isSheetOpen, sheetsChanged } from "../shell/sheet.js";
import { paced } from "../table/motion.js";

/** @param {Session} session */
export function startAutoplay(session) {
  let timer = 0;
  /** True after a forward move. After an undo or a card taken back, it would replay that card. */
  let isArmed = false;

  /** @param {boolean} arms */
  function arm(arms) {
    isArmed = arms;
    clearTimeout(timer);
    if (arms) timer = setTimeout(play, Math.max(paced(260), 100));
  }

  function play() {
    const { view, next_safe } = session.game;
    const canPlay = settings.autoplay && session.isIdle && !session.walk && !session.game.exercise;
    if (canPlay && !isSheetOpen() && next_safe) session.act(intentFor(view, next_safe));
  }

  session.opened.on(() => arm(false));
  session.intended.on((intent) => isSeek(intent) && arm(false));
  session.stored.on(({ intent, play }) => {
    const goesBack = isSeek(intent) || play?.source.startsWith("foundation");
    arm(!goesBack && !intent.bySolver);
  });
  // After a move that failed it waits too, or it would repeat the failure without end.
  session.refused.on(({ intent }) => arm(isArmed && Boolean(intent)));
  settingsChanged.on(({ autoplay }) => autoplay && arm(session.game.played > 0));
  sheetsChanged.on(() => arm(isArmed));
}
