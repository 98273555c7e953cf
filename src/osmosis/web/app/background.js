// What goes on once a game is on the table: syncing, getting ready to play offline, judging losses.
/** @import {News} from "../data/sync.js" */
/** @import {App} from "../model/types.js" */
import { byId } from "../base/dom.js";
import { clearScratch } from "../data/store.js";
import { clearMessage, setPanel, showMessage } from "../shell/message-bar.js";

/** Starting Python takes the processor, which the deal's animation needs first. */
const DEAL_MS = 2000;
/** Firefox asks the player before it makes storage lasting, so that waits for a real game. */
const MOVES_WORTH_KEEPING = 20;

/** @param {App} app */
export function startBackground(app) {
  const { device, session, backend } = app;
  const { database, offline, schedule, server, sync } = device;
  if (!database.isLasting) {
    showMessage("This browser lets us save nothing. Your games will be gone when you leave.");
  }
  const drawBadge = () => {
    byId("offline").hidden = !server.isAway;
  };
  drawBadge();
  server.changed.on(drawBadge);
  sync.received.on((news) => catchUp(app, news).catch(() => {}));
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
  session.refresh().catch(() => {}); // The table may have been drawn from the last visit's reply.
  schedule.now();
  setTimeout(() => {
    offline.prepareIfSafe();
    database.write(clearScratch).then(judge, () => {});
  }, DEAL_MS);
}

/** @param {App} app @param {News} news */
async function catchUp({ session, navigation, backend }, { branches, deleted }) {
  const { id, rules, kind, length } = session.game;
  if (deleted.includes(id)) {
    await navigation.startOver();
    return showMessage("Your games were deleted on another device.");
  }
  await session.refresh();
  // A deal that was never touched gives way to a game in progress that has just arrived.
  if (kind === "regular" && !length && (await backend.call("unfinished", {})).includes(rules)) {
    const isUntouched = session.game.id === id && session.isIdle && !session.game.length;
    if (isUntouched && !session.walk) await navigation.open({ rules });
  }
  if (branches) {
    setPanel("passing", {
      text: "You played this game on two devices. The one that got further is kept. The other is in History.",
      actions: [{ label: "OK", run: clearMessage }],
    });
  }
}
