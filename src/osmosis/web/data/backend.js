// Calls an operation of Python's table: loads what it reads, runs it, and stores what it changed.
/** @import {Operations, Row} from "../model/replies.js" */
/** @import {Game} from "../model/types.js" */
/** @import {Database} from "./database.js" */
/** @import {Runner} from "./runner.js" */
/** @import {Query} from "./store.js" */
import { catalogue } from "../base/language.js";
import { randomHex } from "../base/random.js";
import { Signal } from "../base/signal.js";
import { RequestError } from "../model/requests.js";
import { deletedIn, load, newestIn, save, summaries } from "./store.js";
import { takeInVersion1 } from "./version-1.js";
import { refileScratch } from "./version-2.js";

/** By id. @typedef {Record<string, Row["document"]>} Documents */

/** Old losses are judged a few at a time, so that an import does not drain the battery. */
const JUDGED_AT_A_TIME = 25;

export class Backend {
  /** @type {Signal<Row[]>} */
  saved = new Signal();
  #database;
  #runner;
  /** Names this page's changes. No two pages share it, so their changes can be told apart. */
  #writer = randomHex(8);
  /** @type {Promise<void> | undefined} */
  #upgrade;
  /** @type {Promise<void> | undefined} */
  #judging;
  /** The documents of the last change, as it stored them. @type {Documents} */
  #last = {};

  /** @param {Database} database @param {Pick<Runner, "run">} runner */
  constructor(database, runner) {
    this.#database = database;
    this.#runner = runner;
  }

  /** Resolves once the stored games are in this release's format. */
  ready() {
    const rowsOf = async (/** @type {object[]} */ documents) =>
      (await this.#run("read_stored", { documents }, [], [])).changed;
    this.#upgrade ??= takeInVersion1(this.#database, rowsOf)
      .then(() => refileScratch(this.#database, rowsOf))
      .catch((error) => {
        this.#upgrade = undefined;
        throw error;
      });
    return this.#upgrade;
  }

  /**
   * Resolves once the changes are on the disk. If another tab or a sync has changed what the
   * operation read, it is run again.
   * @template {keyof Operations} Name
   * @param {Name} name @param {Operations[Name]["arguments"]} given
   * @param {AbortSignal} [signal] Stops the work. Only for operations that may take minutes.
   * @returns {Promise<Operations[Name]["reply"]>}
   */
  async call(name, given, signal) {
    await this.ready();
    const query = queryOf(name, given);
    // A quick operation skips the read, and uses the documents that the last one stored. If they
    // are out of date, the write below notices and the operation runs again.
    const { id, version } = /** @type {any} */ (given);
    const isLatest = version !== undefined && this.#last[id]?.version === version;
    const isNext = isLatest && !BUILD.operations[name].is_slow;
    for (let guess = isNext && this.#last; ; guess = false) {
      const [loaded, figures] = guess ? [guess, []] : await this.#read(query, given);
      const documents = Object.values(loaded);
      const { reply, changed, wanted } = await this.#run(name, given, documents, figures, signal);
      if (!changed.length && !guess) return reply;
      // See `Effects` in play/operations/run.py.
      query.ids.push(...changed.map(({ id }) => id).filter((id) => !(id in loaded)));
      query.dealKeys.push(...wanted);
      const isStored = await this.#database.write(async (tx) => {
        if (JSON.stringify(await load(tx, query)) !== JSON.stringify(loaded)) return false;
        await Promise.all(changed.map((row) => save(tx, row)));
        const shown = { release: BUILD.release, language: catalogue.language, game: reply };
        if (reply?.view) await tx.objectStore("meta").put(shown, "shown");
        else if (deletedIn(changed).length) await tx.objectStore("meta").delete("shown");
        return true;
      });
      if (!isStored) continue;
      this.#last = { ...loaded };
      for (const { id, document } of changed) this.#last[id] = document;
      this.saved.emit(changed);
      return reply;
    }
  }

  /** @param {Query} query @param {any} given @returns {Promise<[Documents, unknown[]]>} */
  #read(query, given) {
    return this.#database.read(async (tx) => {
      const loaded = await load(tx, query);
      const rules = given.rules ?? loaded[query.ids[0]]?.rules;
      return [loaded, query.reads.summaries ? await summaries(tx, rules) : []];
    });
  }

  /** The game last on the table, which can be drawn before Python is up. @returns {Promise<Game | undefined>} */
  async lastShown() {
    const shown = await this.#database.read((tx) => tx.objectStore("meta").get("shown"));
    const isCurrent = shown?.release === BUILD.release && shown.language === catalogue.language;
    return isCurrent ? shown.game : undefined;
  }

  /** Has the solver judge the latest lost games. Calls made meanwhile share the work. */
  judgeLosses() {
    const [group] = BUILD.operations.judge.reads.groups;
    const judge = async () => {
      for (let left = JUDGED_AT_A_TIME; left; left--) {
        const id = await this.#database.read((tx) => newestIn(tx, group));
        if (!id || !(await this.call("judge", { id }))) return;
      }
    };
    this.#judging ??= judge().finally(() => {
      this.#judging = undefined;
    });
    return this.#judging;
  }

  /** @param {string} operation @param {object} given @param {object[]} documents @param {unknown[]} summaries @param {AbortSignal} [signal] */
  async #run(operation, given, documents, summaries, signal) {
    const now = { at: Date.now(), writer: this.#writer };
    const message = { operation, arguments: given, documents, summaries, ...now };
    const { refusal, ...effects } = await this.#runner.run(message, signal);
    if (refusal) throw new RequestError(refusal.status, refusal.detail);
    return effects;
  }
}

/** @param {string} name @param {Record<string, any>} given @returns {Query} */
function queryOf(name, given) {
  const { reads } = BUILD.operations[name];
  const [started, id] = given.before?.split("-") ?? [];
  return {
    reads,
    ids: [given[reads.games] ?? []].flat().map((named) => named.id ?? named),
    dealKeys: [],
    groups: [...reads.groups, ...(given.date ? [given.date] : [])],
    before: id && [Number(started), id],
  };
}
