import { commands, run } from "../commands.js";
import { switchTo } from "../desk.js";
import { byId, h } from "../dom.js";
import { game } from "../model/session.js";
import { button, closeSheet, openSheet, thenClose } from "./sheet.js";

const GROUPS = {
  "This game": ["back", "restart", "can-win", "show-me", "review", "share", "record"],
  You: ["daily", "statistics", "history", "data"],
  "The table": ["help", "settings", "keys", "feedback"],
};

export function show() {
  const games = [...byId("games").querySelectorAll("button")].map((original) => {
    const tab = button(
      original.textContent,
      thenClose(() => switchTo(original)),
    );
    tab.ariaCurrent = original.ariaCurrent;
    return tab;
  });
  const groups = Object.entries(GROUPS).map(([title, names]) =>
    h("section", {}, h("h3", {}, title), ...names.map(item)),
  );
  const tabs = h("div", { class: "tabs", role: "group", "aria-label": "Games" }, ...games);
  openSheet("Menu", tabs, h("div", { class: "groups" }, ...groups)).classList.add("menu");
}

/** @param {string} name */
function item(name) {
  const { label, detail, when } = commands[name];
  const click = () => {
    closeSheet();
    run(name);
  };
  if (when && !when(game)) return null;
  return h("button", { class: "item", click }, label, detail && h("small", {}, ` ${detail}`));
}
