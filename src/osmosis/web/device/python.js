// Python in a worker, and the loading and saving around each request that it answers.
/** @import {Request} from "../model/backend.js" */
/** @import {Kept, Shelf, Storage} from "./storage.js" */
import { stamp } from "../model/backend.js";
import { RequestError } from "../model/requests.js";
import { RUNTIME } from "./files.js";

const LONGEST_START = 30_000;

export class Python {
  #worker = new Worker(new URL("python-worker.js", import.meta.url), { type: "module" });
  /** It answers in order. @type {{resolve: (answer: string) => void, reject: (why: Error) => void}[]} */
  #waiting = [];
  /** @type {Error | undefined} */
  #failure;
  #storage;
  isUp = false;

  /** @param {Storage} storage */
  constructor(storage) {
    this.#storage = storage;
    this.#worker.onmessage = ({ data }) => this.#waiting.shift()?.resolve(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.stop(new Error(event.message));
    };
    const late = setTimeout(() => this.stop(new Error("Python did not start")), LONGEST_START);
    this.started = this.#call(RUNTIME)
      .then(() => {
        this.isUp = true;
      })
      .finally(() => clearTimeout(late));
    this.started.catch(() => {}); // each request hears of it
  }

  /** @param {Error} why */
  stop(why) {
    this.#failure = why;
    this.#worker.terminate();
    for (const { reject } of this.#waiting.splice(0)) reject(why);
  }

  /**
   * Resolves once what the request has changed is on the disk. If anything was written meanwhile,
   * by another tab or a sync, it is worked out afresh.
   * @param {Request} request @param {unknown} [advice] The server's answer to the same question.
   * @returns {Promise<{reply: any, changed?: Kept[]}>}
   */
  async answer(request, advice) {
    await this.started;
    const body = request.body instanceof Blob ? await request.body.text() : request.body;
    /** @type {Record<string, Kept[]>} */
    const loaded = {};
    /** @param {Shelf} shelf @param {string} query */
    const load = async (shelf, query) => {
      loaded[query] = await shelf.load(JSON.parse(query));
    };
    const { revision, deletedAt } = await this.#storage.read(async (shelf) => {
      // Python is sure to ask for the game in the path, so that round trip can be spared.
      const [, id] = request.path.split("/");
      if (id) await load(shelf, JSON.stringify(["ids", [id]]));
      return shelf.state;
    });
    const { at, by } = stamp();
    const asked = {
      ...request,
      body,
      advice,
      loaded,
      now: { at, copy: by },
      deleted_at: deletedAt,
    };
    /** @type {{load?: string, status?: number, detail: string, reply: any, changed: Kept[], deleted_at: number}} */
    let outcome;
    for (;;) {
      outcome = JSON.parse(await this.#call(JSON.stringify(asked)));
      const query = outcome.load;
      if (!query) break;
      await this.#storage.read((shelf) => load(shelf, query));
    }
    if (outcome.status) throw new RequestError(outcome.status, outcome.detail);
    const { reply, changed, deleted_at } = outcome;
    if (!changed.length && deleted_at === deletedAt) return { reply };

    const isStored = await this.#storage.write(async (shelf) => {
      if (shelf.state.revision !== revision + 1) {
        shelf.state.revision--; // or two tabs could go on spoiling each other's tries
        return false;
      }
      for (const kept of changed) shelf.put(kept, { toSend: "changed" });
      if (deleted_at !== deletedAt) {
        shelf.clear();
        Object.assign(shelf.state, { deletedAt: deleted_at, hasDeleted: true });
      }
      if (reply?.view) shelf.show(reply);
      return true;
    }, "strict");
    return isStored ? { reply, changed } : this.answer(request, advice);
  }

  /** @param {unknown} message @returns {Promise<string>} */
  #call(message) {
    return new Promise((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      this.#waiting.push({ resolve, reject });
      this.#worker.postMessage(message);
    });
  }
}
