import { resume } from "../desk.js";
import { note } from "../dock/dock.js";
import { h } from "../dom.js";
import { call } from "../model/api.js";
import { game, settled } from "../model/session.js";
import { counted } from "../model/words.js";
import { download, fileButton } from "./files.js";
import { button, buttons, closeSheet, openSheet, reply } from "./sheet.js";

export function show() {
  openSheet(
    "Your data",
    h(
      "p",
      {},
      "There is no account: a cookie in this browser stands for you. To keep a copy of your games, or to take them to another device, export them here and import them there.",
    ),
    buttons(fileButton("Import…", importGames), button("Export", exportGames, "primary")),
    h("h3", {}, "Start afresh"),
    h("p", {}, "Remove every game of yours, and so your statistics, from this server."),
    buttons(button("Delete all my games…", confirmDeletion, "danger")),
  );
}

async function exportGames() {
  await settled();
  download("osmosis-export.json", JSON.stringify(await call("GET", "/export")));
}

/** @param {string} text */
async function importGames(text) {
  reply("Replaying the games…");
  // With no time limit: a long record takes minutes.
  const { added, known } = await call("POST", "/import", new Blob([text]), { signal: null });
  // An imported game in progress may have taken the place of the one on the table.
  if (game.kind === "regular") await resume({ rules: game.rules });
  reply(`Imported ${counted(added, "game")}${known ? `; ${known} already here` : ""}.`);
}

function confirmDeletion() {
  openSheet(
    "Delete all your games?",
    h("p", {}, "Your games, history and statistics go for good. This cannot be undone."),
    buttons(button("Keep them", show), button("Delete everything", deleteAll, "danger")),
  );
}

async function deleteAll() {
  await settled();
  await call("DELETE", "/player");
  await resume({});
  closeSheet();
  note("Everything is deleted.");
}
