/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */
import { h } from "../base/dom.js";
import { canInstall, install } from "../shell/install.js";

const GROUPS = {
  "This game": ["back", "restart", "can-win", "show-me", "review", "share"],
  You: ["learn", "daily", "statistics", "history", "data", "backup"],
  "The table": ["help", "settings", "keys", "feedback"],
};

/** @param {App} app @param {Sheet} sheet */
export function showMenu(app, sheet) {
  const closing = (/** @type {() => unknown} */ task) => () => {
    sheet.close();
    task();
  };

  /** @param {string} name */
  function item(name) {
    const { label, detail } = app.commands[name];
    const click = closing(() => app.run(name));
    return h("button", { class: "item", click }, label, detail && h("small", {}, ` ${detail}`));
  }

  const groups = Object.entries(GROUPS).map(([title, names]) =>
    h("section", {}, h("h3", {}, title), ...names.filter((name) => app.isOffered(name)).map(item)),
  );
  if (canInstall()) {
    groups
      .at(-1)
      ?.append(h("button", { class: "item", click: closing(install) }, "Install as an app"));
  }
  sheet.dialog.classList.add("menu");
  sheet.show(h("div", { class: "groups" }, ...groups));
}
