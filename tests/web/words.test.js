import assert from "node:assert/strict";
import { test } from "node:test";
import { settings } from "../../src/osmosis/web/model/settings.js";
import { isLearnt, tipFor } from "../../src/osmosis/web/model/tips.js";
import { dealName } from "../../src/osmosis/web/model/words.js";

/** A first game with these rows, in which `safe` or `picks` can be played and `waits` cannot. */
function game({ rows = [["7H"]], safe, picks, waits, ...rest }) {
  const foundations = [0, 1, 2, 3].map((index) => {
    const cards = rows[index] ?? [];
    return { kind: "foundation", cards, suit: cards[0]?.[1] };
  });
  const card = safe ?? picks;
  const view = {
    piles: [...foundations, { id: "reserve-1", cards: [waits] }],
    plays: card ? [{ card, move: card, source: "waste" }] : [],
    safe: safe ? [safe] : [],
    decisive: picks ? { [picks]: "picks a suit" } : {},
    blocked: waits ? { [waits]: {} } : {},
  };
  return { view, home: rows.flat().length, is_first_deal: true, card_to_try: "9C", ...rest };
}

test("the tips have a card refused, then the card above it played, and then the card itself", () => {
  const rows = [["7H", "2H"], ["7C"]];
  for (const [table, hasTried, words, pile] of [
    [{ safe: "2H" }, false, /^Fill all four rows.*Tap the 2 of hearts/, "waste"],
    [{ rows: [rows[0]], picks: "7C" }, false, /Tap the 7 of clubs/, "waste"],
    [{ rows, waits: "9C", safe: "9H" }, false, /^Now try the 9 of clubs/, "reserve-1"],
    [{ rows, waits: "9C" }, true, /waits for the 9 of hearts.*Tap the stock/, "stock"],
    [{ rows, waits: "9C", safe: "3H" }, true, /Meanwhile, tap the 3 of hearts/, "waste"],
    [{ rows, waits: "9C", safe: "9H" }, true, /^Here is the 9 of hearts/, "waste"],
    [{ rows, safe: "9C" }, false, /Now tap the 9 of clubs/, "waste"],
  ]) {
    assert.match(tipFor(game(table), hasTried).text, words);
    assert.equal(tipFor(game(table), hasTried).pile, pile);
  }
});

test("no tip urges a pick that could lose the game", () => {
  const tip = tipFor(game({ picks: "7C", is_first_deal: false, card_to_try: null }), false);
  assert.deepEqual(tip, { text: "The 7 of clubs can start a new row, now or later." });
});

test("the tips end once the card that they name has gone home", () => {
  const learnt = (second) => isLearnt(game({ rows: [["7H", "9H"], second] }));
  assert.deepEqual([learnt(["7C"]), learnt(["7C", "9C"])], [false, true]);
});

test("a deal's number shows only if the player chose it", () => {
  const dealt = { kind: "regular", deal: "287050816", level: "any" };
  assert.equal(dealName(dealt), "Any deal");
  assert.equal(dealName({ ...dealt, kind: "linked" }), "Deal 287050816 · any deal");
  settings.chosenDeal = dealt.deal;
  assert.equal(dealName(dealt), "Deal 287050816 · any deal");
});
