import assert from "node:assert/strict";
import { test } from "node:test";
import { readAddress } from "../../src/osmosis/web/model/address.js";
import { adoptSettings, settings } from "../../src/osmosis/web/model/settings.js";

test("the rules last played, stored under the games' English names, are found by id", () => {
  const byId = { peek: "peek-3", klondike: "klondike" };
  for (const variants of [{ Peek: "peek-3", Klondike: "klondike" }, byId]) {
    adoptSettings({ variants });
    assert.deepEqual(settings.variants, byId);
  }
});

test("so are the games that an earlier release left in the toolbar's tabs", () => {
  const game = { id: "0123456789abcdef", rules: "osmosis-3" };
  globalThis.location = new URL("http://127.0.0.1/");
  globalThis.history = { state: { game, left: { Osmosis: game } } };
  assert.deepEqual(readAddress().left, { osmosis: game });
});
