// The table of the games that build in columns: Canfield and Klondike.
/** @import {Pile, View} from "../../model/types.js" */
/** @import {Box, Layout, Place, Room} from "../geometry.js" */
import {
  cardBox,
  fannedWaste,
  handed,
  inLine,
  LABEL,
  moved,
  RATIO,
  spread,
  stacked,
  strip,
  TOUCH,
  wasteWidth,
  widest,
} from "../geometry.js";

/** The least that shows of a face-down card, as a share of its width. */
const EDGE = 0.07;
/** Cards are sized for a column this long, and shrink only for a longer one. */
const USUAL_COLUMN = { faceDown: 4, faceUp: 9 };
/** On an upright phone, that would leave a few columns small and far apart for most of a game. */
const SHORT_COLUMN = { faceDown: 0, faceUp: 6 };
/** From one card to the next in a line that spans the table, in card widths. */
const PITCH = 1.07;

/**
 * @typedef {object} Arrangement
 * @property {Box} stock
 * @property {Box} waste
 * @property {Box} drawOn
 * @property {Box[]} foundations
 * @property {Box[]} tableau The reserve, if there is one, and the columns.
 * @property {number} floor How far down the columns may reach.
 */

/** @param {View} view @param {Room} room @returns {Layout} */
export function layout(view, room) {
  const ofKind = (/** @type {string} */ kind) => view.piles.filter((pile) => pile.kind === kind);
  const tableau = [...ofKind("reserve"), ...ofKind("column")];
  const arrange =
    room.shape < 0.8 ? stockBelow : room.isLow && room.shape > 1.3 ? pilesBeside : pilesAbove;
  const at = arrange(view, room, tableau);

  /** @type {Record<string, Place>} */
  const places = {
    stock: stacked(ofKind("stock")[0], handed(room, at.stock)),
    waste: fannedWaste(ofKind("waste")[0], handed(room, at.waste)),
  };
  const spots = at.foundations.map((box) => handed(room, box));
  spots.sort((a, b) => a.y - b.y || a.x - b.x);
  for (const [index, pile] of ofKind("foundation").entries()) {
    places[pile.id] = stacked(pile, spots[index]);
  }
  for (const [index, pile] of tableau.entries()) {
    const spot = at.tableau[index];
    places[pile.id] = pile.kind === "column" ? column(pile, spot, at.floor) : stacked(pile, spot);
  }
  return { places, drawOn: handed(room, at.drawOn) };
}

/** @param {Pile} pile */
function lengthOf({ kind, cards }) {
  const faceDown = cards.filter((card) => !card).length;
  return kind === "column" ? { faceDown, faceUp: cards.length - faceDown } : USUAL_COLUMN;
}

/** A column's least height, in card widths. @param {typeof USUAL_COLUMN} length @param {number} readable */
const reach = ({ faceDown, faceUp }, readable) =>
  RATIO + faceDown * EDGE + Math.max(faceUp - 1, 0) * readable;

/** @param {Pile[]} tableau @param {number} readable */
const longestReach = (tableau, readable, usual = USUAL_COLUMN) =>
  Math.max(...[usual, ...tableau.map(lengthOf)].map((length) => reach(length, readable)));

/** A column, spread further where there is room, since that makes its cards easier to tap. @param {Pile} pile @param {Box} spot @param {number} floor */
function column(pile, spot, floor) {
  const { w } = spot;
  const length = lengthOf(pile);
  const spare = floor - spot.y - w * reach(length, strip(w));
  const extra = Math.max(spare, 0) / Math.max(pile.cards.length - 1, 1);
  return spread(pile, spot, "down", {
    faceDown: Math.min(w * EDGE + extra, (floor - spot.y) / 15, w * 0.6),
    faceUp: Math.min(w * strip(w) + extra, Math.max(w * strip(0), Math.min(TOUCH, w * 0.9))),
  });
}

/** The widest cards of which this many span the table. @param {Room} room @param {number} count */
const across = (room, count) => (room.w - 4) / (count * PITCH);

/** How many places wide the tableau is: a reserve stands apart from the columns. @param {Pile[]} tableau */
const breadth = (tableau) => tableau.length + (tableau[0].kind === "reserve" ? 0.45 : 0);

/** @param {Pile[]} tableau @param {number} centre @param {number} pitch @param {number} y @param {number} w */
function setOut(tableau, centre, pitch, y, w) {
  const apart = ((breadth(tableau) - tableau.length) * pitch) / 2;
  return inLine(tableau.length, centre, pitch, y, w).map((box, index) =>
    moved(box, index ? apart : -apart + 2, 0),
  );
}

/** @param {Box} box @param {number} size @returns {Box} */
const squareIn = ({ x, y, w, h }, size) => ({
  x: x + (w - size) / 2,
  y: y + (h - size) / 2,
  w: size,
  h: size,
});

/** Foundations, waste and stock in a line over the columns. @param {View} view @param {Room} room @param {Pile[]} tableau @returns {Arrangement} */
function pilesAbove(view, room, tableau) {
  const margin = Math.max(6, room.h / 60);
  const height = room.h - 2 * margin - LABEL - 4;
  // A fanned waste needs half a place more, to leave room for the button beside it.
  const fan = view.draw > 1 ? 0.5 : 0;
  const small = widest((readable) =>
    Math.min(across(room, 7 + fan), height / (RATIO + reach(USUAL_COLUMN, readable))),
  );
  const w = widest((readable) => {
    const down = (height - small * RATIO) / longestReach(tableau, readable);
    return Math.min(across(room, breadth(tableau)), small * 1.35, down);
  });
  const pitch = Math.min(across(room, 7 + fan) * PITCH, small * 1.2);
  const top = inLine(7, room.w / 2, pitch, margin, small).map((box, index) =>
    moved(box, ((index < 5 ? -fan : fan) * pitch) / 2, 0),
  );
  const span = wasteWidth(view, small);
  return {
    foundations: top.slice(0, 4),
    drawOn: squareIn(top[4], Math.max(small * 0.6, Math.min(small * (1 - fan / 2), 68), TOUCH)),
    waste: { ...top[5], x: top[5].x + small - span, w: span },
    stock: top[6],
    tableau: setOut(
      tableau,
      room.w / 2,
      Math.min((7 * pitch) / breadth(tableau), w * 1.25),
      margin + small * RATIO + LABEL + 4,
      w,
    ),
    floor: room.h - 4,
  };
}

/** Portrait: the foundations lie over the columns, and the other piles under them, by the thumb. @param {View} view @param {Room} room @param {Pile[]} tableau @returns {Arrangement} */
function stockBelow(view, room, tableau) {
  const columns = tableau.filter(({ kind }) => kind === "column");
  const hasReserve = columns.length < tableau.length;
  const [margin, gap] = [room.w / 30, room.h / 70];
  const small = across(room, 7);
  const height = room.h - LABEL - 3.5 * gap;
  // The piles above and below are large, and give way before a long column grows hard to read.
  const spare = (height - small * longestReach(columns, strip(small))) / RATIO;
  const inWidth = (room.w - 2 * margin - TOUCH) / (wasteWidth(view, 1) + (hasReserve ? 2.5 : 1.5));
  const large = Math.max(Math.min(spare - small, room.h / 7.5, inWidth), TOUCH);
  const home = Math.max(Math.min(spare - large, large * 0.85, across(room, columns.length)), TOUCH);
  const top = 2.5 * gap + home * RATIO;
  const y = room.h - LABEL - large * RATIO;
  const pitch = across(room, columns.length) * PITCH;
  const w = widest((readable) =>
    Math.min(pitch / PITCH, (y - gap - top) / longestReach(columns, readable, SHORT_COLUMN)),
  );
  const stock = cardBox(room.w - margin - large, y, large);
  const span = wasteWidth(view, large);
  const waste = { ...stock, x: stock.x - large * 0.15 - span, w: span };
  const reserve = hasReserve ? [{ ...stock, x: margin }] : [];
  const left = hasReserve ? margin + large * PITCH : Math.max(waste.x - large * 1.3, 0);
  const free = { ...stock, x: left, w: waste.x - left };
  return {
    foundations: inLine(4, room.w / 2, Math.max(pitch, home * 1.12), gap, home),
    tableau: [
      ...reserve.map((box) => handed(room, box)),
      ...inLine(columns.length, room.w / 2, pitch, top, w),
    ],
    floor: y - gap,
    stock,
    waste,
    drawOn: squareIn(free, Math.max(Math.min(free.w - 12, 68), TOUCH)),
  };
}

/** Low windows: the columns get the whole height, between the foundations and the stock. @param {View} view @param {Room} room @param {Pile[]} tableau @returns {Arrangement} */
function pilesBeside(view, room, tableau) {
  const margin = Math.max(6, room.h / 45);
  const height = room.h - 2 * margin;
  const span = breadth(tableau) * 1.14;
  const side = widest((readable) =>
    Math.min(
      (room.w - 2 * margin) / (span + 3.9 + 2 * readable),
      height / reach(USUAL_COLUMN, readable),
    ),
  );
  const w = widest((readable) => Math.min(side, height / longestReach(tableau, readable)));
  const left = (room.w - side * (span + 3.9 + 2 * strip(side))) / 2;
  const talon = left + side * (span + 2.9);
  const middle = handed(room, cardBox(left + side * (2.5 + span / 2), 0, 0)).x;
  const step = side * RATIO + LABEL + 8;
  // The waste fans to the right for either hand, and the stock stays under its first card.
  const x = talon + (room.leftHanded ? wasteWidth(view, side) - side : 0);
  const low = room.h - LABEL - side * RATIO;
  const button = Math.min(low - step - margin - 8, 64);
  const home = (/** @type {number} */ line) =>
    inLine(2, left + side * 1.05, side * 1.1, margin + line * side * (RATIO + 0.1), side);
  return {
    foundations: [...home(0), ...home(1)],
    tableau: setOut(tableau, middle, side * 1.14, margin, w),
    floor: room.h - 4,
    waste: { ...cardBox(talon, low - step, side), w: wasteWidth(view, side) },
    stock: cardBox(x, low, side),
    drawOn: { x, y: low - step - 8 - button, w: side, h: button },
  };
}

/** Here, looking for the moves is the game. */
export const marksAtFirst = false;

/** The keys for a game with this many columns. @param {number} count */
export function columnKeys(count) {
  const numbers = Array.from({ length: count }, (_, index) => index + 1);
  return { w: "waste", ...Object.fromEntries(numbers.map((n) => [n, `column-${n}`])) };
}
