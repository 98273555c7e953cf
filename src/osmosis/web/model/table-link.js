// The link to a table that someone has set up, and whether this tab should open with the editor.
import { FRONT, STORAGE_NAME } from "../base/site.js";

const OPEN = `${STORAGE_NAME}.setting-up`;

/** The text rests on its words, so the link leaves out signs that would need escaping. @param {string} rules @param {string} text */
export function linkToTable(rules, text) {
  const table = text.replace(/[:,()]/g, "").replaceAll("??", "xx");
  return `${FRONT}?${new URLSearchParams({ setup: rules, table })}`;
}

/** The table of a link anywhere in a text. @param {string} text */
export function tableIn(text) {
  const found = /\?setup=([\w-]+)&(?:amp;)?table=([\w+%]*)/.exec(text);
  if (!found) return undefined;
  return { rules: found[1], position: new URLSearchParams(`t=${found[2]}`).get("t") ?? "" };
}

/** The link that the page was opened with, until the editor has taken it. */
let arrivedBy = tableIn(location.href) && location.href;

export function takeLink() {
  const link = arrivedBy;
  arrivedBy = undefined;
  return link;
}

/** Whether the page was opened by such a link, or reloaded with the editor open. */
export function isSettingUp() {
  try {
    return Boolean(arrivedBy || sessionStorage.getItem(OPEN));
  } catch {
    return false; // The browser blocks storage.
  }
}

/** @param {boolean} isOpen */
export function noteSettingUp(isOpen) {
  try {
    if (isOpen) sessionStorage.setItem(OPEN, "1");
    else sessionStorage.removeItem(OPEN);
  } catch {
    // A reload then shows the game, and the draft is found under New game.
  }
}
