/** @import {Topic} from "../../screens/help.js" */

/** @returns {Topic[]} */
export function topics() {
  return [
    {
      title: "The foundations",
      text: [
        "The first card dealt to them sets the base rank. Build each suit up from that rank, going on from king to ace. Cards stay home.",
      ],
      picture: ["QH KH AH +2H"],
    },
    {
      title: "The columns",
      text: [
        "Build down in alternating colours, going on from ace to king. Move a column’s top card, or the whole column.",
        "Tap a card to send it to its best place, or drag it where you want it.",
      ],
      picture: ["2S/AD/KC"],
    },
    {
      title: "The reserve and the stock",
      text: [
        "The top of the 13-card reserve can be played, and it fills a space at once. When the reserve is gone, you may fill a space from the waste.",
        "A tap on the stock turns three cards onto the waste, whose top card can be played. When the stock is empty, a tap turns the waste over, as often as you like.",
      ],
    },
    {
      title: "Playing well",
      tips: [
        "Clear the reserve before all else: join columns to make spaces for it.",
        "Taking a card from the waste regroups the cards behind it on the next pass.",
      ],
    },
  ];
}
