// Runs the table of operations under Pyodide.
import { expose } from "comlink";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

/** @type {(message: string) => string} */
let answer;

/** @param {string} address @param {(bytes: number) => void} onBytes */
async function download(address, onBytes) {
  const { ok, body } = await fetch(address);
  if (!ok || !body) throw new Error(`${address} could not be fetched`);
  const counting = new TransformStream({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const unzipped = body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped, { headers: { "Content-Type": "application/wasm" } });
}

export const worker = {
  /** @param {string} interpreter @param {string} modules @param {(bytes: number) => void} onBytes */
  async start(interpreter, modules, onBytes) {
    const [wasm, zip] = await Promise.all([interpreter, modules].map((a) => download(a, onBytes)));
    // Pyodide only logs a download that breaks off, and then waits for ever.
    const whole = Promise.all([wasm, zip].map((file) => file.clone().arrayBuffer()));
    // It asks for its two files by fixed names, and cannot be handed them.
    self.fetch = async (address) => (String(address).endsWith(".wasm") ? wasm : zip);
    const options = {
      indexURL: "/",
      lockFileContents: { info, packages: {} },
      createPyodideModule,
    };
    const [pyodide] = await Promise.all([loadPyodide(/** @type {any} */ (options)), whole]);
    answer = pyodide.pyimport("osmosis.play.operations.run.answer_text");
  },
  answer: (/** @type {string} */ message) => answer(message),
};

expose(worker);
