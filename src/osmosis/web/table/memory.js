// The memory strip: the stock cards seen so far, in the order and groups of the next pass.
/** @import {Game} from "../model/types.js" */
import { rankGlyph, suitGlyph } from "../deck/face.js";
import { art, byId, h } from "../dom.js";
import { cardName } from "../model/words.js";

/** @param {Game} game */
export function drawMemory({ memory, view }) {
  if (!memory) return;
  const cards = [...memory.waste, ...memory.stock.toReversed()];
  const isWanted = (/** @type {string} */ [rank, suit]) =>
    view.piles.some(
      (pile) =>
        pile.kind === "foundation" && (pile.suit ?? suit) === suit && pile.takes.includes(rank),
    );
  const chips = cards.map((card, index) => {
    const isTop = index === memory.waste.length - 1;
    const wanted = Boolean(card && isWanted(card));
    const name = [
      card ? cardName(card) : "not seen",
      wanted && "fits",
      isTop && "top of the waste",
    ];
    return h(
      "span",
      {
        class: ["chip", !card && "unseen", isTop && "here", wanted && "wanted"]
          .filter(Boolean)
          .join(" "),
        role: "img",
        "aria-label": name.filter(Boolean).join(", "),
        "data-suit": card?.[1],
      },
      card && art(rankGlyph(card[0]) + suitGlyph(card[1])),
    );
  });
  const groups = [];
  while (chips.length) groups.push(h("li", {}, ...chips.splice(0, view.draw)));
  byId("memory").replaceChildren(h("ol", { class: view.draw > 1 && "grouped" }, ...groups));
}
