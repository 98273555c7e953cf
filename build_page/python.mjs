// Packs Python for the browser. Pyodide runs bytecode.py, as bytecode fits only the Python that made it.
// The files are compressed here, because a plain file server compresses nothing. They are raw deflate,
// because some hosts mark whatever begins like gzip as `Content-Encoding: gzip`.
import { readFileSync, writeFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/source", process.argv[2]);
pyodide.runPython(readFileSync("bytecode.py", "utf8"));

const pack = (name, bytes) => writeFileSync(name, deflateRawSync(bytes, { level: 9 }));
pack("modules.bin", pyodide.FS.readFile("/modules.zip"));
pack("interpreter.bin", readFileSync("node_modules/pyodide/pyodide.asm.wasm"));
writeFileSync("table.json", pyodide.FS.readFile("/table.json"));
