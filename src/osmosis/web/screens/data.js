/** @import {Imported} from "../model/replies.js" */
/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */
import { h } from "../base/dom.js";
import { counted } from "../model/words.js";
import { showMessage } from "../shell/message-bar.js";
import { button, buttons } from "../shell/parts.js";
import { devicesPart } from "./devices.js";
import { download, fileButton } from "./files.js";

/** @param {App} app @param {Sheet} sheet */
export function showData(app, sheet) {
  const { backend, session, navigation } = app;

  const exportGames = () =>
    sheet.attempt("The export", async () => {
      await session.idle();
      download("osmosis-export.json", JSON.stringify(await backend.exportGames()));
    });

  const importGames = (/** @type {Promise<string>} */ text) =>
    sheet.attempt("The import", async () => {
      const imported = await backend.importGames(await text);
      // An imported game may now be the one for this place. Play that went on meanwhile stays.
      await (sheet.dialog.open ? navigation.startOver() : session.refresh()).catch(() => {});
      sheet.say(inWords(imported));
    });

  sheet.title = "Your data";
  sheet.show(
    h("p", {}, "There is no account: a cookie in this browser stands for you."),
    ...devicesPart(app),
    h("h3", {}, "A copy in a file"),
    buttons(fileButton("Import…", importGames), button("Export", exportGames)),
    h("h3", {}, "Start afresh"),
    h("p", {}, "Remove your games and statistics, and the feedback that you have sent."),
    buttons(button("Delete all my games…", () => confirmDeletion(app, sheet), "danger")),
  );
}

/** @param {Imported} imported */
function inWords({ added, known, branches, solved }) {
  const learnt = solved ? ", and your progress in Learn" : "";
  const games = `Imported ${counted(added, "game")}${learnt}${known ? `; ${known} already here, now up to date` : ""}.`;
  if (!branches) return games;
  return `${games} Where the two copies of a game differed, the later moves were taken. The others are in History, as ${counted(branches, "practice game")}.`;
}

/** @param {App} app @param {Sheet} sheet */
function confirmDeletion(app, sheet) {
  async function deleteAll() {
    await app.session.idle();
    await app.backend.deleteGames();
    await app.navigation.startOver().catch(() => {});
    sheet.close();
    showMessage("Everything is deleted.");
  }
  sheet.title = "Delete all your games?";
  sheet.show(
    h(
      "p",
      {},
      "Your games, statistics and progress in Learn go for good, from every device that you have joined, and so does any feedback that you have sent. This cannot be undone.",
    ),
    buttons(
      button("Delete everything", () => sheet.attempt("The deletion", deleteAll), "danger"),
      button("Keep them", () => showData(app, sheet)),
    ),
  );
}
