// Sends the outbox to the server, which merges it, and takes in what is new there.
/** @import {Row, Synced} from "../model/replies.js" */
/** @import {Database, Transaction} from "./database.js" */
/** @import {Server} from "./server.js" */
/** @import {Entry} from "./outbox.js" */
import { randomHex } from "../base/random.js";
import { Signal } from "../base/signal.js";
import { hasStatus } from "../model/requests.js";
import { entryOf, fitting, nextEntries, packed, retryRefused, settle } from "./outbox.js";
import { deletedIn, forget, gameSections, mapRows, put, rowOf } from "./store.js";
import { hasOldDeletion, sendOldDeletion, takeInOldDeletion } from "./version-1.js";

/**
 * `since` counts the server's writes, as far as this device has them. `roster` lists the devices
 * that were added and removed, for a server that has been restored from a backup.
 * @typedef {{token: string, player?: string, since: number, roster?: Synced["roster"]}} State
 */
/** `isAll` if everything was deleted, and `isOwn` if this tab did it. @typedef {{branches: number, deleted: string[], isAll?: boolean, isOwn?: boolean}} News */

/** Browsers allow 64 KB to the requests that outlive a page. */
const CLOSING_BYTES = 60_000;
/** The statuses with which a whole request may fail because of one bad entry. */
const REFUSALS = [413, 422, 500];

export class Sync {
  /** Games have come, gone or changed. @type {Signal<News>} */
  received = new Signal();
  /** This device no longer shares the games of the others. */
  removed = new Signal();
  /** How many devices share these games. */
  devices = 1;
  /**
   * True if a restored backup does not know that this device joined, and no other device has
   * confirmed it yet.
   */
  isWaiting = false;
  #database;
  #server;
  #name;
  /** @type {State | undefined} */
  #state;
  /** This page's latest changes that the server has not confirmed. @type {Map<string, Row>} */
  #unconfirmed = new Map();

  /** @param {Database} database @param {Server} server @param {string} name For the list of devices. */
  constructor(database, server, name) {
    this.#database = database;
    this.#server = server;
    this.#name = name;
  }

  /**
   * Syncs until the device and the server agree. Several tabs may do this at once, since an
   * outdated answer is dropped.
   */
  async run() {
    // What the server has refused gets one more try at each visit.
    if (!this.#state) await this.#database.write(retryRefused);
    for (let most = Infinity, isDone = false; !isDone; ) {
      const { state, entries, hasMore } = await this.#database.write(async (tx) => ({
        // Games that this device will forget are not sent, since nobody could delete them later.
        ...(await nextEntries(tx, this.#database.isLasting)),
        state: await stateOf(tx),
      }));
      if (!this.#database.isLasting && !entries.length) return;
      const sent = entries.slice(0, most);
      try {
        isDone = !(await this.#round(state, sent)) && !hasMore && sent.length === entries.length;
      } catch (error) {
        if (!sent.length || !REFUSALS.some((status) => hasStatus(error, status))) throw error;
        // Ever fewer entries are sent, until the one at fault is alone and can be set aside.
        most = sent.length > 1 ? Math.floor(sent.length / 2) : Infinity;
        if (sent.length > 1) continue;
        await this.#round(state, []); // If this fails too, the entry is not at fault.
        const { message } = /** @type {Error} */ (error);
        await this.#database.write((tx) => settle(tx, sent[0], message));
      }
    }
  }

  /** Sends entries that the outbox has no room for. @param {Entry[]} entries */
  async sendAtOnce(entries) {
    const state = await this.#database.read((tx) => tx.objectStore("meta").get("state"));
    const body = { player: state?.player, ...packed(entries) };
    await this.#server.ask("POST sync", { body, token: state?.token });
  }

  /** Asks the server as this device. @param {string} route @param {object} [body] */
  async ask(route, body) {
    const { token } = this.#state ?? (await this.#database.write(stateOf));
    return this.#server.ask(route, { body, token });
  }

  /** @param {Row[]} rows */
  noteSaved(rows) {
    for (const row of rows) {
      this.#unconfirmed.delete(row.id);
      this.#unconfirmed.set(row.id, row);
    }
    this.#unconfirmed = new Map([...this.#unconfirmed].slice(-BUILD.shared.games_in_a_sync));
  }

  forgetSaved() {
    this.#unconfirmed.clear();
  }

  /** A page that is closing has no time to read the disk or to hear an answer, so the outbox stays. */
  sendWhileClosing() {
    const { token, player } = this.#state ?? {};
    const latest = [...this.#unconfirmed.values()].reverse().map(({ document }) => document);
    const documents = fitting(latest, CLOSING_BYTES);
    this.#unconfirmed.clear();
    if (!player || !documents.length || !this.#database.isLasting) return;
    const request = { body: { player, documents }, token, keepalive: true };
    this.#server.ask("POST sync", request).catch(() => {});
  }

  /** @param {State} state @param {Entry[]} sent @returns {Promise<boolean>} Whether the answer leaves more to do. */
  async #round(state, sent) {
    this.#state = state;
    const unconfirmed = new Map(this.#unconfirmed);
    const { player, since, roster } = state;
    const body = { player, since, roster, name: this.#name, ...packed(sent) };
    /** @type {Synced} */
    const answer = await this.ask("POST sync", body);
    const { hadOldDeletion, news } = await this.#database.write(async (tx) => ({
      hadOldDeletion: await hasOldDeletion(tx),
      news: await takeIn(tx, state, sent, answer),
    }));
    if (news === null) return true;
    this.devices = answer.devices;
    this.isWaiting = answer.roster.player !== answer.player;
    if (answer.start_over) this.#unconfirmed.clear();
    for (const { id } of sent) {
      if (this.#unconfirmed.get(id) === unconfirmed.get(id)) this.#unconfirmed.delete(id);
    }
    if (answer.was_removed && hasMoved(state, answer)) this.removed.emit();
    if (news) this.received.emit(news);
    return answer.start_over || answer.more || answer.delivered.length > 0 || hadOldDeletion;
  }
}

/** Whether the device has joined, left or been removed, as opposed to being forgotten in a restore. @param {State} state @param {Synced} answer */
const hasMoved = ({ player, roster }, answer) =>
  Boolean(player) && (roster?.player ?? player) !== answer.roster.player;

/** @param {Transaction} tx @returns {Promise<State>} */
async function stateOf(tx) {
  const stored = await tx.objectStore("meta").get("state");
  const state = stored ?? { token: randomHex(43), since: 0 };
  if (!stored) await tx.objectStore("meta").put(state, "state");
  return state;
}

/** @param {Transaction} tx @param {State} asked @param {Entry[]} sent @param {Synced} answer @returns {Promise<News | undefined | null>} Null if the answer is outdated. */
async function takeIn(tx, asked, sent, answer) {
  const [outbox, meta, state] = [
    tx.objectStore("outbox"),
    tx.objectStore("meta"),
    await stateOf(tx),
  ];
  await Promise.all(answer.delivered.map((id) => outbox.delete(id)));
  // Another tab has synced meanwhile, and may have stored newer rows than these.
  if (state.player !== asked.player || state.since !== asked.since) return null;
  const { player, start_over, refused, roster } = answer;
  await meta.put({ ...state, player, roster, since: start_over ? 0 : answer.since }, "state");
  if (start_over) return void (await sendAllAgain(tx, state, answer));

  const changes = sent.filter(({ change }) => change);
  await Promise.all(changes.map((entry) => settle(tx, entry, refused[entry.id])));
  await sendOldDeletion(tx, answer.rows, !answer.more);
  const [taken, added] = [/** @type {Row[]} */ ([]), /** @type {Row[]} */ ([])];
  for (const row of answer.rows) {
    // A game that waits in the outbox comes back merged, once it is sent.
    if (await outbox.getKey(row.id)) continue;
    const own = await rowOf(tx, row.id);
    if (JSON.stringify(own?.document) === JSON.stringify(row.document)) continue;
    await put(tx, row);
    taken.push(row);
    if (!own && asked.since) added.push(row);
  }
  if (!taken.length) return;
  await meta.delete("shown");
  const branches = added.filter(({ section }) => section === "branches").length;
  return { branches, deleted: deletedIn(taken) };
}

/** The device has joined, left or been removed, or the server is restored from a backup. @param {Transaction} tx @param {State} state @param {Synced} answer */
async function sendAllAgain(tx, state, answer) {
  await takeInOldDeletion(tx, answer.deleted_at);
  // What was deleted under one player must not delete another's copies.
  if (hasMoved(state, answer))
    await Promise.all(await mapRows(tx, ["deleted"], ({ id }) => forget(tx, id)));
  const entries = await mapRows(tx, [...gameSections(), "deleted"], entryOf);
  await Promise.all(entries.map((entry) => tx.objectStore("outbox").put(entry)));
}
