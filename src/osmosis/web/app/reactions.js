// How the page answers what happens in a game: words, sounds, the memory strip and the celebration.
/** @import {Session} from "../model/session.js" */
/** @import {Change, Game} from "../model/types.js" */
import { byId } from "../base/dom.js";
import { settings } from "../model/settings.js";
import { cardName, dealName, describeChange, describeTable } from "../model/words.js";
import { startSoundOffer } from "../panels/sound-offer.js";
import { announce, clearMessage, focusBar, showMessage } from "../shell/message-bar.js";
import { celebrate } from "../table/celebration.js";
import { startMemory } from "../table/memory.js";
import { soundChange, soundRefusal } from "../table/sound.js";
import { redrawn, shown } from "../table/table.js";

/** @param {Session} session */
export function startReactions(session) {
  const catchUp = () => document.hidden || session.refresh().catch(() => {});
  session.opened.on((game) => {
    clearMessage();
    announce(`${game.about.title}. ${dealName(game)}. ${describeTable(game.view)}`);
  });
  session.intended.on(clearMessage);
  session.updated.on((change) => change && announce(describeChange(change)));
  const noStripYet = new AbortController();
  redrawn.on(() => {
    if (!shown.remembers) return;
    noStripYet.abort();
    startMemory(session);
  }, noStripYet.signal);
  session.stored.on((change) => session.walk || react(session, change));
  startSoundOffer(session);
  session.refused.on(({ refusal }) => {
    showMessage(refusal.reason);
    if (settings.sound) soundRefusal();
  });
  session.delayed.on((why) => {
    if (byId("outage").textContent === why) return;
    byId("outage").textContent = why;
    if (!why) showMessage(); // whatever else failed meanwhile is old news
  });
  document.addEventListener("visibilitychange", catchUp);
}

/** @param {Game} game */
function whereItStopped({ view }) {
  const card = view.plays.find((play) => play.source === "waste")?.card;
  if (card) return view.decisive[card] && `The ${cardName(card)} ${view.decisive[card]}, for good`;
  if (view.draw === 1 || !view.plays.length) return "No card of the stock can be played now";
  return "Play what you can on the table first: it may let this card in";
}

/** @param {Session} session @param {Change} change */
function react(session, change) {
  const { game, intent } = change;
  if (intent.type === "draw-on" && !game.stuck) showMessage(whereItStopped(game));
  if (settings.sound) soundChange(change);
  if (!game.won) return;
  celebrate(session);
  // The cards fly away, and would leave the keyboard's ring on bare felt.
  if (document.querySelector(".by-keys #table :focus")) focusBar();
}
