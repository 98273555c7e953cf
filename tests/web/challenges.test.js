import assert from "node:assert/strict";
import { test } from "node:test";
import {
  challengeIn,
  challengeQuery,
  challengesOf,
  cleanName,
  describePlace,
  friendsBeside,
  noteChallenge,
  placeOf,
  signed,
} from "../../src/osmosis/web/model/challenges.js";
import { choose } from "../../src/osmosis/web/model/settings.js";

const win = (moves, seconds, more) => ({ moves, seconds, helped: false, ...more });
const loss = (home, more) => ({ home, ...win(40, 60, more) });
const game = (id, deal) => ({ id, rules: "osmosis", deal });

test("a link carries a win or a loss, and whose it is", () => {
  const sent = [
    win(80, 95, { helped: true, quick: true }),
    win(80, 95, { name: "Zoë & <b>Co</b>.", by: "3fa1c2" }),
    loss(0, { name: "&beat=52-1" }),
    loss(51),
  ];
  for (const result of sent)
    assert.deepEqual(challengeIn(`?deal=1${challengeQuery(result)}).`), result);
});

test("the links of earlier releases are read, and impossible figures are not", () => {
  assert.deepEqual(challengeIn("?deal=1&beat=120-200-1"), win(120, 200, { helped: true }));
  assert.deepEqual(challengeIn("?deal=1&beat=120-200"), win(120, 200));
  for (const end of ["got=52-90-10", "got=7", "beat=<b>", "name=Ann"]) {
    assert.equal(challengeIn(`?deal=1&${end}`), undefined);
  }
});

test("a name is one short line that can be seen", () => {
  assert.equal(cleanName("  Ann\n\u202eLee\u0007 "), "Ann Lee");
  assert.equal(cleanName("😀".repeat(30)), "😀".repeat(20));
  assert.equal(cleanName("\u200d \u200b"), "");
  assert.equal(challengeIn(`?name=${"x".repeat(500)}&beat=80-9`).name.length, 20);
});

test("results rank by cards home, help, moves and then time", () => {
  const results = [
    win(80, 90),
    win(80, 95),
    win(80, 10, { quick: true }),
    win(81, 10),
    win(60, 10, { helped: true }),
    loss(30),
    loss(30, { moves: 99 }),
    loss(29),
  ];
  assert.deepEqual(
    results.map((result) => placeOf(result, results)),
    [1, 2, 3, 4, 5, 6, 6, 8],
  );
  assert.equal(describePlace(win(81, 10), results.slice(0, 2)), "Your place is 3 of 3.");
  assert.equal(describePlace(loss(30), [loss(30)]), "You share first place.");
});

test("a link opened twice adds one row, and the one opened last comes first", () => {
  for (const moves of [80, 90, 80]) noteChallenge(game("a", "1"), win(moves, 95));
  assert.deepEqual(challengesOf(game("b", "1")), [win(80, 95), win(90, 95)]);
  assert.deepEqual(challengesOf(game("c", "2")), []);
});

test("a friend keeps their best result, and two friends with the same one are two", () => {
  const [lost, won, twin] = [loss(9, { by: "a" }), ...["a", "b"].map((by) => win(80, 95, { by }))];
  for (const result of [lost, won, twin, lost]) noteChallenge(game("a", "5"), result);
  assert.deepEqual(challengesOf(game("a", "5")), [won, twin]);
});

test("a table holds 29 friends, and a newcomer takes the place of the last", () => {
  for (let moves = 60; moves < 100; moves++) noteChallenge(game("a", "6"), win(moves, 95));
  const kept = challengesOf(game("a", "6")).map(({ moves }) => moves);
  assert.deepEqual(kept, [99, ...Array.from({ length: 28 }, (_, index) => 87 - index)]);
});

test("one's own link is no friend's, here or on another device", () => {
  const links = [loss(9), win(80, 95)].map((result) => signed(game("a", "3"), result));
  for (const link of links) noteChallenge(game("b", "3"), link);
  assert.deepEqual(challengesOf(game("b", "3")), []);
  const namesake = win(80, 95, { name: "Ann" });
  assert.deepEqual(friendsBeside([links[1], namesake], win(80, 95)), [namesake]);
});

test("a challenge that an earlier release stored is still there", () => {
  choose({ challenges: { a: win(80, 95) } });
  assert.deepEqual(challengesOf(game("a", "4")), [win(80, 95)]);
});
