// How the page answers what happens in a game: words, sounds, the memory strip and the celebration.
/** @import {Session} from "../model/session.js" */
/** @import {Change, Game} from "../model/types.js" */

import { byId, setText, textOf } from "../base/dom.js";
import { sentences, tr } from "../base/language.js";
import { isCostlyTurn } from "../model/intents.js";
import { settings } from "../model/settings.js";
import { dealName, describeChange, describeSuits, describeTable } from "../model/words.js";
import { announce, clearMessage, focusBar, showMessage } from "../shell/message-bar.js";
import { celebrate } from "../table/celebration.js";
import { startMemory } from "../table/memory.js";
import { soundChange, soundRefusal } from "../table/sound.js";
import { redrawn, shown } from "../table/stage.js";
import { startSuitPick } from "../table/suit-pick.js";

/** @param {Session} session */
export function startReactions(session) {
  session.opened.on((game) => {
    clearMessage();
    announce(sentences(game.about.title, dealName(game), describeTable(game.view)));
  });
  session.intended.on(clearMessage);
  session.updated.on((change) => change && announce(describeChange(change)));
  session.stored.on(
    ({ game }) => game.suits.length && !session.walk && announce(describeSuits(game)),
  );
  const noStripYet = new AbortController();
  redrawn.on(() => {
    if (!shown.remembers) return;
    noStripYet.abort();
    startMemory(session);
  }, noStripYet.signal);
  session.stored.on((change) => session.walk || react(session, change));
  startSuitPick(session);
  session.refused.on(({ refusal }) => {
    showMessage(refusal.reason);
    if (settings.sound) soundRefusal();
  });
  session.delayed.on((why) => {
    const isOver = !why && textOf(byId("outage"));
    setText(byId("outage"), why);
    if (isOver) showMessage(); // whatever else failed meanwhile is old news
  });
}

/** Why Quick play has drawn no further, where the table does not show it. @param {Game} game */
function whereItStopped(game) {
  const { view, stuck, suits } = game;
  if (stuck || suits.length || view.plays.some((play) => play.source === "waste")) return "";
  if (isCostlyTurn(game, view.piles)) return tr("That is the end of this pass");
  if (view.draw === 1 || !view.plays.length) return tr("No card in the stock can be played now");
  return tr("Play what you can on the table first. It may let this card in");
}

/** @param {Session} session @param {Change} change */
function react(session, change) {
  const { before, game, intent } = change;
  const hasOnlyDrawn = intent.type === "quick-play" && game.home === before.home;
  if (hasOnlyDrawn) showMessage(whereItStopped(game));
  if (settings.sound) soundChange(change);
  if (!game.won) return;
  celebrate(session);
  // The cards fly away, and would leave the keyboard's ring on bare felt.
  if (document.querySelector(".by-keys #table :focus")) focusBar();
}
