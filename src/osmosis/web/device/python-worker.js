// Runs osmosis.device under Pyodide. The first message names the files; each later one is a request.

/** @param {string[]} files @returns {Promise<(request: string) => string>} */
async function start(files) {
  const named = (/** @type {string} */ end) => String(files.find((file) => file.endsWith(end)));
  const { loadPyodide } = await import(named("/pyodide.mjs"));
  const pyodide = await loadPyodide({ stdLibURL: named("/python.zip") });
  return pyodide.pyimport("osmosis.device.requests.answer");
}

/** @type {ReturnType<typeof start> | undefined} */
let python;

// Pyodide reports some failures to start in no other way.
addEventListener("unhandledrejection", ({ reason }) => reportError(reason));
addEventListener("message", async ({ data }) => {
  const isFirst = !python;
  python ??= start(data);
  const answer = await python;
  postMessage(isFirst ? "" : answer(data));
});
