/** @import {Imported} from "../model/replies.js" */
/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */

import { h, setText } from "../base/dom.js";
import { sentences, tr, trc, trn } from "../base/language.js";
import { HAS_SERVER } from "../base/site.js";
import { unsent } from "../data/outbox.js";
import { holdsGames } from "../data/store.js";
import { importGames } from "../data/transfer.js";

import { showMessage } from "../shell/message-bar.js";
import { button, buttons, entry, feature, panel } from "../shell/parts.js";
import { devicesPart } from "./devices.js";
import { backUp, fileButton } from "./files.js";
import { otherGamesButton } from "./moving.js";

/** @param {App} app @param {Sheet} sheet */
export function showData(app, sheet) {
  const { backend, session, navigation } = app;

  const restore = (/** @type {Promise<string>} */ text) =>
    sheet.attempt(async () => {
      const tell = (/** @type {number} */ share) =>
        sheet.say(tr("Importing… {share}%", { share: Math.floor(share * 100) }));
      const imported = await importGames(backend, await text, tell);
      // An imported game may now be the one for this slot. Play that went on meanwhile stays.
      await (sheet.dialog.open ? navigation.startOver() : session.refresh()).catch(() => {});
      sheet.say(inWords(imported));
    });

  const save = () => sheet.attempt(() => backUp(app));
  const backup = feature(
    { title: tr("A backup in a file"), detail: safety(app, sheet) },
    button(trc("button", "Export"), save, HAS_SERVER ? "" : "primary", "download"),
    fileButton(trc("button", "Import…"), restore),
    otherGamesButton(app),
  );
  const remove = button(
    tr("Delete all my games…"),
    () => confirmDeletion(app, sheet),
    "danger",
    "delete",
  );
  sheet.title = tr("Your data");
  sheet.show(...(HAS_SERVER ? devicesPart(app) : []), backup, buttons(remove));
}

/** Where the games are kept, as things stand. @param {App} app @param {Sheet} sheet */
function safety({ device }, sheet) {
  const words = h("span");
  const draw = async () => setText(words, await whereKept(device).catch(() => ""));
  device.schedule.tried.on(draw, sheet.closed);
  draw();
  device.schedule.now();
  return words;
}

/** @param {App["device"]} device */
async function whereKept({ database, server }) {
  if (!database.isLasting)
    return tr("This browser blocks storage, so your games will not be kept.");
  if (!HAS_SERVER)
    return tr("Your games are kept in this browser alone, so save a backup now and then.");
  const { games, deletion, feedback, refusal } = await database.read(unsent);
  if (refusal)
    return sentences(tr("The server has refused something that this device sent."), refusal);
  if (deletion) return tr("Your deletion has not reached the server yet.");
  if (games && server.isAway) return tr("Your latest games will be sent when the server is back.");
  if (games) return tr("Your latest games are on their way to the server…");
  if (feedback) return tr("Your games are on the server. Your message has not been sent yet.");
  return tr("Your games are kept in this browser, and the server has a copy.");
}

/** @param {Imported} imported */
function inWords({ added, known, branches, solved, practice }) {
  return sentences(
    trn("Imported {n} game.", "Imported {n} games.", added),
    known > 0 &&
      trn(
        "Already here, and now up to date: {n} game.",
        "Already here, and now up to date: {n} games.",
        known,
      ),
    practice > 0 &&
      trn("Imported {n} practice game too.", "Imported {n} practice games too.", practice),
    solved > 0 && tr("Your progress in Learn is here too."),
    branches > 0 &&
      tr(
        "Where two copies of a game differed, the better line was taken. The other is in History.",
      ),
  );
}

/** @param {App} app @param {Sheet} sheet */
function confirmDeletion(app, sheet) {
  async function deleteAll() {
    await app.session.idle();
    sheet.say(tr("Deleting…"));
    await app.device.deleteAll();
    const dealing = app.navigation.startOver().then(
      () => "",
      (error) => error.message,
    );
    const [whyNoDeal] = await Promise.all([dealing, app.device.schedule.now()]);
    const outcome = await whatIsLeft(app.device);
    if (!whyNoDeal || sheet.closed.aborted) {
      sheet.close();
      return showMessage(outcome);
    }
    // Only a reload can take the deleted game off the table.
    sheet.say("");
    sheet.closed.addEventListener("abort", () => location.reload());
    sheet.show(
      h("p", { role: "status" }, outcome),
      h("p", {}, sentences(tr("No new game could be dealt."), whyNoDeal)),
      buttons(button(trc("button", "OK"), () => sheet.close(), "primary")),
    );
  }
  sheet.title = tr("Delete all your games?");
  sheet.show(
    h("p", {}, tr("These go for good. It cannot be undone.")),
    panel(
      entry({
        lead: "cards",
        title: tr("Your games, statistics and progress in Learn"),
        detail:
          HAS_SERVER &&
          tr(
            "On the server and your other devices too. A game that has not reached this device yet is kept.",
          ),
      }),
      entry({ lead: "friends", title: tr("Friends’ results, and your name") }),
      HAS_SERVER && entry({ lead: "message", title: tr("The feedback that you have sent") }),
    ),
    buttons(
      button(tr("Delete everything"), () => sheet.attempt(deleteAll), "danger"),
      button(trc("button: do not delete the games", "Keep them"), () => showData(app, sheet)),
    ),
  );
}

/** After a deletion and a sync. @param {App["device"]} device */
async function whatIsLeft({ database }) {
  if (!database.isLasting) return tr("The games of this visit are deleted.");
  if (HAS_SERVER && (await database.read(unsent)).deletion) {
    return tr(
      "Your games are deleted here. The server’s copy goes when this page next reaches it.",
    );
  }
  return (await database.read(holdsGames))
    ? tr(
        "Your games are deleted, except those that had not reached this device. They are here now.",
      )
    : tr("Everything is deleted.");
}
