// The stock, the waste and the control beside them, which every game has.
/** @import {Pile, View} from "../../model/types.js" */
/** @import {Box, Place, Room} from "../geometry.js" */
import {
  cardBox,
  clamp,
  handed,
  lineHeight,
  lineUnder,
  moved,
  RATIO,
  stacked,
  strip,
  TOUCH,
} from "../geometry.js";

/**
 * @typedef {object} Talon
 * @property {Box} stock
 * @property {Box} waste The room for a whole draw, fanned.
 * @property {Box} control
 */

/** Between neighbours in a line, in card widths. */
const GAP = 0.14;

/** The control holds "Finish the game" in two lines at the least, and in one at best. @param {Room} room */
export const controlSize = ({ text }) => ({
  least: text * 6,
  best: text * 11,
  h: Math.max(TOUCH, text * 3.3),
});

/** The control in the middle of a free space. @param {Room} room @param {Box} free */
export function controlIn(room, free) {
  const { best, h } = controlSize(room);
  const w = Math.min(free.w, best);
  const control = { x: free.x + (free.w - w) / 2, y: free.y + Math.max(free.h - h, 0) / 2, w, h };
  return { control };
}

/** How wide the waste gets, in card widths. @param {View} view @param {number} readable */
export const wasteSpan = (view, readable) => 1 + (view.draw - 1) * readable;
/** The waste's area. @param {View} view @param {Room} room @param {number} x @param {number} y @param {number} w @returns {Box} */
export const wasteBox = (view, room, x, y, w) => ({
  ...cardBox(x, y, w),
  w: w * wasteSpan(view, strip(room, w)),
});

/**
 * The waste, with what is left of the last draw fanned. A short fan lies as near the stock as it can.
 * @param {Room} room @param {Pile} pile @param {Talon} talon @returns {Place}
 */
export function fannedWaste(room, pile, { stock, waste: area }) {
  const { w } = stock;
  const step = strip(room, w) * w;
  /** @param {number} reach How far the fan's top card lies from its lowest. */
  const lowest = (reach) =>
    cardBox(clamp(area.x, stock.x - reach / 2, area.x + area.w - w - reach), area.y, w);
  const first = pile.cards.length - pile.fan;
  const reach = Math.max(pile.fan - 1, 0) * step;
  return {
    ...stacked(room, pile, lowest(0)),
    area,
    cards: pile.cards.map((_, index) => moved(lowest(reach), Math.max(index - first, 0) * step, 0)),
    label: lineUnder(room, moved(lowest(reach), reach / 2, 0)),
  };
}

/**
 * The line at the foot of an upright table: the stock in the corner, the waste and the control.
 * @param {View} view @param {Room} room @param {Box} line For a right hand. Its height is a card's.
 */
export function talonAlong(view, room, line) {
  const w = line.h / RATIO;
  const stock = cardBox(line.x + line.w - w, line.y, w);
  const fan = wasteBox(view, room, 0, line.y, w);
  const waste = { ...fan, x: stock.x - GAP * w - fan.w };
  const free = { ...line, w: waste.x - GAP * w - line.x };
  return {
    stock: handed(room, stock),
    waste: handed(room, waste),
    ...controlIn(room, handed(room, free)),
  };
}

/** The card widths that such a line needs besides the control. @param {View} view @param {number} readable */
export const talonSpan = (view, readable) => 1 + wasteSpan(view, readable) + 2 * GAP;

/**
 * A column at the side of the table. The stock is at its head or, on a phone, by the thumb at its foot.
 * @param {View} view @param {Room} room @param {Box} column @param {number} w
 */
export function talonDown(view, room, column, w) {
  const { h } = controlSize(room);
  const [pile, button] = [w * RATIO + lineHeight(room), h + lineHeight(room)];
  const gap = clamp(0, (column.h - 2 * pile - (room.inPlay ? button : 0)) / 2, w * 0.2);
  /** @param {number} from The distance from the stock's end of the column. @param {number} height */
  const level = (from, height) => column.y + (room.isLow ? column.h - from - height : from);
  const fan = wasteBox(view, room, 0, level(pile + gap, pile), w);
  return {
    stock: cardBox(column.x + (column.w - w) / 2, level(0, pile), w),
    waste: { ...fan, x: column.x + (column.w - fan.w) / 2 },
    ...controlIn(room, { ...column, y: level(2 * (pile + gap), button), h }),
  };
}
