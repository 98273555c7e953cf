import assert from "node:assert/strict";
import { test } from "node:test";
import { describeToday, monthOf } from "../../src/osmosis/web/model/daily.js";
import { dayText, resultText } from "../../src/osmosis/web/model/share-text.js";

const february = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, day) => [`2027-02-${day + 1}`, { osmosis: 2, klondike: 1 }]),
  );

test("a month's trophy goes by its own stars, in all games", () => {
  const month = (count) =>
    monthOf({ stars: { ...february(count), "2027-01-31": { peek: 3 } } }, "2027-02");
  assert.deepEqual(month(4), { stars: 12, trophy: undefined, next: "bronze", needs: 15 });
  assert.deepEqual(month(5), { stars: 15, trophy: "bronze", next: "silver", needs: 40 });
  assert.equal(month(28).trophy, "gold");
});

test("the countdown starts once all three are won, and ends at the player's midnight", () => {
  const on = (stars) => ({ stars: { "2026-12-31": stars }, streak: 1 });
  const won = on({ osmosis: 3, puzzle: 1, "osmosis-3": 2 });
  assert.match(describeToday(on({ osmosis: 3, puzzle: 0 }), new Date(2026, 11, 31)), /^2 of/);
  assert.match(describeToday(won, new Date(2026, 11, 31, 17)), /in 7 hours/);
  assert.match(describeToday(won, new Date(2026, 11, 31, 23, 59, 30)), /in 1 minute\./);
  assert.match(describeToday(won, new Date(2027, 0, 1)), /to keep it/);
});

test("a shared result is a few lines, and a daily one has stars in place of moves", () => {
  const game = { about: { title: "Osmosis, draw one" }, deal: "617" };
  const win = { home: 52, played: 90, seconds: 75, helped: false, undos: 2 };
  assert.deepEqual(resultText({ ...game, date: "2026-12-25" }, win, "hard").slice(0, 2), [
    "Osmosis, draw one, daily deal of 25 Dec (hard)",
    "★★☆ Won · No help · 1:15",
  ]);
  assert.equal(resultText(game, win)[1], "Won in 90 moves and 1:15");
  assert.equal(resultText(game, { home: 26 })[1], "■■■■■■□□□□□□□ 26 of 52 cards home");
});

test("a shared day has only its stars and the streak", () => {
  const days = { stars: { "2026-12-25": { osmosis: 3, puzzle: 0, peek: 1 } }, streak: 4 };
  const others = ["peek", "canfield"].map((id) => ({ id, title: id }));
  assert.deepEqual(dayText(days, "2026-12-25", others, true), [
    "Osmosis Solitaire, 25 Dec 2026",
    "★★★ Draw one",
    "☆☆☆ Puzzle of the day",
    "☆☆☆ Draw three",
    "★☆☆ peek",
    "4 days in a row",
  ]);
});
