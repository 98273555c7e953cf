// The parts of the data layer, put together.
import { randomHex } from "../base/random.js";
import { HAS_SERVER, ROOT, STORAGE_NAME } from "../base/site.js";
import { Backend } from "./backend.js";
import { Database } from "./database.js";
import { mayDownload, Offline } from "./offline.js";
import { Runner } from "./runner.js";
import { Schedule } from "./schedule.js";
import { Server } from "./server.js";
import { deleteAll, rowOf } from "./store.js";
import { Sync } from "./sync.js";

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

/** Such as "Safari on iPhone". */
function deviceName() {
  const [browser = "A browser", system] = [BROWSERS, SYSTEMS].map(
    (names) => Object.entries(names).find(([, sign]) => sign.test(navigator.userAgent))?.[0],
  );
  return system ? `${browser} on ${system}` : browser;
}

export class Device {
  database = new Database(STORAGE_NAME);
  server = new Server(ROOT);
  runner = new Runner(HAS_SERVER ? this.server : undefined, mayDownload);
  backend = new Backend(this.database, this.runner);
  offline = new Offline(this.runner.python);
  sync = new Sync(this.database, this.server, deviceName());
  schedule = new Schedule(
    async () => HAS_SERVER && this.backend.ready().then(() => this.sync.run()),
    () => this.sync.devices > 1 || performance.now() < this.#invitedUntil,
  );
  #invitedUntil = 0;

  constructor() {
    this.backend.saved.on((rows) => {
      this.sync.noteSaved(rows);
      this.schedule.afterChange();
    });
    addEventListener("pagehide", () => {
      this.database.closeUntil(new Promise((back) => addEventListener("pageshow", back)));
    });
  }

  /** @returns {Promise<import("../model/replies.js").Invitation>} */
  async invite() {
    const invitation = await this.askBetweenSyncs("POST invitations");
    this.#invitedUntil = performance.now() + invitation.minutes * 60_000;
    this.schedule.now(); // From here on it polls, to hear of the device that joins.
    return invitation;
  }

  /** For what changes the player's devices, and so needs all their games on the server. @param {string} route @param {object} [body] */
  async askBetweenSyncs(route, body) {
    await this.sync.run();
    const answer = await this.sync.ask(route, body);
    await this.schedule.now();
    return answer;
  }

  /** @param {{message: string, contact?: string}} words @param {string} game @returns {Promise<boolean>} Whether it has been sent yet. */
  async sendFeedback(words, game) {
    const id = randomHex(16);
    await this.database.write(async (tx) => {
      const document = (await rowOf(tx, game))?.document;
      await tx.objectStore("outbox").put({ id, kind: "feedback", ...words, document });
    });
    return this.#isSentSoon(id);
  }

  /** @returns {Promise<boolean>} Whether the server has heard yet. */
  async deleteAll() {
    const id = await this.database.write(deleteAll);
    return !HAS_SERVER || this.#isSentSoon(id);
  }

  /** @param {string} id Of an entry in the outbox. */
  async #isSentSoon(id) {
    await Promise.race([this.schedule.now(), new Promise((late) => setTimeout(late, 3000))]);
    return !(await this.database.read((tx) => tx.objectStore("outbox").getKey(id)));
  }
}
