// Offers sound once: when a card has gone home, and the bar has nothing else to say.
/** @import {Session} from "../model/session.js" */
import { choose, settings, settingsChanged } from "../model/settings.js";
import { isBarEmpty, setPanel } from "../shell/message-bar.js";
import { soundChange } from "../table/sound.js";

/** After this many moves with no answer, the offer is taken as declined. */
const MOVES_TO_ANSWER = 8;

/** @param {Session} session */
export function startSoundOffer(session) {
  const withdraw = () => setPanel("sound", null);
  let movesSince = 0;
  session.opened.on(withdraw);
  settingsChanged.on((changes) => {
    if (!("sound" in changes)) return;
    choose({ soundOffered: true });
    withdraw();
  });
  session.stored.on((change) => {
    if (++movesSince === MOVES_TO_ANSWER) withdraw();
    if (settings.sound || settings.soundOffered || change.game.home <= change.before.home) return;
    if (!isBarEmpty()) return;
    movesSince = 0;
    choose({ soundOffered: true });
    function accept() {
      choose({ sound: true });
      soundChange(change);
    }
    const actions = [
      { label: "Sound on", run: accept },
      { label: "No thanks", run: withdraw },
    ];
    setPanel("sound", { text: "Play with sound?", actions });
  });
}
