import assert from "node:assert/strict";
import { test } from "node:test";
import {
  against,
  challengeIn,
  challengeQuery,
  challengesOf,
  noteChallenge,
} from "../../src/osmosis/web/model/challenges.js";
import { choose } from "../../src/osmosis/web/model/settings.js";

const win = (moves, seconds, helped = false) => ({ moves, seconds, helped });
const game = (id, deal) => ({ id, rules: "osmosis", deal });

test("a link carries a result and its help", () => {
  assert.deepEqual(challengeIn(challengeQuery(win(80, 95, true))), win(80, 95, true));
});

test("a win with help never beats one without", () => {
  assert.match(against(win(70, 10, true), win(80, 95)), /stays ahead/);
  assert.match(against(win(90, 200), win(80, 95, true)), /You beat your friend, who had help/);
  assert.match(against(win(70, 10, true), win(80, 95, true)), /on time and moves/);
});

test("every friend's result stays with the deal, the one opened last first", () => {
  for (const moves of [80, 90, 80]) noteChallenge(game("a", "1"), win(moves, 95));
  assert.deepEqual(challengesOf(game("b", "1")), [win(80, 95), win(90, 95)]);
  assert.deepEqual(challengesOf(game("c", "2")), []);
});

test("one's own link is no friend's", () => {
  noteChallenge(game("a", "3"), { ...win(80, 95), isOwn: true });
  noteChallenge(game("b", "3"), win(80, 95));
  assert.deepEqual(challengesOf(game("b", "3")), []);
});

test("a challenge that the last release stored is still there", () => {
  choose({ challenges: { a: win(80, 95) } });
  assert.deepEqual(challengesOf(game("a", "4")), [win(80, 95)]);
});
