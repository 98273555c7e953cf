/** @import {Game} from "../../model/types.js" */
/** @import {Topic} from "../../screens/help.js" */

/** @param {Game} game @returns {Topic[]} */
export function topics({ view }) {
  return [
    {
      title: "The foundations",
      text: ["Build each suit up from the ace to the king. A top card may come back to a column."],
      picture: ["AH 2H 3H +4H"],
    },
    {
      title: "The columns",
      text: [
        "Build down in alternating colours. A face-up run moves whole or in part, and the card under it turns up. Only a king fills a space.",
        "Tap a card to send it to its best place, or drag it where you want it.",
      ],
      picture: ["##/##/9S/8H/7C"],
    },
    {
      title: "The stock",
      text: [
        `A tap turns ${view.draw === 1 ? "one card" : "three cards"} onto the waste, whose top card can be played. When the stock is empty, a tap turns the waste over, as often as you like.`,
      ],
    },
    {
      title: "Playing well",
      tips: [
        "Turn up face-down cards first, starting with the longest column.",
        "Aces and 2s can always go home. A higher card may still be needed to build on.",
        "A space is of no use without a king to fill it.",
      ],
    },
  ];
}
