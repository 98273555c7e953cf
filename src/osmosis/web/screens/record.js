import { fetchAndSeat } from "../desk.js";
import { h } from "../dom.js";
import { call } from "../model/api.js";
import { game, settled } from "../model/session.js";
import { copy, download, fileButton } from "./files.js";
import { button, buttons, field, form, openSheet, thenClose } from "./sheet.js";

export async function show() {
  await settled();
  const { record } = await call("GET", `/games/${game.id}/record`);
  const own = h("textarea", { rows: 5, readonly: true }, record);
  const pasted = h("textarea", { rows: 4, required: true, spellcheck: "false" });
  const open = (/** @type {string} */ record) =>
    thenClose(() => fetchAndSeat("/records", { record }))();
  const opener = form(
    "Open",
    () => open(pasted.value),
    field("Or paste a record, to review it or play on", pasted),
  );
  opener.lastElementChild?.prepend(fileButton("Open a file…", open));
  openSheet(
    "Game record",
    field("This game’s rules, deal and moves", own),
    buttons(
      button("Download", () => download(`${game.rules}-${game.deal ?? "deck"}.txt`, record)),
      button("Copy", () => copy(own)),
    ),
    opener,
  );
}
