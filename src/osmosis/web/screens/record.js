/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */

import { h } from "../base/dom.js";
import { tr, trc } from "../base/language.js";
import { button, buttons, field, form } from "../shell/parts.js";
import { copy, download, fileButton } from "./files.js";

/** The record of the game on the table, and the way to open another. @param {App} app @param {Sheet} sheet */
export async function recordsPart(app, sheet) {
  const { game, walk } = app.session;
  const own = await recordOf(app, sheet, game, Boolean(walk?.as_decided));
  const pasted = h("textarea", { rows: 4, required: true, spellcheck: "false" });
  const open = (/** @type {string | Promise<string>} */ record) =>
    sheet.leaveFor(async () => app.navigation.openRecord(await record));
  const opener = form(
    trc("button", "Open"),
    () => open(pasted.value),
    field(tr("Or paste a record, to review it or play on"), pasted),
  );
  opener.lastElementChild?.prepend(fileButton(tr("Open a file…"), open));
  return [...own, opener];
}

/** @param {App} app @param {Sheet} sheet @param {{id: string, rules: string, deal: string | null}} game @param {boolean} asDecided */
export async function recordOf({ backend }, sheet, { id, rules, deal }, asDecided) {
  const { record } = await backend.call("record", { id, as_decided: asDecided });
  const area = h("textarea", { rows: 6, readonly: true }, record);
  return [
    field(tr("This game’s rules, deal and moves"), area),
    buttons(
      button(trc("button", "Download"), () => download(`${rules}-${deal ?? "deck"}.txt`, record)),
      button(tr("Copy record"), () => copy(area, sheet)),
    ),
  ];
}
