/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */

import { h } from "../base/dom.js";
import { settings } from "../model/settings.js";
import { shown } from "../table/stage.js";

/** @param {App} app @param {Sheet} sheet */
export function showKeys(app, sheet) {
  const singleKeys = [
    ...shown.keyHelp,
    ["W", "Play the top card of the waste"],
    ...Object.entries(app.commands).flatMap(([name, { key, label }]) =>
      key && app.isOffered(name) ? [[key.toUpperCase(), label]] : [],
    ),
  ];
  const rows = [
    ["Tab, arrows", "Go from pile to pile"],
    ["Enter, space", "Play from that pile, or draw"],
    ["Ctrl+Z", "Undo"],
    ["Ctrl+Y", "Redo"],
    ["Right click", app.commands["send-home"].label],
    ...(settings.shortcuts ? singleKeys : []),
  ].flatMap(([keys, action]) => [h("dt", {}, h("kbd", {}, keys)), h("dd", {}, action)]);
  const aside = settings.shortcuts
    ? "With a screen reader, single keys work in its focus mode."
    : "Single keys are switched off in Settings.";
  sheet.show(h("dl", { class: "keys" }, ...rows), h("p", { class: "aside" }, aside));
}
