import "./data.js";

import assert from "node:assert/strict";
import { test } from "node:test";
import { foresee, nextUp } from "../../src/osmosis/web/model/intents.js";
import { scoreName, scoreNow } from "../../src/osmosis/web/model/score.js";
import { settings } from "../../src/osmosis/web/model/settings.js";
import { describePile } from "../../src/osmosis/web/model/words.js";

const pile = (id, cards) => ({ id, kind: id, name: "Stock", cards, fan: 0 });
const viewOf = (passes_left, stock) => ({
  piles: [pile("stock", stock), pile("waste", ["2C"])],
  draw: 1,
  passes_left,
});
const taps = (count) => Array(count).fill({ type: "turn" });

const gameOf = (view, more) => ({ view, memory: { stock: [...view.piles[0].cards] }, ...more });

test("fast taps on the stock stop where the passes do", () => {
  const game = gameOf(viewOf(2, [null]));
  assert.deepEqual(nextUp(game, taps(9)).command.moves, ["draw", "redeal", "draw", "draw"]);
  assert.equal(foresee(game, taps(9))[1].cards.length, 2);
  assert.equal(nextUp(gameOf(viewOf(null, [null])), taps(9)).command.moves.length, 9);
  assert.equal(nextUp(gameOf(viewOf(0, [])), taps(1)).refusal.reason, "No passes are left");
});

test("a tap that was a draw when it was made never becomes a redeal that has a price", () => {
  const moves = (is_redeal_free) =>
    nextUp(gameOf(viewOf(null, []), { is_redeal_free }), [{ type: "turn", isDraw: true }]).command;
  assert.deepEqual([moves(false), moves(true).moves], [undefined, ["redeal"]]);
});

test("the stock says how many passes are left", () => {
  const said = (view) => describePile(view.piles[0], view);
  assert.equal(said(viewOf(1, [null])), "Stock: 1 card. Last pass. Draw");
  assert.equal(said(viewOf(2, [])), "Stock: empty. 2 more passes. Turn the waste over");
  assert.equal(said(viewOf(0, [])), "Stock: empty. No more passes");
  assert.equal(said(viewOf(null, [])), "Stock: empty. Turn the waste over");
});

test("a score is timed or hidden as chosen, and Vegas is never timed", () => {
  const standard = { about: { scoring: "standard" }, score: 15, timed_score: 15 };
  const vegas = { about: { scoring: "vegas" }, score: -47, timed_score: null };
  assert.equal(scoreNow(standard, 25), "15");
  settings.timedScore = true;
  assert.equal(scoreNow(standard, 25), "11");
  assert.equal(scoreNow(standard, 900), "0");
  assert.equal(scoreNow({ ...standard, won: true, timed_score: 3560 }, 200), "3,560");
  assert.equal(scoreNow(vegas, 25), "−\u2060$47");
  assert.equal(scoreName(vegas.about), "Balance");
  settings.score = false;
  assert.equal(scoreName(vegas.about), "");
});
