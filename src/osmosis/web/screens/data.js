/** @import {Imported} from "../model/replies.js" */
/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */
import { h, setText } from "../base/dom.js";
import { HAS_SERVER } from "../base/site.js";
import { unsent } from "../data/outbox.js";
import { holdsGames } from "../data/store.js";
import { importGames } from "../data/transfer.js";
import { counted, sentence } from "../model/words.js";
import { showMessage } from "../shell/message-bar.js";
import { button, buttons } from "../shell/parts.js";
import { devicesPart } from "./devices.js";
import { backUp, fileButton } from "./files.js";
import { otherGamesButton } from "./moving.js";

/** @param {App} app @param {Sheet} sheet */
export function showData(app, sheet) {
  const { backend, session, navigation } = app;

  const restore = (/** @type {Promise<string>} */ text) =>
    sheet.attempt("The import", async () => {
      const tell = (/** @type {number} */ share) =>
        sheet.say(`Importing… ${Math.floor(share * 100)}%`);
      const imported = await importGames(backend, await text, tell);
      // An imported game may now be the one for this slot. Play that went on meanwhile stays.
      await (sheet.dialog.open ? navigation.startOver() : session.refresh()).catch(() => {});
      sheet.say(inWords(imported));
    });

  sheet.title = "Your data";
  sheet.show(
    safety(app, sheet),
    ...(HAS_SERVER ? devicesPart(app, sheet) : []),
    h("h3", {}, "A copy in a file"),
    buttons(
      fileButton("Import…", restore),
      button("Export", () => sheet.attempt("The export", () => backUp(app))),
      otherGamesButton(app),
    ),
    h("h3", {}, "Start afresh"),
    buttons(button("Delete all my games…", () => confirmDeletion(app, sheet), "danger")),
  );
}

/** Where the games are kept, as things stand. @param {App} app @param {Sheet} sheet */
function safety({ device }, sheet) {
  const words = h("p");
  const draw = async () => setText(words, await whereKept(device).catch(() => ""));
  device.schedule.tried.on(draw, sheet.closed);
  draw();
  device.schedule.now();
  return words;
}

/** @param {App["device"]} device */
async function whereKept({ database, server }) {
  if (!database.isLasting) return "This browser blocks storage, so your games will not be kept.";
  if (!HAS_SERVER)
    return "Your games are kept in this browser alone, so save a backup now and then.";
  const { games, deletion, feedback, refusal } = await database.read(unsent);
  if (refusal)
    return `The server has refused something that this device sent. ${sentence(refusal)}`;
  if (deletion) return "Your deletion has not reached the server yet.";
  if (games && server.isAway) return "Your latest games will be sent when the server is back.";
  if (games) return "Your latest games are on their way to the server…";
  if (feedback) return "Your games are on the server. Your message has not been sent yet.";
  return "Your games are kept in this browser, and the server has a copy.";
}

/** @param {Imported} imported */
function inWords({ added, known, branches, solved, practice }) {
  return [
    `Imported ${counted(added, "game")}.`,
    known && `Already here, and now up to date: ${counted(known, "game")}.`,
    practice && `Imported ${counted(practice, "practice game")} too.`,
    solved && "Your progress in Learn is here too.",
    branches &&
      "Where two copies of a game differed, the better line was taken. The other is in History.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {App} app @param {Sheet} sheet */
function confirmDeletion(app, sheet) {
  async function deleteAll() {
    await app.session.idle();
    sheet.say("Deleting…");
    await app.device.deleteAll();
    await Promise.all([app.navigation.startOver().catch(() => {}), app.device.schedule.now()]);
    const outcome = await whatIsLeft(app.device);
    sheet.close();
    showMessage(outcome);
  }
  sheet.title = "Delete all your games?";
  sheet.show(
    h(
      "p",
      {},
      "Your games, statistics, progress in Learn and friends’ results go for good. This cannot be undone.",
    ),
    HAS_SERVER &&
      h(
        "p",
        {},
        "Your games go from the server and from your other devices too, and so does your feedback. A game that has not reached this device yet is kept.",
      ),
    buttons(
      button("Delete everything", () => sheet.attempt("The deletion", deleteAll), "danger"),
      button("Keep them", () => showData(app, sheet)),
    ),
  );
}

/** After a deletion and a sync. @param {App["device"]} device */
async function whatIsLeft({ database }) {
  if (!database.isLasting) return "The games of this visit are deleted.";
  if (HAS_SERVER && (await database.read(unsent)).deletion) {
    return "Your games are deleted here. The server’s copy goes when this page next reaches it.";
  }
  return (await database.read(holdsGames))
    ? "Your games are deleted, except those that had not reached this device. They are here now."
    : "Everything is deleted.";
}
