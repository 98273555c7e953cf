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
        sheet.say(`Importing… ${Math.floor(share * 100)}%`);
      const imported = await importGames(backend, await text, tell);
      // An imported game may now be the one for this slot. Play that went on meanwhile stays.
      await (sheet.dialog.open ? navigation.startOver() : session.refresh()).catch(() => {});
      sheet.say(inWords(imported));
    });

  const save = () => sheet.attempt(() => backUp(app));
  const backup = feature(
    { title: "A backup in a file", detail: safety(app, sheet) },
    button("Export", save, HAS_SERVER ? "" : "primary", "download"),
    fileButton("Import…", restore),
    otherGamesButton(app),
  );
  const remove = button(
    "Delete all my games…",
    () => confirmDeletion(app, sheet),
    "danger",
    "delete",
  );
  sheet.title = "Your data";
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
      h("p", {}, `No new game could be dealt. ${whyNoDeal}`),
      buttons(button("OK", () => sheet.close(), "primary")),
    );
  }
  sheet.title = "Delete all your games?";
  sheet.show(
    h("p", {}, "These go for good. It cannot be undone."),
    panel(
      entry({
        lead: "cards",
        title: "Your games, statistics and progress in Learn",
        detail:
          HAS_SERVER &&
          "On the server and your other devices too. A game that has not reached this device yet is kept.",
      }),
      entry({ lead: "friends", title: "Friends’ results, and your name" }),
      HAS_SERVER && entry({ lead: "message", title: "The feedback that you have sent" }),
    ),
    buttons(
      button("Delete everything", () => sheet.attempt(deleteAll), "danger"),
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
