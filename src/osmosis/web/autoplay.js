// Automatic play of the moves that the server calls safe.
import { intentFor, isSeek } from "./model/intents.js";
import { act, game, intended, isIdle, lock, opened, refused, stored } from "./model/session.js";
import { settings, settingsChanged } from "./model/settings.js";
import { paced } from "./table/motion.js";

let timer = 0;
/** Only a move made sets it going. After an undo or a card taken back, it would only reverse that. */
let isArmed = false;

export function startAutoplay() {
  opened.on(() => arm(false));
  intended.on((intent) => isSeek(intent) && arm(false));
  stored.on(({ intent, play }) => {
    const goesBack = isSeek(intent) || play?.source.startsWith("foundation");
    arm(!goesBack && !intent.bySolver);
  });
  refused.on(() => arm(isArmed));
  settingsChanged.on(({ autoplay }) => autoplay && arm(true));
}

/** @param {boolean} arms */
function arm(arms) {
  isArmed = arms;
  clearTimeout(timer);
  if (arms) timer = setTimeout(play, Math.max(paced(260), 100));
}

function play() {
  const [move] = game.view.safe;
  if (!move || !settings.autoplay || !isIdle() || lock) return;
  act(intentFor(game.view, move));
}
