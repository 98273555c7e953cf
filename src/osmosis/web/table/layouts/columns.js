// The table of the games that build in columns: Canfield and Klondike.
/** @import {Pile, View} from "../../model/types.js" */
/** @import {Box, Layout, Place, Room} from "../geometry.js" */
/** @import {Talon} from "./talon.js" */
import {
  cardBox,
  clamp,
  handed,
  inLine,
  lineHeight,
  RATIO,
  STRIP,
  spread,
  stacked,
  strip,
  TOUCH,
  widest,
} from "../geometry.js";
import {
  controlIn,
  controlSize,
  fannedWaste,
  talonAlong,
  talonDown,
  talonSpan,
  wasteBox,
  wasteSpan,
} from "./talon.js";

/** The least that shows of a face-down card, as a share of its width. */
const EDGE = 0.07;
/** Cards are sized for a column this long, and shrink only for a longer one. */
const USUAL_COLUMN = { faceDown: 4, faceUp: 9 };
/** On an upright phone, that would leave a few columns small and far apart for most of a game. */
const SHORT_COLUMN = { faceDown: 0, faceUp: 6 };
/** From one card to the next in a line that spans the table, in card widths. */
const PITCH = 1.07;
/** Keeps the control apart from the foundations, in card widths. */
const CLEARANCE = 0.3;

/**
 * @typedef {object} Arrangement
 * @property {Talon} talon
 * @property {Box[]} foundations
 * @property {Box} reserve Used only by a game that has one.
 * @property {Box[]} columns
 * @property {number} floor How far down the columns may reach.
 * @property {{faceDown: number, faceUp: number}} loosest The most that shows of a covered card, in card widths.
 */

/** @param {View} view @param {Room} room @returns {Layout} */
export function layout(view, room) {
  const ofKind = (/** @type {string} */ kind) => view.piles.filter((pile) => pile.kind === kind);
  const arrange =
    room.shape < 0.8 ? stockBelow : room.isLow && room.shape > 1.3 ? pilesBeside : pilesAbove;
  const at = arrange(view, room, ofKind("column"), ofKind("reserve").length);

  /** @type {Record<string, Place>} */
  const places = {
    stock: stacked(room, ofKind("stock")[0], at.talon.stock),
    waste: fannedWaste(room, ofKind("waste")[0], at.talon),
  };
  for (const pile of ofKind("reserve")) places[pile.id] = stacked(room, pile, at.reserve);
  for (const [index, pile] of ofKind("foundation").entries()) {
    places[pile.id] = stacked(room, pile, at.foundations[index]);
  }
  for (const [index, pile] of ofKind("column").entries()) {
    places[pile.id] = column(room, pile, at.columns[index], at);
  }
  return { places, control: at.talon.control };
}

/** @param {Pile} pile */
function lengthOf({ cards }) {
  const faceDown = cards.filter((card) => !card).length;
  return { faceDown, faceUp: cards.length - faceDown };
}

/** A column's least height, in card widths. @param {typeof USUAL_COLUMN} length @param {number} readable */
const reach = ({ faceDown, faceUp }, readable) =>
  RATIO + faceDown * EDGE + Math.max(faceUp - 1, 0) * readable;

/** @param {Pile[]} columns @param {number} readable */
const longestReach = (columns, readable, usual = USUAL_COLUMN) =>
  Math.max(...[usual, ...columns.map(lengthOf)].map((length) => reach(length, readable)));

/**
 * A column, spread further where there is room, since that makes its cards easier to tap.
 * @param {Room} room @param {Pile} pile @param {Box} spot @param {Arrangement} at
 */
function column(room, pile, spot, { floor, loosest }) {
  const { w } = spot;
  const spare = floor - spot.y - w * reach(lengthOf(pile), strip(room, w));
  const extra = Math.max(spare, 0) / Math.max(pile.cards.length - 1, 1);
  return spread(room, pile, spot, "down", {
    faceDown: Math.min(w * EDGE + extra, w * loosest.faceDown),
    faceUp: Math.min(w * strip(room, w) + extra, w * loosest.faceUp),
  });
}

/** The widest cards of which this many span the table. @param {Room} room @param {number} count */
const across = (room, count) => (room.w - 4) / (count * PITCH);

/**
 * The customary table, seven places wide. The stock is at the upper left, which suits a left hand too.
 * @param {View} view @param {Room} room @param {Pile[]} columns @returns {Arrangement}
 */
function pilesAbove(view, room, columns) {
  const margin = Math.max(6, room.h / 48);
  const between = lineHeight(room) + margin / 2;
  const height = room.h - margin - between - 4;
  const { least } = controlSize(room);
  const usual = widest(room, (readable) =>
    Math.min(
      across(room, 7.2),
      height / (RATIO + reach(USUAL_COLUMN, readable)),
      ((3 * room.w) / 7.2 - least) / (talonSpan(view, readable) + CLEARANCE),
    ),
  );
  const w = widest(room, (readable) =>
    Math.min(usual, (height - usual * RATIO) / longestReach(columns, readable)),
  );
  const talon = usual * (talonSpan(view, strip(room, usual)) + CLEARANCE);
  const pitch = Math.min(room.w / 7.2, Math.max(usual * 1.3, (talon + least) / 3));
  const top = inLine(7, room.w / 2, pitch, margin, usual);
  const y = margin + usual * RATIO + between;
  const waste = wasteBox(view, room, top[0].x + usual * 1.12, margin, usual);
  const free = { ...top[0], x: top[0].x + talon - usual * 0.22, w: 3 * pitch - talon };
  return {
    talon: { stock: top[0], waste, ...controlIn(room, free) },
    foundations: top.slice(3),
    reserve: { ...top[0], y: y + usual * 0.1 },
    columns: inLine(7, room.w / 2, pitch, y, w).slice(-columns.length),
    floor: room.h - 4,
    loosest: { faceDown: 0.18, faceUp: STRIP.compact },
  };
}

/**
 * Upright: the foundations lie over the columns, and the other piles under them, by the thumb.
 * @param {View} view @param {Room} room @param {Pile[]} columns @param {number} reserves
 * @returns {Arrangement}
 */
function stockBelow(view, room, columns, reserves) {
  const [margin, gap] = [room.w / 50, room.h / 70];
  const width = room.w - 2 * margin;
  const height = room.h - lineHeight(room) - 3.5 * gap;
  // The piles above and below are large, and give way before a long column grows hard to read.
  const small = across(room, 7);
  const spare = (height - small * longestReach(columns, strip(room, small))) / (2 * RATIO);
  const size = clamp(TOUCH, spare, Math.min(room.h / 8, across(room, 4.4)));
  const low = widest(room, (readable) =>
    Math.min(
      size,
      (width - controlSize(room).least) / (talonSpan(view, readable) + 1.2 * reserves),
    ),
  );
  const top = 2.5 * gap + size * RATIO;
  const y = room.h - lineHeight(room) - low * RATIO;
  const pitch = across(room, columns.length) * PITCH;
  const w = widest(room, (readable) =>
    Math.min(pitch / PITCH, (y - gap - top) / longestReach(columns, readable, SHORT_COLUMN)),
  );
  const aside = 1.2 * low * reserves;
  const loose = clamp(0.2, ((y - gap - top) / w - RATIO) / 7.5, 0.75);
  return {
    talon: talonAlong(view, room, { x: margin + aside, y, w: width - aside, h: low * RATIO }),
    foundations: inLine(4, room.w / 2, Math.max(pitch, size * 1.12), gap, size),
    reserve: handed(room, cardBox(margin, y, low)),
    columns: inLine(columns.length, room.w / 2, pitch, top, w),
    floor: y - gap,
    loosest: { faceDown: loose, faceUp: Math.max(loose, 0.6) },
  };
}

/**
 * A phone on its side: the columns get the whole height, between the foundations and the stock.
 * @param {View} view @param {Room} room @param {Pile[]} columns @param {number} reserves
 * @returns {Arrangement}
 */
function pilesBeside(view, room, columns, reserves) {
  const margin = 6;
  const [width, height] = [room.w - 2 * margin, room.h - 2 * margin];
  const { least, h } = controlSize(room);
  const span = columns.length * 1.1;
  const side = widest(room, (readable) =>
    Math.min(
      width / (2.4 + span + wasteSpan(view, readable)),
      (width - least) / (2.4 + span),
      (height - 3 * lineHeight(room) - (room.inPlay ? h : 0)) / (2 * RATIO),
      (height - lineHeight(room)) / ((2 + reserves) * (RATIO + 0.15)),
    ),
  );
  const w = widest(room, (readable) =>
    Math.min(side, height / longestReach(columns, readable, SHORT_COLUMN)),
  );
  const talon = Math.max(wasteBox(view, room, 0, 0, side).w, least);
  /** @param {number} x @param {number} w */
  const band = (x, w) => handed(room, { x, y: margin, w, h: height });
  const home = band(margin, 2.1 * side);
  const middle = band(margin + 2.25 * side, width - talon - 2.4 * side);
  const pitch = Math.min(middle.w / columns.length, side * 1.25);
  return {
    talon: talonDown(view, room, band(margin + width - talon, talon), side),
    foundations: [0, 1].flatMap((line) =>
      inLine(2, home.x + home.w / 2, side * 1.1, margin + line * side * (RATIO + 0.1), side),
    ),
    reserve: cardBox(
      home.x + (home.w - side) / 2,
      margin + height - lineHeight(room) - side * RATIO,
      side,
    ),
    columns: inLine(columns.length, middle.x + middle.w / 2, pitch, margin, w),
    floor: room.h - 4,
    loosest: { faceDown: 0.3, faceUp: 0.7 },
  };
}

/** Here, looking for the moves is the game. */
export const marksAtFirst = false;

/** The keys for a game with this many columns. @param {number} count */
export function columnKeys(count) {
  const numbers = Array.from({ length: count }, (_, index) => index + 1);
  return { w: "waste", ...Object.fromEntries(numbers.map((n) => [n, `column-${n}`])) };
}
