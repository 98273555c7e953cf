/** @import {GuideStep} from "../../message-bar/guide.js" */
/** @import {Game} from "../../model/types.js" */
/** @import {Topic} from "../../screens/help.js" */
import { pileOf } from "../../model/intents.js";
import { rankName, suitName } from "../../model/words.js";

/** @param {Game} game @returns {GuideStep[]} */
export function guide({ view }) {
  const { base, suit } = pileOf(view.piles, "foundation-1");
  const rank = rankName(base ?? "");
  return [
    {
      text: `Bring every card into four rows, one for each suit. The top row takes ${suitName(suit ?? "")} in any order.`,
      piles: ["foundation-1"],
    },
    {
      text: `Any other ${rank} starts the next row. A lower row takes a rank only once the row above has it: watch the slots light up.`,
      piles: ["foundation-2"],
    },
    {
      text: "These four piles are the reserves. Tap or drag a top card to play it: the game is won or lost here.",
      piles: ["reserve-1", "reserve-2", "reserve-3", "reserve-4"],
    },
    { text: "Tap the stock to turn up more cards, as often as you like.", piles: ["stock"] },
  ];
}

/** @param {Game} game @returns {Topic[]} */
export function topics({ view }) {
  const strict = pileOf(view.piles, "waste").fan_only;
  return [
    {
      title: "Ranks seep down",
      text: [
        "Bring all 52 cards home to four rows, one for each suit. The top row takes any card of its suit, in any order.",
        "A lower row takes a rank only when the row directly above has it. Here clubs can take the 9 or the queen, but not yet the 8.",
      ],
      picture: ["7H +8H 9H +TH +JH QH", "7C ?8 +9C ?T ?J +QC", "+7 ?8 ?9 ?T ?J ?Q"],
    },
    {
      title: "Starting a row",
      text: [
        "The first card dealt to the top row sets the base rank, a 7 in the picture. Any other card of that rank starts the next empty row, so you choose the order of the suits.",
      ],
    },
    {
      title: "The reserves",
      text: [
        `Only the top card of each reserve can be played, and reserves never take cards. ${view.open_reserves ? "In Peek you see them all from the start." : "The next one turns up at once."}`,
      ],
      picture: [view.open_reserves ? "4D/KS/2H/9C" : "##/##/##/9C"],
    },
    {
      title: "The stock",
      text: [
        view.draw === 1
          ? "A tap turns one card onto the waste, whose top card can be played."
          : strict
            ? "A tap turns three cards, which can be played from the top one down. The next tap discards what is left of them: the waste under them is never playable."
            : "A tap turns three cards onto the waste. Only its top card can be played, and that uncovers the next, earlier groups included.",
        "When the stock is empty, a tap turns the waste over, in the same order, as often as you like. The game is lost when nothing in the reserves or the stock can be played.",
      ],
      picture: [view.draw === 1 ? "QC ##" : "5S/3D/QC ##"],
    },
    { title: "Playing well", tips: view.draw === 1 ? DRAW_ONE_TIPS : DRAW_THREE_TIPS },
  ];
}

const ROW_TIP =
  "Give the higher row to the suit that covers other cards in the reserves, and leave for last a suit that lies deep.";

const DRAW_ONE_TIPS = [
  "Playing a card to a row already started never hurts.",
  "There are two real decisions: which suit takes the second row, and which the third. Before each, play all else that you can and look through the stock, which costs nothing.",
  ROW_TIP,
  "Winning often? Try draw three, under New game: there, every stock card is a decision.",
];

const DRAW_THREE_TIPS = [
  "Playing a reserve card to a row already started never hurts.",
  "Look through the whole stock before taking a card from it: until you do take one, that costs nothing.",
  "Taking a stock card regroups all the cards behind it, so a playable card is sometimes best left. Taking late cards first keeps the early groups as they are.",
  "The memory strip, in Settings, shows the groups of the next pass.",
  ROW_TIP,
];
