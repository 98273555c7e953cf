// Text on its way to and from the clipboard and the player's files.
/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */

import { h } from "../base/dom.js";
import { tr } from "../base/language.js";
import { exportGames } from "../data/transfer.js";
import { RequestError } from "../model/requests.js";
import { button } from "../shell/parts.js";

/** Copies what a field holds, or a longer text that ends in it. @param {HTMLTextAreaElement | HTMLInputElement} area @param {Sheet} sheet */
export async function copy(area, sheet, text = area.value) {
  try {
    await navigator.clipboard.writeText(text);
    sheet.say(tr("Copied."));
  } catch {
    // Browsers offer the clipboard only under HTTPS or on this machine.
    area.select();
    sheet.say(tr("The text is selected: copy it from there."));
  }
}

/** @param {string} name @param {string | Blob} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {App} app */
export async function backUp({ session, device }) {
  await session.idle();
  download("osmosis-export.json", await exportGames(device.database));
}

/** @param {string} label @param {(text: Promise<string>) => unknown} use */
export function fileButton(label, use) {
  const input = h("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) use(textOf(file));
    input.value = "";
  });
  return h(
    "span",
    {},
    button(label, () => input.click(), "", "upload"),
    input,
  );
}

/** What is not valid Unicode is taken for the encoding of older Windows programs. @param {File} file */
async function textOf(file) {
  const text = await read(file, "utf-8");
  return text.includes("\ufffd") ? read(file, "windows-1252") : text;
}

/** Unlike `file.text()`, a FileReader heeds the mark of a file saved as UTF-16. @param {File} file @param {string} encoding @returns {Promise<string>} */
function read(file, encoding) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new RequestError(400, tr("The file cannot be read")));
    reader.readAsText(file, encoding);
  });
}
