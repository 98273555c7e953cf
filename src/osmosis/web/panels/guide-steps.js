/** @import {GuideStep} from "./guide.js" */
/** @import {Game} from "../model/types.js" */
import { pileOf } from "../model/intents.js";
import { rankName, suitName } from "../model/words.js";

/** @param {Game} game @returns {GuideStep[]} */
export function stepsFor({ view }) {
  const { base, suit } = pileOf(view.piles, "foundation-1");
  const rank = rankName(base ?? "");
  return [
    {
      text: `Bring every card into four rows, one for each suit. The top row takes ${suitName(suit ?? "")} in any order.`,
      piles: ["foundation-1"],
    },
    {
      text: `Any other ${rank} picks the suit of the next row, so it gets a dashed ring. That row takes a rank only once the row above has it.`,
      piles: ["foundation-2"],
    },
    {
      text: "These four piles are the reserves. Tap or drag a top card to play it: the game is won or lost here.",
      piles: ["reserve-1", "reserve-2", "reserve-3", "reserve-4"],
    },
    {
      text: "Tap the stock to turn up cards, as often as you like. Next playable does the tapping for you.",
      piles: ["stock"],
    },
  ];
}
