import "./data.js";

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { Analysis } from "../../src/osmosis/web/data/analysis.js";

/** It answers when the test says so. */
class Worker {
  state = "up";
  memory = 0;
  asked = [];
  async start() {}
  answer(message) {
    this.asked.push(message);
    return new Promise((finish, fail) => Object.assign(this, { finish, fail }));
  }
  stop() {
    this.state = "stopped";
    this.fail?.(new Error("stopped"));
  }
}

function setUp(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const workers = [];
  const analysis = new Analysis(() => workers[workers.push(new Worker()) - 1]);
  const pass = async (milliseconds = 0) => {
    await settled();
    t.mock.timers.tick(milliseconds);
    await settled();
  };
  const all = (field) => workers.map((worker) => worker[field]);
  return { workers, analysis, pass, all };
}

test("short jobs take turns on the worker that was warmed up", async (t) => {
  const { workers, analysis, pass, all } = setUp(t);
  analysis.warmUp();
  const answers = Promise.all([analysis.answer("a"), analysis.answer("b")]);
  for (const answer of [1, 2]) {
    await pass(100);
    workers[0].finish(answer);
  }
  assert.deepEqual(await answers, [1, 2]);
  assert.deepEqual(all("asked"), [["a", "b"]]);
});

test("a long job holds up no other, two run at most, and one worker is kept", async (t) => {
  const { workers, analysis, pass, all } = setUp(t);
  for (const job of ["review", "solution", "hint"]) analysis.answer(job);
  for (const _ of [1, 2, 3]) await pass(1000);
  assert.deepEqual(all("asked"), [["review"], ["solution"]]);
  for (const index of [1, 1, 0]) {
    workers[index].finish();
    await pass();
  }
  assert.deepEqual(all("asked"), [["review"], ["solution", "hint"]]);
  assert.deepEqual(all("state"), ["stopped", "up"]);
});

test("a worker that has grown is replaced, and so is one whose job is stopped", async (t) => {
  const { workers, analysis, pass, all } = setUp(t);
  const grown = analysis.answer("hard review");
  await pass();
  workers[0].memory = 200e6;
  workers[0].finish("lost");
  assert.equal(await grown, "lost");
  assert.deepEqual(all("state"), ["stopped", "up"]);

  const stopping = new AbortController();
  const stopped = analysis.answer("longer search", stopping.signal);
  await pass();
  stopping.abort();
  await assert.rejects(stopped);
  assert.deepEqual(all("state"), ["stopped", "stopped", "up"]);
});
