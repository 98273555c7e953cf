// The line in Settings that says whether this device can play with no signal.
/** @import {Transaction} from "../data/database.js" */
/** @import {Device} from "../data/device.js" */

import { h, setText } from "../base/dom.js";
import { DOWNLOAD_BYTES } from "../data/python.js";
import { waiting } from "../data/store.js";
import { choose } from "../model/settings.js";
import { counted } from "../model/words.js";
import { button, buttons } from "../shell/parts.js";

const STATES = {
  waiting: `To play offline, this device needs a download of ${Math.ceil(DOWNLOAD_BYTES / 1e6)} MB.`,
  preparing: "This device is getting ready to play offline…",
  ready: "This device is ready to play offline.",
  failed: "This device is not ready to play offline. The game could not be downloaded or started.",
};

/** @param {Device} device @param {AbortSignal} until */
export async function readiness({ database, offline, server }, until) {
  const words = h("p", { class: "aside", role: "status", id: "readiness" });
  const download = button("Download", () => {
    choose({ offline: true });
    offline.prepare();
  });
  const obstacle =
    (!database.isLasting && "This browser blocks storage, so your games will not be kept.") ||
    (!isSecureContext &&
      "This device needs a connection. Offline play needs an address that begins with https.");

  async function draw() {
    download.hidden = Boolean(obstacle) || !["waiting", "failed"].includes(offline.state);
    const more = await database.read((tx) => unsent(tx, server.isAway)).catch(() => "");
    setText(words, (obstacle || STATES[offline.state]) + more);
  }

  for (const { changed } of [offline, server]) changed.on(draw, until);
  await draw();
  return buttons(words, download);
}

/** @param {Transaction} tx @param {boolean} isAway */
async function unsent(tx, isAway) {
  const refused = await waiting(tx, "refused");
  if (refused.length) {
    return ` The server has refused ${counted(refused.length, "game")}: ${refused[0].reason}.`;
  }
  const isWaiting = isAway && (await waiting(tx, "game", 1)).length;
  return isWaiting ? " Your latest games will be sent when the server is back." : "";
}
