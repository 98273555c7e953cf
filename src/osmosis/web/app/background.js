// What goes on once a game is on the table: syncing, getting ready to play offline, judging losses.
/** @import {App} from "../model/types.js" */
import { byId } from "../base/dom.js";
import { tr } from "../base/language.js";
import { showMessage } from "../shell/message-bar.js";
import { startCatchingUp } from "./catching-up.js";

/** Starting Python takes the processor, which the deal's animation needs first. */
const DEAL_MS = 2000;
/** Firefox asks the player before it makes storage lasting, so that waits for a real game. */
const MOVES_WORTH_KEEPING = 20;

/** @param {App} app */
export function startBackground(app) {
  const { device, session, backend } = app;
  const { database, offline, schedule, server, sync } = device;
  if (!database.isLasting) {
    showMessage(tr("This browser lets us save nothing. Your games will be gone when you leave."));
  }
  const drawBadge = () => {
    byId("offline").hidden = !server.isAway;
  };
  drawBadge();
  server.changed.on(drawBadge);
  startCatchingUp(app);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) sync.sendWhileClosing();
    else schedule.now();
  });
  addEventListener("online", () => {
    schedule.now();
    offline.prepareIfSafe();
  });

  const asked = new AbortController();
  session.stored.on(({ game }) => {
    if (game.played < MOVES_WORTH_KEEPING) return;
    asked.abort();
    navigator.storage?.persist?.().catch(() => {});
  }, asked.signal);

  const judge = () => backend.judgeLosses().catch(() => {});
  session.opened.on(judge);
  schedule.now();
  setTimeout(() => {
    offline.prepareIfSafe();
    judge();
  }, DEAL_MS);
}
