/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */
import { tr } from "../base/language.js";
import { entry, gallery, pair, panel, section, tile } from "../shell/parts.js";

const YOURS = ["statistics", "history", "data", "settings"];
const THIS_GAME = ["back", "restart", "share", "can-win", "show-me", "review"];
const MORE = ["help", "keys", "backup", "feedback", "install"];

/** @param {App} app @param {Sheet} sheet */
export function showMenu(app, sheet) {
  const closing = (/** @type {() => unknown} */ task) => () => {
    sheet.close();
    task();
  };

  /** @param {string[]} names */
  const offered = (names) =>
    names.filter(app.isOffered).map((name) => {
      const { label, detail, symbol } = app.commands[name];
      return { lead: symbol, title: label, detail, click: closing(() => app.run(name)) };
    });

  sheet.dialog.classList.add("menu");
  sheet.show(
    pair(
      [section(tr("This game"), panel(...offered(THIS_GAME).map(entry)))],
      [gallery(...offered(YOURS).map(tile)), panel(...offered(MORE).map(entry))],
    ),
  );
}
