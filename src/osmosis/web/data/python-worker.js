// Runs the table of operations under Pyodide.
import { expose } from "comlink";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

/** @type {(message: string) => string} */
let answer;

export const worker = {
  /** @param {(ArrayBuffer | string)[]} files The interpreter and the modules, or their URLs. */
  async start([wasm, zip]) {
    // Pyodide fetches its two files by fixed names, and cannot be handed them.
    const headers = { "Content-Type": "application/wasm" };
    const fromUrl = self.fetch.bind(self);
    self.fetch = async (name) => {
      const file = String(name).endsWith(".wasm") ? wasm : zip;
      return typeof file === "string" ? fromUrl(file) : new Response(file, { headers });
    };
    const options = {
      indexURL: "/",
      lockFileContents: { info, packages: {} },
      createPyodideModule,
    };
    const pyodide = await loadPyodide(/** @type {any} */ (options));
    answer = pyodide.pyimport("osmosis.play.operations.run.answer_text");
  },
  answer: (/** @type {string} */ message) => answer(message),
};

expose(worker);
