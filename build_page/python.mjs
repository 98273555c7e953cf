// Runs a script of this folder in Pyodide, with the package imported as the page's worker imports it.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [source, script] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/source", source);
pyodide.mountNodeFS("/work", ".");
pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path[:0] = ["/work", "/source"]
import entry
`);
pyodide.runPython(readFileSync(script, "utf8"));
