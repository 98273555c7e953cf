// Runs the table of operations under Pyodide.
import { expose } from "comlink";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

/** @type {(message: string) => string} */
let answer;
/** @type {{HEAPU8: Uint8Array}} */
let heap;

export const worker = {
  /** @param {{bytes: ArrayBuffer, url?: string}[]} files The interpreter and the modules. @param {string} catalogue */
  async start([wasm, zip], catalogue = "") {
    // Pyodide fetches its two files by fixed names, and cannot be handed them.
    const headers = { "Content-Type": "application/wasm" };
    const fromUrl = self.fetch.bind(self);
    self.fetch = async (name) => {
      const { bytes, url } = String(name).endsWith(".wasm") ? wasm : zip;
      // Compiled code is cached by URL. But the service worker may have gone since the page asked.
      const stored = url ? await fromUrl(url).catch(() => undefined) : undefined;
      const isWasm = stored?.headers.get("Content-Type") === headers["Content-Type"];
      return stored && isWasm ? stored : new Response(bytes, { headers });
    };
    const options = {
      indexURL: "/",
      lockFileContents: { info, packages: {} },
      createPyodideModule,
    };
    const pyodide = await loadPyodide(/** @type {any} */ (options));
    answer = pyodide.pyimport("entry.answerer")(catalogue);
    heap = /** @type {any} */ (pyodide)._module;
  },
  /** @param {string} message */
  answer: (message) => ({ text: answer(message), memory: heap.HEAPU8.length }),
};

expose(worker);
