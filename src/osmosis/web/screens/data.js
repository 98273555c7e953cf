/** @import {Imported} from "../model/replies.js" */
/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */
import { h } from "../base/dom.js";
import { HAS_SERVER } from "../base/site.js";
import { exportGames, importGames } from "../data/transfer.js";
import { counted } from "../model/words.js";
import { showMessage } from "../shell/message-bar.js";
import { button, buttons } from "../shell/parts.js";
import { devicesPart } from "./devices.js";
import { download, fileButton } from "./files.js";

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
    h(
      "p",
      {},
      `There is no account. Your games are kept in this browser${HAS_SERVER ? ", and the server has a copy" : " alone, so save a backup now and then"}.`,
    ),
    ...(HAS_SERVER ? devicesPart(app, sheet) : []),
    h("h3", {}, "A copy in a file"),
    buttons(
      fileButton("Import…", restore),
      button("Export", () => sheet.attempt("The export", () => backUp(app))),
    ),
    h("h3", {}, "Start afresh"),
    h(
      "p",
      {},
      `Remove your games and statistics${HAS_SERVER ? ", and the feedback that you have sent" : ""}.`,
    ),
    buttons(button("Delete all my games…", () => confirmDeletion(app, sheet), "danger")),
  );
}

/** @param {App} app */
export async function backUp({ session, device }) {
  await session.idle();
  download("osmosis-export.json", await exportGames(device.database));
}

/** @param {Imported} imported */
function inWords({ added, known, branches, solved }) {
  const learnt = solved ? ", and your progress in Learn" : "";
  const games = `Imported ${counted(added, "game")}${learnt}${known ? `; ${known} already here, now up to date` : ""}.`;
  if (!branches) return games;
  return `${games} Where the two copies of a game differed, the better line was taken. The others are in History, as ${counted(branches, "practice game")}.`;
}

/** @param {App} app @param {Sheet} sheet */
function confirmDeletion(app, sheet) {
  async function deleteAll() {
    await app.session.idle();
    const isComplete = await app.device.deleteAll();
    await app.navigation.startOver().catch(() => {});
    sheet.close();
    showMessage(
      isComplete
        ? "Everything is deleted."
        : "Your games are deleted here. The server’s copy goes as soon as it can be reached.",
    );
  }
  sheet.title = "Delete all your games?";
  sheet.show(
    h("p", {}, "Your games, statistics and progress in Learn go for good. This cannot be undone."),
    HAS_SERVER &&
      h(
        "p",
        {},
        "They go from the server and from your other devices too, and so does your feedback. A game that has not reached this device yet is kept.",
      ),
    buttons(
      button("Delete everything", () => sheet.attempt("The deletion", deleteAll), "danger"),
      button("Keep them", () => showData(app, sheet)),
    ),
  );
}
