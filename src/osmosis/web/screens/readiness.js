// The line in Settings that says whether this device can play with no signal.
/** @import {Device} from "../device/device.js" */

import { h } from "../base/dom.js";
import { RUNTIME } from "../device/files.js";
import { wantsRuntime } from "../device/start.js";
import { choose } from "../model/settings.js";
import { counted } from "../model/words.js";
import { button, buttons } from "../shell/parts.js";

/** @param {Promise<Device | undefined>} opening @param {AbortSignal} until */
export async function readiness(opening, until) {
  const device = await opening;
  const words = h("p", { class: "aside", role: "status", id: "readiness" });
  const fetchIt = button("Download", () => choose({ offline: true }));

  async function draw() {
    const [text, canFetch] = stateOf(device);
    fetchIt.hidden = !canFetch;
    const more = (await device?.storage.read(unsent).catch(() => "")) ?? "";
    if (words.textContent !== text + more) words.textContent = text + more;
  }

  device?.changed.on(draw, until);
  await draw();
  return buttons(words, fetchIt);
}

/** @param {Device} [device] @returns {[string, boolean?]} */
function stateOf(device) {
  const needsServer = "This device needs the server to play";
  if (!RUNTIME.length) return [`${needsServer}: Osmosis was installed there without npm.`];
  if (!isSecureContext) return [`${needsServer}: browsers allow more only over HTTPS.`];
  if (!device || device.hasFailed || !("WebAssembly" in window)) {
    return [`${needsServer}: its storage is blocked or full, or the game could not start on it.`];
  }
  if (device.isWhole) return ["This device is ready to play offline."];
  if (device.downloadFailed)
    return ["This device is not ready to play offline: a download failed.", true];
  if (wantsRuntime()) return ["This device is getting ready to play offline…"];
  return ["To play offline, this device needs a download of 5 MB.", true];
}

/** @param {import("../device/storage.js").Shelf} shelf */
async function unsent(shelf) {
  const [waiting, refused] = [await shelf.all("toSend", "changed"), await shelf.all("refusal")];
  const why =
    refused.length &&
    ` The server has refused ${counted(refused.length, "game")}: ${refused[0].refusal}.`;
  return `${waiting.length ? ` ${counted(waiting.length, "game")} here will be sent on.` : ""}${why || ""}`;
}
