import assert from "node:assert/strict";
import { test } from "node:test";
import { monthOf, nextDeal } from "../../src/osmosis/web/model/daily.js";
import { resultText } from "../../src/osmosis/web/model/share-text.js";
import { spread } from "../../src/osmosis/web/screens/form-chart.js";

const days = (count, stars) =>
  Object.fromEntries(Array.from({ length: count }, (_, day) => [`2027-02-${day + 1}`, stars]));

test("a month's trophy goes by its own stars", () => {
  const month = (count) => monthOf({ ...days(count, 3), "2027-01-31": 3 }, "2027-02");
  assert.deepEqual(month(4), { stars: 12, trophy: undefined, next: "3 more for bronze" });
  assert.deepEqual(month(5), { stars: 15, trophy: "bronze", next: "25 more for silver" });
  assert.deepEqual(month(28), { stars: 84, trophy: "gold", next: undefined });
});

test("the next deal is today's until that is won, and then comes at the player's midnight", () => {
  const won = { days: { "2026-12-31": "won" } };
  assert.match(nextDeal(won, new Date(2026, 11, 31, 17)), /in 7 hours/);
  assert.match(nextDeal(won, new Date(2026, 11, 31, 23, 59, 30)), /in 1 minute\./);
  assert.match(nextDeal(won, new Date(2027, 0, 1)), /waiting/);
});

test("a shared result is a few lines, and a daily one has stars in place of moves", () => {
  const game = { about: { title: "Osmosis, draw one" }, deal: "617", home: 26 };
  const win = { moves: 90, seconds: 75, helped: false, undos: 2, stars: 2 };
  assert.deepEqual(resultText({ ...game, date: "2026-12-25" }, win, "hard").slice(0, 2), [
    "Osmosis, draw one, daily deal of 25 Dec (hard)",
    "★★☆ Won · No help · 1:15",
  ]);
  assert.equal(resultText(game, win)[1], "Won in 90 moves and 1:15");
  assert.equal(resultText({ ...game, stuck: true }, null)[1], "■■■■■■□□□□□□□ 26 of 52 cards home");
});

test("the chart's labels keep their order, stay apart and stay inside", () => {
  const [coach, own, careless] = spread([1, 1, 0.95]);
  assert.ok(coach <= 1 && coach - own > 0.1 && own - careless > 0.1);
  assert.deepEqual(spread([0.9, 0.5, 0.1]), [0.9, 0.5, 0.1]);
});
