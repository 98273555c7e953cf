/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "./sheet.js" */
import { commands, isOffered, run, switchGame } from "../commands.js";
import { byId, h } from "../dom.js";
import { canInstall, install } from "../install.js";
import { button } from "./parts.js";

const GROUPS = {
  "This game": ["back", "restart", "can-win", "show-me", "review", "share", "record"],
  You: ["daily", "statistics", "history", "data"],
  "The table": ["help", "settings", "keys", "feedback"],
};

/** @param {App} app @param {Sheet} sheet */
export function show(app, sheet) {
  const closing = (/** @type {() => unknown} */ task) => () => {
    sheet.close();
    task();
  };

  /** @param {string} name */
  function item(name) {
    const { label, detail } = commands[name];
    const click = closing(() => run(app, name));
    return h("button", { class: "item", click }, label, detail && h("small", {}, ` ${detail}`));
  }

  const games = [...byId("games").querySelectorAll("button")].map((original) => {
    const tab = button(
      original.textContent,
      closing(() => switchGame(app, original)),
    );
    tab.ariaCurrent = original.ariaCurrent;
    return tab;
  });
  const groups = Object.entries(GROUPS).map(([title, names]) =>
    h("section", {}, h("h3", {}, title), ...names.filter((name) => isOffered(app, name)).map(item)),
  );
  if (canInstall()) {
    groups
      .at(-1)
      ?.append(h("button", { class: "item", click: closing(install) }, "Install as an app"));
  }
  const tabs = h("div", { class: "tabs", role: "group", "aria-label": "Games" }, ...games);
  sheet.dialog.classList.add("menu");
  sheet.show(tabs, h("div", { class: "groups" }, ...groups));
}
