// The connection to IndexedDB. docs/offline.md describes the format.
/** @import {IDBPDatabase, IDBPTransaction} from "idb" */
import { openDB } from "idb";
import { tr } from "../base/language.js";
import { ROOT } from "../base/site.js";
import { RequestError } from "../model/requests.js";

/** @typedef {IDBPTransaction<unknown, string[], "readwrite">} Transaction */

const VERSION = 2;
const OPEN_TIMEOUT_MS = 8000;

/** Version 1's stores stay until version-1.js has emptied them. @param {IDBPDatabase} database */
function upgrade(database) {
  const rows = database.createObjectStore("rows", { keyPath: "id" });
  rows.createIndex("section", ["section", "started", "id"]);
  rows.createIndex("cards", ["cards", "section"]);
  rows.createIndex("group", "group");
  database.createObjectStore("summaries", { keyPath: "id" }).createIndex("rules", "rules");
  database.createObjectStore("outbox", { keyPath: "id" }).createIndex("kind", "kind");
  database.createObjectStore("meta").put(true, "refiled"); // See version-2.js.
}

export class Database {
  /** False where the browser allows no storage, so that the games are only in memory. */
  isLasting = true;
  #name;
  /** @type {Promise<IDBPDatabase>} */
  #connection;
  /** @type {Set<Transaction>} */
  #running = new Set();

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
    this.#connection = this.#open().catch(async (error) => {
      if (error.name === "VersionError") throw error;
      this.isLasting = false;
      await import(String(new URL(BUILD.memoryDatabase, ROOT)));
      return this.#open();
    });
  }

  /** WebKit freezes a page that is left, and its transactions would lock the next page out. */
  closeUntil(/** @type {Promise<unknown>} */ isBack) {
    for (const transaction of this.#running) abort(transaction);
    this.#reopen(isBack);
  }

  /** @template T @param {(transaction: Transaction) => Promise<T>} work */
  read(work) {
    return this.#twice("readonly", work);
  }

  /** All or nothing. Resolves once it is on the disk. @template T @param {(transaction: Transaction) => Promise<T>} work */
  write(work) {
    return this.#twice("readwrite", work);
  }

  /**
   * iOS closes the connection of a page in the background, so a failure is tried on a new one.
   * @template T @param {IDBTransactionMode} mode @param {(transaction: Transaction) => Promise<T>} work
   */
  async #twice(mode, work) {
    const connection = this.#connection;
    try {
      return await this.#once(mode, work);
    } catch {
      if (this.#connection === connection) this.#reopen();
    }
    return this.#once(mode, work).catch((error) => {
      if (!(error instanceof DOMException)) throw error;
      const isOld = error.name === "VersionError";
      const why = isOld
        ? tr("This page is out of date: reload it")
        : tr("This device’s storage is full or has failed");
      throw new RequestError(507, why);
    });
  }

  /** @template T @param {IDBTransactionMode} mode @param {(transaction: Transaction) => Promise<T>} work */
  async #once(mode, work) {
    const database = await this.#connection;
    const transaction = /** @type {Transaction} */ (
      database.transaction([...database.objectStoreNames], mode, { durability: "strict" })
    );
    this.#running.add(transaction);
    try {
      return (await Promise.all([work(transaction), transaction.done]))[0];
    } catch (error) {
      abort(transaction);
      throw error;
    } finally {
      this.#running.delete(transaction);
    }
  }

  /** @param {Promise<unknown>} [after] */
  #reopen(after) {
    const closing = this.#connection.then((database) => database.close());
    this.#connection = Promise.allSettled([closing, after]).then(() => this.#open());
  }

  /** @returns {Promise<IDBPDatabase>} */
  #open() {
    return new Promise((resolve, reject) => {
      const opening = openDB(this.#name, VERSION, {
        upgrade,
        blocking: () => opening.then((database) => database.close()), // for a newer release's tab
      });
      const late = setTimeout(reject, OPEN_TIMEOUT_MS, new DOMException("", "TimeoutError"));
      opening.then(resolve, reject).finally(() => clearTimeout(late));
    });
  }
}

/** @param {Transaction} transaction */
function abort(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}
