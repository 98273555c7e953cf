// Getting ready to play with no network: Python has started, and the service worker has every file.
/** @import {Python} from "./python.js" */
import { readLocal, writeLocal } from "../base/local.js";
import { Signal } from "../base/signal.js";
import { FOLDER, HAS_SERVER, ROOT } from "../base/site.js";
import { settings } from "../model/settings.js";

/** Whether this site's own service worker runs the page, and not that of a copy above it. */
export const isCached = () =>
  Boolean(navigator.serviceWorker?.controller?.scriptURL.startsWith(`${ROOT}service-worker`));

/** The service worker's script. Each language has its own, which stores only its files. */
export const SCRIPT = new URL(`service-worker${FOLDER && `-${FOLDER.slice(0, -1)}`}.js`, ROOT);

/** Under Save-Data, Python is downloaded only once the player asks for it. */
export const mayDownload = () =>
  !HAS_SERVER || settings.offline || isCached() || !Reflect.get(navigator, "connection")?.saveData;

export class Offline {
  /** @type {"waiting" | "preparing" | "ready" | "failed"} */
  state = "waiting";
  changed = new Signal();
  #python;

  /** @param {Python} python */
  constructor(python) {
    this.#python = python;
  }

  /** Starting Python crashes some browsers. After a crash, the server answers for the rest of the day. */
  prepareIfSafe() {
    const hasCrashed = readLocal("starting") === new Date().toDateString();
    if (mayDownload() && !hasCrashed) this.prepare();
  }

  async prepare() {
    if (this.state === "preparing" || this.state === "ready") return;
    this.#set("preparing");
    try {
      await this.#startPython();
      await install();
      this.#set("ready");
      navigator.serviceWorker.controller?.postMessage(import.meta.url); // so that it can tidy up
    } catch {
      this.#set("failed");
    }
  }

  async #startPython() {
    const survived = () => writeLocal("starting");
    writeLocal("starting", new Date().toDateString());
    addEventListener("pagehide", survived);
    await this.#python.start().finally(survived);
  }

  /** @param {Offline["state"]} state */
  #set(state) {
    this.state = state;
    this.changed.emit();
  }
}

/** Resolves once the newest release that can be had is in the cache. */
export async function install() {
  const isOurs = navigator.serviceWorker.controller?.scriptURL === SCRIPT.href;
  const found = isOurs ? await navigator.serviceWorker.getRegistration() : undefined;
  const registration = found ?? (await navigator.serviceWorker.register(SCRIPT));
  await found?.update().catch(() => {});
  const worker = registration.installing ?? registration.waiting;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  if (!registration.active) throw new Error("The files could not be stored");
}
