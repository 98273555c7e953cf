// What a newcomer to Osmosis is told. Each tip follows from the game, so none has to be remembered.
/** @import {Game} from "./types.js" */
import { pileOf } from "./intents.js";
import { capitalised, cardName, rankName, suitName } from "./words.js";

/** @typedef {{text: string, pile?: string}} Tip A sentence, and the pile that it speaks of. */

/** @param {Game} game */
const rowsOf = ({ view }) => view.piles.filter(({ kind }) => kind === "foundation");

/** Whether the player has seen every rule at work: a lower row has taken a second card. @param {Game} game */
export const isLearnt = (game) => game.won || rowsOf(game)[1].cards.length > 1;

/** @param {Game} game @returns {Tip | undefined} */
export function tipFor(game) {
  const { view, home, suits, memory } = game;
  const [top, second] = rowsOf(game);
  const topSuit = suitName(top.suit ?? "");
  const safe = view.plays.find(({ move }) => view.safe.includes(move));
  const fitting = safe ?? view.plays.find(({ card }) => !view.decisive[card]);
  const starter = view.plays.find(({ card }) => view.decisive[card]);
  const hasDrawn = pileOf(view.piles, "waste").cards.length > 0 || memory.stock.some(Boolean);

  if (second.suit) {
    const suit = capitalised(suitName(second.suit));
    return { text: `${suit} must wait until the row above has the same rank.` };
  }
  if (suits.length)
    return { text: "A suit with few buried cards, under others, is often the best pick." };
  if (home === 1 && fitting) {
    const text = `Fill all four rows to win. Tap the ${cardName(fitting.card)} to play it to the top row.`;
    return { text, pile: fitting.source };
  }
  if (starter?.source === "waste") {
    return {
      text: `This ${rankName(starter.card[0])} can start a new row, now or later.`,
      pile: "waste",
    };
  }
  if (fitting)
    return home < 4
      ? { text: `${capitalised(topSuit)} go to the top row in any order.`, pile: fitting.source }
      : undefined;
  if (!hasDrawn || home < 3)
    return { text: `Tap the stock to look for ${topSuit}.`, pile: "stock" };
  return undefined;
}
