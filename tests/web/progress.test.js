import assert from "node:assert/strict";
import { test } from "node:test";
import { spread } from "../../src/osmosis/web/screens/form-chart.js";

test("the chart's labels keep their order, stay apart and stay inside", () => {
  const [coach, own, careless] = spread([1, 1, 0.95]);
  assert.ok(coach <= 1 && coach - own > 0.1 && own - careless > 0.1);
  assert.deepEqual(spread([0.9, 0.5, 0.1]), [0.9, 0.5, 0.1]);
});
