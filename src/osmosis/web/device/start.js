// Sets the device to work once a game is on the table: syncing, downloading, and saying how it is.
/** @import {App} from "../model/types.js" */
/** @import {Device} from "./device.js" */
import { byId } from "../base/dom.js";
import { hasStatus } from "../model/requests.js";
import { settings, settingsChanged } from "../model/settings.js";
import { showMessage } from "../shell/message-bar.js";
import { holdOwnFiles, isWhole, keepFiles } from "./files.js";
import { keepWaitingMoves } from "./waiting.js";

/** @param {App} app @param {Device} device */
export async function startDevice(app, device) {
  const { session } = app;
  let wasOffline = device.isOffline;
  const draw = () => {
    byId("offline").hidden = !device.isOffline;
    if (wasOffline && !device.isOffline) download(device);
    wasOffline = device.isOffline;
  };
  draw();
  device.changed.on(draw);
  device.sync.received.on((news) => device.isRearranging || catchUp(app, news));
  settingsChanged.on(({ offline }) => offline && download(device));
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) device.sync.sendLatest();
    device.schedule.now();
  });
  addEventListener("online", () => device.schedule.now());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload()); // its storage is closed
  holdOwnFiles();

  await keepWaitingMoves(session, device.storage);
  await device.schedule.now();
  await session.refresh().catch(() => {}); // which keeps the game that came before the device did
  await download(device);
}

/** Under Save-Data, megabytes wait until the player asks for them. */
export function wantsRuntime() {
  const savesData = /** @type {any} */ (navigator).connection?.saveData;
  return "WebAssembly" in window && (settings.offline || !savesData);
}

/** @param {Device} device */
async function download(device) {
  try {
    device.downloadFailed = false;
    await navigator.serviceWorker.register("/service-worker.js");
    await navigator.serviceWorker.ready;
    await keepFiles(wantsRuntime());
    device.isWhole = await isWhole();
  } catch {
    device.downloadFailed = true; // it is tried again when the server is back, and at the next visit
  }
  device.changed.emit();
}

/** @param {App} app @param {{branches: number, wasDeleted: boolean}} news */
async function catchUp({ session, navigation }, { branches, wasDeleted }) {
  try {
    await session.refresh();
  } catch (error) {
    if (!hasStatus(error, 404)) return;
    await navigation.startOver().catch(() => {});
    if (wasDeleted) showMessage("Your games were deleted, in another tab or on another device.");
    return;
  }
  if (branches) {
    showMessage(
      "Two devices played on in one game. The later moves stand, and History has the others.",
    );
  }
}
