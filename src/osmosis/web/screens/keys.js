/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */

import { h } from "../base/dom.js";
import { tr, trc } from "../base/language.js";
import { settings } from "../model/settings.js";
import { shown } from "../table/stage.js";

/** @param {App} app @param {Sheet} sheet */
export function showKeys(app, sheet) {
  const singleKeys = [
    ...shown.keyHelp,
    ["W", tr("Play the top card of the waste")],
    ...Object.entries(app.commands).flatMap(([name, { key, label }]) =>
      key && app.isOffered(name) ? [[key.toUpperCase(), label]] : [],
    ),
  ];
  const rows = [
    [trc("keys on a keyboard", "Tab, arrows"), tr("Go from pile to pile")],
    [trc("keys on a keyboard", "Enter, space"), tr("Play from that pile, or draw")],
    [trc("keys on a keyboard", "Ctrl+Z"), app.commands.undo.label],
    [trc("keys on a keyboard", "Ctrl+Y"), app.commands.redo.label],
    [tr("Right click"), app.commands["send-home"].label],
    ...(settings.shortcuts ? singleKeys : []),
  ].flatMap(([keys, action]) => [h("dt", {}, h("kbd", {}, keys)), h("dd", {}, action)]);
  const aside = settings.shortcuts
    ? tr("With a screen reader, single keys work in its focus mode.")
    : tr("Single keys are switched off in Settings.");
  sheet.show(h("dl", { class: "keys" }, ...rows), h("p", { class: "aside" }, aside));
}
