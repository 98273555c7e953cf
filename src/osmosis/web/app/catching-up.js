// Keeps the table in step with what happens to the games in other tabs and on other devices.
/** @import {News} from "../data/sync.js" */
/** @import {App} from "../model/types.js" */

import { tr, trc } from "../base/language.js";
import { localNames, readLocal, writeLocal } from "../base/local.js";
import { rowOf } from "../data/store.js";
import { bookmarkOf } from "../model/address.js";
import { hasStatus } from "../model/requests.js";
import { forgetPersonal } from "../model/settings.js";
import { clearMessage, setPanel, showMessage } from "../shell/message-bar.js";

/**
 * Games that this tab deleted while they were on the table. The player needs no message about
 * those.
 * @type {Set<string>}
 */
const deletedHere = new Set();

/** @param {App} app */
export function startCatchingUp(app) {
  const { device, session } = app;
  // One at a time, or an earlier step could take the table from a later one.
  let queue = Promise.resolve();
  const inTurn = (/** @type {() => Promise<void>} */ step) => {
    queue = queue.then(step).catch(() => {});
  };
  const refresh = () => inTurn(() => catchUp(app, { branches: 0, deleted: [] }));

  device.news.on((news) => {
    forgetNotes(news);
    const { id } = session.game;
    if (news.isOwn && (news.isAll || news.deleted.includes(id))) deletedHere.add(id);
    // Whoever deletes everything also clears the table, and says so.
    if (!(news.isAll && news.isOwn)) inTurn(() => catchUp(app, news));
  });
  device.joined.on((game) => inTurn(() => welcome(app, game)));
  // If the games come late, they must not take the table from a player who has gone on playing.
  session.intended.on(() => readLocal("joining") && writeLocal("joining", {}));
  device.sync.removed.on(() => {
    writeLocal("removed", true);
    drawRemoval();
  });
  device.regrouped.on(() => {
    writeLocal("removed");
    drawRemoval();
  });
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  drawRemoval();
  refresh(); // The table may have been drawn from the last visit's reply.
}

/** Removes what localStorage holds about deleted games. @param {News} news */
function forgetNotes({ deleted, isAll }) {
  if (isAll) forgetPersonal();
  for (const name of isAll ? ["name", "remind-at", "setup-1"] : []) writeLocal(name);
  const gone = new Set(deleted.map((id) => `unsaved.${id}`));
  for (const name of localNames("unsaved.")) if (isAll || gone.has(name)) writeLocal(name);
}

/** @param {App} app @param {News} news */
async function catchUp(app, { branches }) {
  const { id } = app.session.game;
  try {
    await app.session.refresh();
  } catch (error) {
    if (!hasStatus(error, 404)) throw error;
    if (app.session.game.id !== id) return;
    await app.navigation.startOver();
    if (!deletedHere.has(id))
      showMessage(tr("That game was deleted, in another tab or on another device."));
    return;
  }
  await giveWay(app);
  if (branches) {
    setPanel("passing", {
      text: tr(
        "You played this game on two devices. The one that got further is kept. The other is in History.",
      ),
      actions: [{ label: trc("button", "OK"), run: clearMessage }],
    });
  }
}

/**
 * If the table shows a deal that the player neither chose nor played, opens their game in progress
 * instead.
 * @param {App} app
 */
async function giveWay({ session, navigation, backend, device }) {
  const { id, rules, kind, length } = session.game;
  if (kind !== "regular" || length) return;
  const row = await device.database.read((tx) => rowOf(tx, id));
  const isChosen = Object.keys(row?.document.stamps ?? {}).length > 0;
  if (isChosen || !(await backend.call("unfinished", {})).includes(rules)) return;
  const isUntouched = session.game.id === id && session.isIdle && !session.game.length;
  if (isUntouched && !session.walk) await navigation.open({ rules });
}

/** Every game has arrived after a join. @param {App} app @param {string} [id] The game that the other device was showing. */
async function welcome(app, id) {
  const game = id && (await app.backend.call("game", { id }).catch(() => undefined));
  if (game) await app.navigation.startOver(bookmarkOf(game));
  await giveWay(app);
  showMessage(tr("Joined. The games of both devices are here now."));
}

/** The notice stays, through reloads too, until the player has read it. */
function drawRemoval() {
  const run = () => {
    writeLocal("removed");
    drawRemoval();
  };
  const text = tr(
    "This device was removed, and no longer shares games with your others. It keeps the games that it has.",
  );
  setPanel(
    "notice",
    readLocal("removed") && { text, actions: [{ label: trc("button", "OK"), run }] },
  );
}
