import "./data.js";

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { hedged, Runner } from "../../src/osmosis/web/data/runner.js";
import { Server } from "../../src/osmosis/web/data/server.js";

const never = () => new Promise(() => {});
const failing = () => Promise.reject(new Error("no"));
const OURS = { "Osmosis-Release": BUILD.release };
const MOVE = { operation: "moves", summaries: [] };

function serverThatGives(t, body, options) {
  t.mock.method(globalThis, "fetch", async () => new Response(body, options));
  return new Server(new URL("http://127.0.0.1/"));
}

test("the second is asked only once the first has failed or is late", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const second = t.mock.fn(async () => 2);
  assert.equal(await hedged(async () => 1, second, 1000), 1);
  const late = hedged(never, second, 2000);
  await settled();
  t.mock.timers.tick(1999);
  await settled();
  assert.equal(second.mock.callCount(), 0);
  t.mock.timers.tick(1);
  assert.equal(await late, 2);
  assert.equal(await hedged(failing, second, 1000), 2);
  await assert.rejects(hedged(failing, failing, 1000));
});

for (const status of [200, 500, 521]) {
  test(`a proxy's own ${status} means that the server is away, and the device plays`, async (t) => {
    for (const page of ["<h1>Sorry</h1>", '{"detail": "Sorry"}', ""]) {
      const server = serverThatGives(t, page, { status });
      await assert.rejects(server.ask("POST sync"), { status: 0 });
      assert.equal(server.isAway, true);
    }
    const runner = new Runner(serverThatGives(t, "<h1>Sorry</h1>", { status }), () => true);
    runner.python.answer = async () => "from the device";
    assert.equal(await runner.run(MOVE), "from the device");
  });
}

test("an answer that is cut short means away, and the server's own refusal does not", async (t) => {
  const cut = serverThatGives(t, '{"rows": [', { headers: OURS });
  await assert.rejects(cut.ask("POST sync"), { status: 0 });
  const server = serverThatGives(t, '{"detail": "Too many"}', { status: 429, headers: OURS });
  await assert.rejects(server.ask("POST sync"), { status: 429, message: /Too many/ });
  assert.equal(server.isAway, false);
});

test("a device whose Python fails goes on through the server", async (t) => {
  const runner = new Runner(serverThatGives(t, '"from afar"', { headers: OURS }), () => true);
  Object.assign(runner.python, { state: "up", answer: failing });
  assert.equal(await runner.run(MOVE), "from afar");
});

test("once its Python is up, the page asks the server for nothing, however long it takes", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const runner = new Runner(serverThatGives(t, '"from afar"', { headers: OURS }), () => true);
  Object.assign(runner.python, { state: "up", start: async () => {}, answer: never });
  runner.analysis.answer = never;
  for (const operation of ["moves", "hint", "review"]) runner.run({ operation, summaries: [] });
  await settled();
  t.mock.timers.tick(60_000);
  await settled();
  assert.equal(fetch.mock.callCount(), 0);
});
