// The line in Settings that says whether this device can play with no signal.
/** @import {Device} from "../data/device.js" */

import { h, setText } from "../base/dom.js";
import { tr, trc } from "../base/language.js";
import { DOWNLOAD_BYTES } from "../data/python.js";
import { choose } from "../model/settings.js";
import { button, buttons } from "../shell/parts.js";

const STATES = {
  waiting: tr("To play offline, this device needs a download of {size} MB.", {
    size: Math.ceil(DOWNLOAD_BYTES / 1e6),
  }),
  preparing: tr("This device is getting ready to play offline…"),
  ready: tr("This device is ready to play offline."),
  failed: tr(
    "This device is not ready to play offline. The game could not be downloaded or started.",
  ),
};

/** @param {Device} device @param {AbortSignal} until */
export function readiness({ database, offline }, until) {
  const words = h("p", { class: "aside", role: "status", id: "readiness" });
  const download = button(trc("button", "Download"), () => {
    choose({ offline: true });
    offline.prepare();
  });
  const obstacle =
    (!database.isLasting && tr("This browser blocks storage, so your games will not be kept.")) ||
    (!isSecureContext &&
      tr("This device needs a connection. Offline play needs an address that begins with https."));

  function draw() {
    download.hidden = Boolean(obstacle) || !["waiting", "failed"].includes(offline.state);
    setText(words, obstacle || STATES[offline.state]);
  }

  offline.changed.on(draw, until);
  draw();
  return buttons(words, download);
}
