// Decides who answers each request. The server does at first, and each game that it gives is kept
// here. Once it is slow or away, Python on the device takes over for the rest of the visit.
/** @import {Request} from "../model/backend.js" */
/** @import {Feedback, KeptReply} from "../model/replies.js" */

import { Signal } from "../base/signal.js";
import { hasStatus, RequestError, sendToServer, unreachable } from "../model/requests.js";
import { isWhole } from "./files.js";
import { Python } from "./python.js";
import { Schedule } from "./schedule.js";
import { Storage } from "./storage.js";
import { adopt, Sync } from "./sync.js";

/** How long to wait for the server, in ms, where the device could answer instead. */
const PATIENCE = { savedTable: 250, move: 1000, other: 3000 };
/** So many moves in a row that take this long make the server slow. */
const SLOW = { moves: 2, ms: 80 };

const MOVE = /\/(moves|seek|finish|draw-on|send-home)$/;
const ADVICE = /\/(hint|solution|review)$/;
const ONLY_SERVER = /^(devices|invitations|join|leave)$/;

export class Device {
  /** Its state, as Settings and the toolbar show it, may have changed. */
  changed = new Signal();
  isOffline = false;
  /** Its storage or its Python has failed, so only the server answers. */
  hasFailed = false;
  /** Whether it holds all the files that it needs. */
  isWhole;
  /** Whether the last try to fetch them failed. */
  downloadFailed = false;
  /** Whether the player has asked for a wholesale change, and will be told how it ends. */
  isRearranging = false;
  storage;
  sync;
  schedule;
  /** @type {Python | undefined} */
  #player;
  /** A second Python for slow work, so that no move waits for a hint. @type {Python | undefined} */
  #thinker;
  #hasTakenOver = false;
  #slowMoves = 0;
  #invitedUntil = 0;

  static async open() {
    return new Device(...(await Promise.all([Storage.open(), isWhole()])));
  }

  /** @param {Storage} storage @param {boolean} isWhole */
  constructor(storage, isWhole) {
    this.storage = storage;
    this.isWhole = isWhole;
    this.sync = new Sync(storage, (request) => this.#askServer(request));
    this.schedule = new Schedule(
      () => this.sync.run().finally(() => this.changed.emit()),
      () => this.sync.devices > 1 || Date.now() < this.#invitedUntil,
    );
  }

  get canPlay() {
    return this.isWhole && !this.hasFailed;
  }

  /** @param {Request} request @returns {Promise<any>} */
  async send(request) {
    if (ONLY_SERVER.test(request.path)) return this.#betweenSyncs(request);
    if (request.path === "feedback") return this.#sendFeedback(request);
    // The clock is reported as the page closes, when there is no time to read the disk.
    if (!this.#hasTakenOver && !request.path.endsWith("/clock") && (await this.#hasUnsent())) {
      if (this.canPlay) this.#takeOver();
      else await this.schedule.now();
    }
    if (!this.#hasTakenOver) {
      try {
        if (request.method === "DELETE") return await this.#betweenSyncs(request);
        return await this.#throughServer(request).catch((error) => this.#refill(request, error));
      } catch (error) {
        if (!(this.canPlay && error instanceof RequestError && error.isRetryable)) throw error;
        this.#takeOver();
        this.schedule.soon();
        // The server may have made it, and a sync bring that in first.
        if (MOVE.test(request.path)) return this.#sendAgain(request);
      }
    }
    try {
      return await this.#onDevice(request);
    } catch (error) {
      // A game that is not here may be on the server. Any other refusal stands.
      if (error instanceof RequestError && (error.status !== 404 || this.isOffline)) throw error;
      if (!(error instanceof RequestError)) this.#fail();
      if (!(await this.schedule.now()) && this.isOffline) throw unreachable();
      return this.#throughServer(request);
    }
  }

  /** @param {Request} request */
  async #sendAgain(request) {
    try {
      return await this.send(request);
    } catch (error) {
      if (!hasStatus(error, 409)) throw error;
      const path = request.path.replace(MOVE, "");
      const game = await this.send({ method: "GET", path, query: request.query });
      if (game.version !== Reflect.get(request.body ?? {}, "version") + 1) throw error;
      return game;
    }
  }

  /** The server lacks a game after the cookie is cleared or a backup restored. @param {Request} request @param {unknown} error */
  async #refill(request, error) {
    if (!hasStatus(error, 404) || this.hasFailed || !(await this.schedule.now())) throw error;
    return this.#throughServer(request);
  }

  /** @param {Request} request */
  async #throughServer(request) {
    const [began, isMove] = [performance.now(), MOVE.test(request.path)];
    const query = { ...request.query, keep: "true" };
    const answer = await this.#askServer({ ...request, query }, await this.#patienceFor(request));
    if (isMove) this.#noteSpeed(performance.now() - began);
    if (request.path === "import") await this.schedule.now();
    else if (request.path === "games" || ADVICE.test(request.path)) this.schedule.soon();
    return answer?.kept === undefined ? answer : this.#keep(answer);
  }

  /** @param {Request} request */
  async #patienceFor(request) {
    if (!this.canPlay || request.path === "import") return undefined;
    if (MOVE.test(request.path)) return PATIENCE.move;
    const isStarting = request.path === "table" && performance.now() < PATIENCE.other;
    const saved = isStarting && (await this.#shownFor(request));
    return saved ? PATIENCE.savedTable : PATIENCE.other;
  }

  /** @param {KeptReply} reply */
  async #keep({ game, kept }) {
    if (this.hasFailed) return game;
    const keeping = this.storage.write(async (shelf) => {
      if (kept && (await adopt(shelf, kept))) shelf.show(game);
      else this.schedule.soon();
    });
    await keeping.catch(() => this.#fail());
    return game;
  }

  /** @param {number} ms */
  #noteSpeed(ms) {
    this.#slowMoves = ms > SLOW.ms ? this.#slowMoves + 1 : 0;
    if (this.#slowMoves < SLOW.moves || !this.canPlay) return;
    // The server goes on answering while Python starts.
    this.#player ??= new Python(this.storage);
    this.#player.started.then(
      () => this.#takeOver(),
      () => this.#fail(),
    );
  }

  #takeOver() {
    this.#hasTakenOver = this.canPlay;
    this.#player ??= new Python(this.storage);
  }

  #fail() {
    [this.hasFailed, this.#hasTakenOver] = [true, false];
    for (const python of [this.#player, this.#thinker]) python?.stop(new Error("Not needed"));
    this.changed.emit();
  }

  /** @param {Request} request */
  async #onDevice(request) {
    const player = /** @type {Python} */ (this.#player);
    const shown = !player.isUp && (await this.#shownFor(request));
    if (shown) return shown;
    if (request.path === "import" && (await this.schedule.now()))
      return this.#betweenSyncs(request);
    const advice = ADVICE.test(request.path) ? await this.#serversAdvice(request) : undefined;
    const python = !advice && isSlowWork(request) ? this.#thinking() : player;
    const { reply, changed } = await python.answer(request, advice);
    if (this.isOffline) this.#thinking(); // so that the first hint need not wait for it
    if (!changed) return reply;
    if (request.method === "DELETE") this.sync.latest.clear();
    for (const kept of changed) this.sync.latest.set(kept.id, kept);
    const isRoutine = /\//.test(request.path) && !reply?.won && !reply?.stuck;
    if (isRoutine) this.schedule.afterMove();
    else this.schedule.soon();
    return reply;
  }

  /** The server's coach is the stronger. @param {Request} request */
  async #serversAdvice(request) {
    if (this.isOffline) return undefined;
    const asking = async () => (await this.schedule.now()) && this.#askServer(request);
    const late = new Promise((done) => setTimeout(done, PATIENCE.other));
    return (await Promise.race([asking().catch(() => {}), late])) || undefined;
  }

  #thinking() {
    this.#thinker ??= new Python(this.storage);
    return this.#thinker;
  }

  /** @param {Request} request */
  async #sendFeedback(request) {
    try {
      if (await this.#hasUnsent()) await this.schedule.now(); // it goes with the game's moves
      return await this.#askServer(request);
    } catch (error) {
      if (!(error instanceof RequestError && error.isRetryable) || this.hasFailed) throw error;
      const note = /** @type {Feedback} */ (request.body);
      const keeping = this.storage.write(({ state }) => state.feedback.push(note), "strict");
      await keeping.catch(() => Promise.reject(error));
      this.schedule.soon();
      return { waits: true };
    }
  }

  /** For what changes the games wholesale, or whose they are. @param {Request} request */
  async #betweenSyncs(request) {
    if (request.method === "GET") return this.#askServer(request);
    await this.schedule.now();
    this.isRearranging = true;
    try {
      const answer = await this.#askServer(request);
      if (answer?.minutes) this.#invitedUntil = Date.now() + answer.minutes * 60_000;
      if (request.method === "DELETE") {
        await this.storage.write((shelf) => shelf.clear()).catch(() => this.#fail());
      }
      await this.schedule.now();
      return answer;
    } finally {
      this.isRearranging = false;
    }
  }

  /** @param {Request} request @param {number} [patience] */
  async #askServer(request, patience) {
    let isAway = false;
    try {
      return await sendToServer(request, patience);
    } catch (error) {
      isAway = error instanceof RequestError && error.isRetryable;
      throw error;
    } finally {
      this.isOffline = isAway;
      this.changed.emit();
    }
  }

  async #hasUnsent() {
    if (this.hasFailed) return false;
    const asking = this.storage.read(
      async (shelf) => shelf.state.hasDeleted || (await shelf.all("toSend", "changed", 1)).length,
    );
    return asking.catch(() => this.#fail());
  }

  /** @param {Request} request */
  #shownFor(request) {
    return this.storage.read((shelf) => shelf.shownFor(request)).catch(() => undefined);
  }
}

/** A day's deal is searched for with no budget. @param {Request} request */
function isSlowWork({ path, body }) {
  const isNewDay =
    path === "table" && body && "date" in body && body.date && !("game" in body && body.game);
  return ADVICE.test(path) || path === "import" || path === "export" || Boolean(isNewDay);
}
