// Python in a worker. It starts when it is first needed, and again after a failure.
/** @import {Remote} from "comlink" */
/** @import {worker} from "./python-worker.js" */
import { transfer, wrap } from "comlink";
import { catalogue, tr } from "../base/language.js";
import { Signal } from "../base/signal.js";
import { fetchText, ROOT } from "../base/site.js";
import { RequestError } from "../model/requests.js";

/** With no byte arriving and no start for this long, it has failed. */
const STALLED_MS = 60_000;
const { interpreter, modules } = BUILD.python;

export const DOWNLOAD_BYTES = interpreter.bytes + modules.bytes;

/**
 * The page downloads for the worker, since Chromium can crash if a reload ends a worker that is
 * using streams.
 * @param {string} address @param {(bytes: number) => void} onBytes
 * @returns {Promise<{bytes: ArrayBuffer, url?: string}>} With its URL, if the service worker has it unzipped.
 */
async function download(address, onBytes) {
  const url = String(new URL(address, ROOT));
  const { ok, body, headers } = await fetch(url);
  if (!ok || !body) throw new Error(`${address} could not be fetched`);
  if (headers.get("Content-Type") === "application/wasm")
    return { bytes: await new Response(body).arrayBuffer(), url };
  const counting = new TransformStream({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const unzipped = body.pipeThrough(counting).pipeThrough(new DecompressionStream("deflate-raw"));
  return { bytes: await new Response(unzipped).arrayBuffer() };
}

const bytesOf = (/** @type {{bytes: ArrayBuffer}} */ { bytes }) => bytes;

export class Python {
  /** @type {"idle" | "starting" | "up" | "failed" | "stopped"} */
  state = "idle";
  /** The share of the download that has arrived. */
  progress = 0;
  /** The bytes that it held after its last answer. */
  memory = 0;
  changed = new Signal();
  /** @type {Promise<Remote<typeof worker>> | undefined} */
  #remote;
  /** @type {Worker | undefined} */
  #thread;
  #stopping = new AbortController();

  /** Ends the worker for good, and with it whatever it is working on. */
  stop() {
    this.state = "stopped";
    this.#thread?.terminate();
    this.#stopping.abort();
  }

  start() {
    this.#remote ??= this.#launch();
    return this.#remote;
  }

  /** @param {object} message */
  answer(message) {
    const { signal } = this.#stopping;
    return new Promise((resolve, reject) => {
      const refuse = () => reject(new RequestError(0, tr("It was stopped")));
      if (signal.aborted) return refuse();
      signal.addEventListener("abort", refuse);
      const forget = () => signal.removeEventListener("abort", refuse);
      this.#answer(message).then(resolve, reject).finally(forget);
    });
  }

  /** @param {object} message */
  async #answer(message) {
    const remote = await this.start();
    try {
      const { text, memory } = await remote.answer(JSON.stringify(message));
      this.memory = memory;
      return JSON.parse(text);
    } catch (error) {
      console.error(error);
      // It may be out of memory, so the next call gets a new one.
      [this.memory, this.#remote] = [Infinity, undefined];
      throw new RequestError(500, tr("Something went wrong in the game"));
    }
  }

  async #launch() {
    const thread = new Worker(new URL(BUILD.worker, ROOT), { type: "module" });
    this.#thread = thread;
    /** @type {Remote<typeof worker>} */
    const remote = wrap(thread);
    let stalled = 0;
    this.progress = 0;
    try {
      await new Promise((resolve, reject) => {
        const onBytes = (/** @type {number} */ bytes) => {
          clearTimeout(stalled);
          stalled = setTimeout(reject, STALLED_MS);
          this.progress += bytes / DOWNLOAD_BYTES;
          this.changed.emit();
        };
        this.state = "starting";
        onBytes(0);
        thread.onerror = reject;
        this.#stopping.signal.onabort = reject;
        const fetching = [interpreter, modules].map(({ address }) => download(address, onBytes));
        Promise.all([catalogue.python && fetchText(catalogue.python), ...fetching])
          .then(([messages, ...files]) =>
            remote.start(transfer(files, files.map(bytesOf)), messages),
          )
          .then(resolve, reject);
      });
      this.state = "up";
      return remote;
    } catch {
      thread.terminate();
      [this.state, this.#remote] = ["failed", undefined];
      throw new RequestError(0, tr("The game could not be loaded"));
    } finally {
      clearTimeout(stalled);
      this.changed.emit();
    }
  }
}
