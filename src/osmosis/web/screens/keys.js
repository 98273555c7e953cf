import { commands } from "../commands.js";
import { h } from "../dom.js";
import { game } from "../model/session.js";
import { gameTable } from "../table/table.js";
import { openSheet } from "./sheet.js";

export function show() {
  const shortcuts = Object.values(commands).flatMap(({ key, label, when }) =>
    key && (when?.(game) ?? true) ? [[key.toUpperCase(), label]] : [],
  );
  const rows = [
    ["Tab, arrows", "Go from pile to pile"],
    ["Enter, space", "Play from that pile, or draw"],
    ...gameTable().keyHelp,
    ["W", "Play the top card of the waste"],
    ...shortcuts,
  ].flatMap(([keys, action]) => [h("dt", {}, h("kbd", {}, keys)), h("dd", {}, action)]);
  openSheet(
    "Keyboard shortcuts",
    h("dl", { class: "keys" }, ...rows),
    h("p", { class: "aside" }, "With a screen reader, single keys work in its focus mode."),
  );
}
