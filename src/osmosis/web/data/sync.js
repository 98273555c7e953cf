// Sends the outbox to the server, which merges it, and takes in what is new there.
/** @import {Row, Synced} from "../model/replies.js" */
/** @import {Database, Transaction} from "./database.js" */
/** @import {Server} from "./server.js" */
/** @import {Entry} from "./store.js" */
import { randomHex } from "../base/random.js";
import { Signal } from "../base/signal.js";
import { forget, markUnsent, put, rowOf, waiting } from "./store.js";
import { hasOldDeletion, sendOldDeletion, takeInOldDeletion } from "./version-1.js";

/** `since` counts the server's writes, as far as this device has them. @typedef {{token: string, player?: string, since: number}} State */
/** @typedef {{branches: number, deleted: string[]}} News */

const MOST_ENTRIES = 50;
const MOST_BYTES = 180_000;
/** Browsers allow 64 KB to the requests that outlive a page. */
const CLOSING_BYTES = 60_000;

export class Sync {
  /** Games have come, gone or changed. @type {Signal<News>} */
  received = new Signal();
  /** How many devices share these games. */
  devices = 1;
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

  /** Until both sides are in step. Tabs may do this at once, as an outdated answer is dropped. */
  async run() {
    while (await this.#round());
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
    this.#unconfirmed = new Map([...this.#unconfirmed].slice(-MOST_ENTRIES));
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

  /** @returns {Promise<boolean>} Whether there is more to do. */
  async #round() {
    const { state, games, messages, hasMore } = await this.#database.write(async (tx) => {
      // Games that this device will forget are not sent, since nobody could delete them later.
      const entries = this.#database.isLasting ? await waiting(tx, "game", MOST_ENTRIES + 1) : [];
      const rows = await Promise.all(entries.map(({ id }) => rowOf(tx, id)));
      const all = entries.map((entry, index) => ({ entry, document: rows[index]?.document }));
      const games = fitting(all, MOST_BYTES);
      const messages = [
        ...(await waiting(tx, "deletion", 1)),
        ...(await waiting(tx, "feedback", 1)),
      ];
      const hasMore = games.length < all.length || (await hasOldDeletion(tx));
      return { state: await stateOf(tx), games, messages, hasMore };
    });
    if (!this.#database.isLasting && !messages.length) return false;
    this.#state = state;
    const unconfirmed = new Map(this.#unconfirmed);
    const { player, since } = state;
    const documents = games.map(({ document }) => document);
    /** @type {Synced} */
    const answer = await this.ask("POST sync", {
      player,
      since,
      name: this.#name,
      documents,
      messages,
    });
    const sent = games.map(({ entry }) => entry);
    const news = await this.#database.write((tx) => takeIn(tx, state, sent, answer));
    this.devices = answer.devices;
    if (answer.start_over) this.#unconfirmed.clear();
    for (const { id } of sent) {
      if (this.#unconfirmed.get(id) === unconfirmed.get(id)) this.#unconfirmed.delete(id);
    }
    if (news) this.received.emit(news);
    return (
      news === null || answer.start_over || answer.more || answer.delivered.length > 0 || hasMore
    );
  }
}

/** @param {Transaction} tx @returns {Promise<State>} */
async function stateOf(tx) {
  const stored = await tx.objectStore("meta").get("state");
  const state = stored ?? { token: randomHex(43), since: 0 };
  if (!stored) await tx.objectStore("meta").put(state, "state");
  return state;
}

/** The first so many that one request can carry. @template T @param {T[]} items @param {number} room */
function fitting(items, room) {
  let bytes = 0;
  return items.slice(0, MOST_ENTRIES).filter((item, index) => {
    bytes += JSON.stringify(item).length;
    return !index || bytes < room;
  });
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
  const { player, start_over, refused } = answer;
  await meta.put({ ...state, player, since: start_over ? 0 : answer.since }, "state");
  if (start_over) return void (await sendAllAgain(tx, state, answer));

  for (const { id, change } of sent) {
    if ((await outbox.get(id))?.change !== change) continue;
    await (refused[id]
      ? outbox.put({ id, kind: "refused", reason: refused[id] })
      : outbox.delete(id));
  }
  await sendOldDeletion(tx, answer.rows, !answer.more);
  /** @type {News | undefined} */
  let news;
  for (const row of answer.rows) {
    // A game that waits in the outbox comes back merged, once it is sent.
    if (await outbox.getKey(row.id)) continue;
    const own = await rowOf(tx, row.id);
    if (JSON.stringify(own?.document) === JSON.stringify(row.document)) continue;
    await put(tx, row);
    news ??= { branches: 0, deleted: [] };
    if (!own && row.section === "branches" && asked.since) news.branches++;
    if (row.section === "deleted") news.deleted.push(row.id);
  }
  if (news) await meta.delete("shown");
  return news;
}

/** The device has joined, left or been put out, or the server is restored from a backup. @param {Transaction} tx @param {State} state @param {Synced} answer */
async function sendAllAgain(tx, state, answer) {
  await takeInOldDeletion(tx, answer.deleted_at);
  const rows = tx.objectStore("rows");
  if (state.player && state.player !== answer.player) {
    // What was deleted under one player must not delete another's copies.
    const range = IDBKeyRange.bound(["deleted"], ["deleted", []]);
    const tombstones = await rows.index("section").getAllKeys(range);
    await Promise.all(tombstones.map((id) => forget(tx, String(id))));
  }
  await Promise.all((await rows.getAllKeys()).map((id) => markUnsent(tx, String(id))));
}
