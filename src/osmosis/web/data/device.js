// The parts of the data layer, put together.
/** @import {Invitation} from "../model/replies.js" */
/** @import {News} from "./sync.js" */

import { tr } from "../base/language.js";
import { readLocal, writeLocal } from "../base/local.js";
import { randomHex } from "../base/random.js";
import { Signal } from "../base/signal.js";
import { HAS_SERVER, ROOT, STORAGE_NAME } from "../base/site.js";
import { RequestError } from "../model/requests.js";
import { Backend } from "./backend.js";
import { Database } from "./database.js";
import { deleteAll } from "./deletion.js";
import { mayDownload, Offline } from "./offline.js";
import { Runner } from "./runner.js";
import { Schedule } from "./schedule.js";
import { Server } from "./server.js";
import { deletedIn, rowOf } from "./store.js";
import { Sync } from "./sync.js";

const FEEDBACK_WAIT_MS = 3000;

const BROWSERS = {
  Edge: /Edg/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Mac/,
  Chromebook: /CrOS/,
  Linux: /Linux/,
};

/** Such as "Safari/iPhone". The server stores this, and words it in each reader's language. */
function deviceName() {
  return [BROWSERS, SYSTEMS]
    .map((names) => Object.entries(names).find(([, sign]) => sign.test(navigator.userAgent))?.[0])
    .join("/");
}

export class Device {
  database = new Database(STORAGE_NAME);
  server = new Server(ROOT);
  runner = new Runner(HAS_SERVER ? this.server : undefined, mayDownload);
  backend = new Backend(this.database, this.runner);
  offline = new Offline(this.runner.python);
  sync = new Sync(this.database, this.server, deviceName());
  schedule = new Schedule(
    () => this.#syncNow(),
    () => this.sync.devices > 1 || this.sync.isWaiting || performance.now() < this.#invitedUntil,
  );
  /** Games were deleted, or were changed by a sync, in this tab or another. @type {Signal<News>} */
  news = new Signal();
  /** All games have arrived after a join. It gives the id of the one to open. @type {Signal<string | undefined>} */
  joined = new Signal();
  /** The player has chosen on this device to join, to leave or to remove another. */
  regrouped = new Signal();
  #tabs = new BroadcastChannel(STORAGE_NAME);
  #invitedUntil = 0;

  constructor() {
    this.backend.saved.on((rows) => {
      this.sync.noteSaved(rows);
      this.schedule.afterChange();
      const deleted = deletedIn(rows);
      if (deleted.length) this.#tellAllTabs({ branches: 0, deleted, isOwn: true });
    });
    this.sync.received.on((news) => this.#tellAllTabs(news));
    this.news.on(({ isAll }) => isAll && this.sync.forgetSaved());
    this.#tabs.onmessage = ({ data }) => this.news.emit({ ...data, isOwn: false });
    addEventListener("pagehide", () => {
      this.database.closeUntil(new Promise((back) => addEventListener("pageshow", back)));
    });
  }

  /** @param {string} game The one for the other device to open. @returns {Promise<Invitation>} */
  async invite(game) {
    const invitation = await this.#askInStep("POST invitations", { game });
    this.#invitedUntil = performance.now() + invitation.minutes * 60_000;
    this.schedule.now(); // From here on it polls, to hear of the device that joins.
    return invitation;
  }

  /** @param {{code: string, game?: string}} invitation @returns {Promise<boolean>} Whether the games have arrived yet. */
  async join({ code, game }) {
    await this.#askInStep("POST join", { code });
    writeLocal("joining", { game });
    return this.#regroup();
  }

  async leave() {
    await this.#askInStep("POST leave");
    await this.#regroup();
  }

  /** @param {string} id Of another device. */
  async remove(id) {
    await this.#askInStep(`DELETE devices/${id}`);
    await this.#regroup();
  }

  /**
   * @param {{message: string, contact?: string}} words @param {string} game
   * @returns {Promise<import("./outbox.js").Entry | undefined>} What is left of it in the outbox, if it is not sent yet.
   */
  async sendFeedback(words, game) {
    const id = randomHex(16);
    await this.database.write(async (tx) => {
      const document = (await rowOf(tx, game))?.document;
      await tx.objectStore("outbox").put({ id, kind: "feedback", ...words, document });
    });
    const late = new Promise((wake) => setTimeout(wake, FEEDBACK_WAIT_MS));
    await Promise.race([this.schedule.now(), late]);
    return this.database.write(async (tx) => {
      const left = await tx.objectStore("outbox").get(id);
      if (left?.kind === "refused") await tx.objectStore("outbox").delete(id); // The form keeps it.
      return left;
    });
  }

  /** Deletes all on this device. The next sync does the rest. */
  async deleteAll() {
    await this.backend.ready();
    await deleteAll(this.database, async (entries) => HAS_SERVER && this.sync.sendAtOnce(entries));
    this.#tellAllTabs({ branches: 0, deleted: [], isAll: true, isOwn: true });
  }

  async #syncNow() {
    if (!HAS_SERVER) return;
    await this.backend.ready();
    const isJoining = readLocal("joining"); // A sync that began before the join does not finish it.
    await this.sync.run();
    const joining = isJoining && readLocal("joining");
    if (!joining) return;
    writeLocal("joining");
    this.joined.emit(joining.game);
  }

  /**
   * Syncs, and then sends a request that changes the player's devices.
   * @param {string} route @param {object} [body]
   */
  async #askInStep(route, body) {
    if (!this.database.isLasting) {
      throw new RequestError(
        409,
        tr(
          "This browser blocks storage, so it cannot share your games: allow storage, or use another browser",
        ),
      );
    }
    await this.#syncNow();
    return this.sync.ask(route, body);
  }

  async #regroup() {
    const isInStep = await this.schedule.now();
    this.regrouped.emit();
    return isInStep;
  }

  /** @param {News} news */
  #tellAllTabs(news) {
    this.#tabs.postMessage(news);
    this.news.emit(news);
  }
}
