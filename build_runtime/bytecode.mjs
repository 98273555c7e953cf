// Runs bytecode.py in Pyodide itself, since bytecode fits only the Python that made it.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/source", process.argv[2]);
pyodide.runPython(readFileSync("bytecode.py", "utf8"));
writeFileSync("python.zip", pyodide.FS.readFile("/python.zip"));
