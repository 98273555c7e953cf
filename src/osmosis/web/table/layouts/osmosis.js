// Osmosis on the table: as the rule books lay it out in a wide window, and by the thumb upright.
/** @import {View} from "../../model/types.js" */
/** @import {Box, Layout, Place, Room} from "../geometry.js" */
/** @import {Talon} from "./talon.js" */

import { tr, trc } from "../../base/language.js";
import {
  cardBox,
  clamp,
  handed,
  inLine,
  lineHeight,
  NARROWEST,
  RATIO,
  STRIP,
  spread,
  stacked,
  strip,
  TOUCH,
  widest,
} from "../geometry.js";
import { loosestRow, row, tallestSlim, widestInRow } from "./rows.js";
import {
  controlSize,
  fannedWaste,
  talonAlong,
  talonDown,
  talonSpan,
  wasteBox,
  wasteSpan,
} from "./talon.js";

const ROWS = [0, 1, 2, 3];
/** How much of a face-down reserve card shows, as a share of its width. */
const EDGE = 0.11;
/** From one row of real cards to the next, in card heights. */
const ROW_PITCH = 1.08;
/** The least width in which a row of slim cards can be read. */
const NARROWEST_ROW = 280;

export const keys = { 1: "reserve-1", 2: "reserve-2", 3: "reserve-3", 4: "reserve-4", w: "waste" };
export const keyHelp = [["1 – 4", tr("Play the top card of a reserve")]];
export const decisiveTag = trc("tag on a card: short", "Starts a row");
/** @param {View} view */
export const remembersAtFirst = (view) => view.draw > 1;

/**
 * @typedef {object} Arrangement
 * @property {Box[]} rows
 * @property {boolean} isSlim Whether the rows lack the room for real cards.
 * @property {Box[]} reserves
 * @property {Talon} talon
 */

/** @param {View} view @param {Room} room @returns {Layout} */
export function layout(view, room) {
  const ofKind = (/** @type {string} */ kind) => view.piles.filter((pile) => pile.kind === kind);
  const isWide = room.shape > 1;
  const { rows, isSlim, reserves, talon } = (isWide ? wide : upright)(view, room);
  const { w } = reserves[0];
  const steps = { faceDown: EDGE * w, faceUp: strip(room, w) * w };

  /** @type {Record<string, Place>} */
  const places = {
    stock: stacked(room, ofKind("stock")[0], talon.stock),
    waste: fannedWaste(room, ofKind("waste")[0], talon),
  };
  for (const [index, pile] of ofKind("reserve").entries()) {
    places[pile.id] = spread(room, pile, reserves[index], isWide ? "across" : "down", steps);
  }
  for (const [index, pile] of ofKind("foundation").entries()) {
    const drop = index && rows[index].y - rows[index - 1].y;
    places[pile.id] = row(room, pile, rows[index], { isSlim, drop });
  }
  return { places, control: talon.control };
}

/** How far three covered reserve cards reach, in card widths. @param {View} view @param {number} readable */
const reach = (view, readable) => 3 * (view.open_reserves ? readable : EDGE);

/** A reserve beside each row, and the stock at the far end. @param {View} view @param {Room} room @returns {Arrangement} */
function wide(view, room) {
  const margin = room.isLow ? 6 : room.h / 48;
  const gap = room.isLow ? 8 : room.w / 50;
  const side = room.isLow ? margin : gap;
  const width = room.w - 2 * side - 2 * gap;
  const control = controlSize(room).least;
  const byHeight = (room.h - 2 * margin) / (RATIO * (1 + 3 * ROW_PITCH));
  /** @param {(width: number, beside: number) => number} fit The widest card in what the sides leave. */
  const widestBy = (fit) =>
    widest(room, (readable) => {
      const reserve = 1 + reach(view, readable);
      const byWaste = fit(width, reserve + wasteSpan(view, readable));
      return Math.min(byHeight, byWaste, fit(width - control, reserve));
    });
  const real = widestBy(widestInRow);
  const isSlim = real < Math.min(byHeight, TOUCH);
  const w = isSlim ? widestBy((width, beside) => (width - NARROWEST_ROW) / beside) : real;

  const reserveWidth = w * (1 + reach(view, strip(room, w)));
  const talonWidth = Math.max(wasteBox(view, room, 0, 0, w).w, control);
  const rowWidth = Math.min(width - reserveWidth - talonWidth, loosestRow(w));
  const x = side + (width - reserveWidth - rowWidth - talonWidth) / 2;
  const h = w * RATIO;
  const pitch = Math.min((room.h - 2 * margin - h) / 3, h * 1.2);
  const top = (room.h - 3 * pitch - h) / 2;
  /** @param {number} x @param {number} w */
  const column = (x, w) => handed(room, { x, y: top, w, h: room.h - top });
  const [reserves, rows] = [column(x, reserveWidth), column(x + reserveWidth + gap, rowWidth)];
  return {
    isSlim,
    reserves: ROWS.map((index) => cardBox(reserves.x, top + index * pitch, w)),
    rows: ROWS.map((index) => ({ ...rows, y: top + index * pitch, h })),
    talon: talonDown(view, room, column(x + reserveWidth + rowWidth + 2 * gap, talonWidth), w),
  };
}

/** The rows span the top, and the cards in play share the rest. @param {View} view @param {Room} room @returns {Arrangement} */
function upright(view, room) {
  const margin = room.w < 500 ? clamp(5, (room.w - 270) / 12, 10) : 14;
  const width = room.w - 2 * margin;
  const real = widest(room, (readable) => {
    const down = RATIO * (4 * ROW_PITCH + 2.3) + reach(view, readable);
    return Math.min(widestInRow(width), (room.h - margin - lineHeight(room)) / down);
  });
  const isSlim = widestInRow(width) < 56 || real < TOUCH;
  const gap = isSlim ? clamp(3, room.h / 110, 6) : real * RATIO * (ROW_PITCH - 1);
  const spare = (room.h - margin - oneLineDepth(view, room, NARROWEST.compact)) / 4 - gap;
  const wish = Math.max(room.h * 0.105, Math.min(TOUCH, room.h / 8.8));
  const h = isSlim ? Math.min(wish, tallestSlim(width), spare) : real * RATIO;
  const y = margin + 4 * h + 3 * gap;
  const rest = { x: margin, y, w: width, h: room.h - y };
  const roomy = inTwoLines(view, room, rest, isSlim ? Infinity : real);
  return {
    isSlim,
    rows: ROWS.map((index) => ({ x: margin, y: margin + index * (h + gap), w: width, h })),
    ...(roomy.reserves[0].w < NARROWEST.compact ? inOneLine(view, room, rest) : roomy),
  };
}

/** The reserves, and under them the stock. @param {View} view @param {Room} room @param {Box} rest @param {number} most The widest card. */
function inTwoLines(view, room, rest, most) {
  const height = rest.h - lineHeight(room);
  const w = widest(room, (readable) =>
    Math.min(
      most,
      rest.w / 4.4,
      (rest.w - controlSize(room).least) / talonSpan(view, readable),
      (height - 16) / (2 * RATIO + reach(view, readable)),
    ),
  );
  const depth = w * (RATIO + reach(view, strip(room, w)));
  const gap = (height - depth - w * RATIO) / 2.2;
  const needed = w * talonSpan(view, strip(room, w)) + controlSize(room).least;
  const line = clamp(needed, w * 6.5, rest.w);
  const x = rest.x + (rest.w - line) / 2;
  const foot = { x, y: rest.y + 2 * gap + depth, w: line, h: w * RATIO };
  return {
    reserves: inLine(4, x + line / 2, (line - w) / 3, rest.y + gap, w),
    talon: talonAlong(view, room, foot),
  };
}

/** @param {View} view @param {Room} room @param {number} w */
function oneLineDepth(view, room, w) {
  const underStock = lineHeight(room) + (room.inPlay ? controlSize(room).h : 0);
  return 8 + w * RATIO + Math.max(underStock, w * reach(view, STRIP.compact));
}

/** With little height, the stock moves up beside the reserves. @param {View} view @param {Room} room @param {Box} rest */
function inOneLine(view, room, rest) {
  const { least, h } = controlSize(room);
  const spare = rest.h - oneLineDepth(view, room, NARROWEST.compact);
  const span = Math.max(wasteSpan(view, STRIP.compact) + 1.1, 3);
  const w = Math.min(
    rest.w / (4.5 + span),
    NARROWEST.compact + spare / (RATIO + 3 * STRIP.compact),
  );
  const [y, end] = [rest.y + 7, rest.x + rest.w];
  const side = handed(room, { ...rest, w: rest.w - (span + 0.2) * w });
  const waste = wasteBox(view, room, 0, y, w);
  const control = { x: end - least, y: y + w * RATIO + lineHeight(room), w: least, h };
  return {
    reserves: inLine(4, side.x + side.w / 2, side.w / 4, y, w),
    talon: {
      stock: handed(room, cardBox(end - w, y, w)),
      waste: handed(room, { ...waste, x: end - 1.1 * w - waste.w }),
      control: handed(room, control),
    },
  };
}
