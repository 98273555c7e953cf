import assert from "node:assert/strict";
import { test } from "node:test";
import { settings } from "../../src/osmosis/web/model/settings.js";
import { isLearnt, tipFor } from "../../src/osmosis/web/model/tips.js";
import { dealName } from "../../src/osmosis/web/model/words.js";

/** A game of Osmosis with these rows, in which the card `safe` or `picks` lies on `source`. */
function game({ rows = [["7H"]], safe, picks, source = "waste", drawn = [], ...rest }) {
  const foundations = [0, 1, 2, 3].map((index) => {
    const cards = rows[index] ?? [];
    return { kind: "foundation", cards, suit: cards[0]?.[1] };
  });
  const card = safe ?? picks;
  const view = {
    piles: [...foundations, { id: "waste", cards: drawn }],
    plays: card ? [{ card, move: card, source }] : [],
    safe: safe ? [safe] : [],
    decisive: picks ? { [picks]: "picks a suit" } : {},
    passes_left: rest.passesLeft ?? null,
  };
  const start = { suits: [], steps: [], memory: { stock: [] }, shortcut: "play_through" };
  return { ...start, view, home: rows.flat().length, ...rest };
}

test("a first game has one tip for each thing as it comes up", () => {
  const three = [["7H", "2H", "3H"]];
  for (const [table, words, pile] of [
    [{ safe: "9H", source: "reserve-2" }, /Tap the 9 of hearts/, "reserve-2"],
    [{ rows: [["7H", "9H"]], safe: "2H" }, /^Hearts go to the top row in any order/, "waste"],
    [{ picks: "7C", source: "reserve-1" }, /^Tap the stock/, "stock"],
    [{ picks: "7C", drawn: ["7C"] }, /^This 7 can start a new row/, "waste"],
    [{ rows: three, suits: [{}, {}, {}] }, /few buried cards/, undefined],
    [{ rows: [["7H"], ["7C"]] }, /^Clubs must wait/, undefined],
  ]) {
    assert.match(tipFor(game(table)).text, words);
    assert.equal(tipFor(game(table)).pile, pile);
  }
  assert.equal(tipFor(game({ rows: three, drawn: ["2C"], steps: [[0, 3]] })), undefined);
});

test("the tips end once a lower row has taken a second card", () => {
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
