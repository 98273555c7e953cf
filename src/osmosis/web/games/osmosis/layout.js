// Osmosis on the table: the rows are a grid with a column for each rank, and the other piles go
// round it in whichever of three arrangements suits the window.
/** @import {Pile, View} from "../../model/types.js" */
/** @import {Box, Layout, Place, Room} from "../../table/geometry.js" */
import {
  cardBox,
  faceFor,
  fannedWaste,
  handed,
  inLine,
  LABEL,
  NARROWEST,
  RATIO,
  spread,
  stacked,
  strip,
  TOUCH,
  wasteWidth,
  widest,
} from "../../table/geometry.js";

const RANKS = "A23456789TJQK";
const ROWS = [0, 1, 2, 3];
/** How much of a face-down reserve card shows, as a share of its width. */
const EDGE = 0.1;

export const keys = { 1: "reserve-1", 2: "reserve-2", 3: "reserve-3", 4: "reserve-4", w: "waste" };
export const keyHelp = [["1 – 4", "Play the top card of a reserve"]];

/**
 * @typedef {object} Arrangement
 * @property {Box[]} rows
 * @property {Box[]} reserves
 * @property {"across" | "down"} direction Which way the reserves are spread.
 * @property {Box} stock
 * @property {Box} waste
 * @property {Box} drawOn
 */

/** @param {View} view @param {Room} room @returns {Layout} */
export function layout(view, room) {
  const ofKind = (/** @type {string} */ kind) => view.piles.filter((pile) => pile.kind === kind);
  const arrange =
    room.shape < 1.05 ? upright : room.isLow || room.shape > 2.1 ? talonBeside : talonBelow;
  const { rows, reserves, direction, stock, waste, drawOn } = arrange(view, room);
  const { w } = reserves[0];
  const steps = { faceDown: EDGE * w, faceUp: strip(w) * w };

  /** @type {Record<string, Place>} */
  const places = {
    stock: stacked(ofKind("stock")[0], handed(room, stock)),
    waste: fannedWaste(ofKind("waste")[0], handed(room, waste)),
  };
  for (const [index, pile] of ofKind("reserve").entries()) {
    places[pile.id] = spread(pile, reserves[index], direction, steps);
  }
  for (const [index, pile] of ofKind("foundation").entries()) {
    places[pile.id] = row(pile, rows[index], rows[index - 1]);
  }
  return { places, drawOn: handed(room, drawOn) };
}

/** @param {Pile} pile @param {Box} area @param {Box} [above] @returns {Place} */
function row(pile, area, above) {
  const start = RANKS.indexOf(pile.base ?? "A");
  const ranks = RANKS.slice(start) + RANKS.slice(0, start);
  const slots = [...ranks].map((rank, column) => ({
    rank,
    box: cell(area, column),
    above: above && cell(above, column),
  }));
  const { w } = slots[0].box;
  return {
    area,
    slots,
    cards: pile.cards.map((card) => slots[ranks.indexOf(card?.[0] ?? "")].box),
    face: w < NARROWEST.compact ? "slim" : faceFor(w),
  };
}

/** The gap round the cards of a row this wide. @param {number} width */
const gapIn = (width) => (width < 500 ? 1.5 : width / 210);
/** @param {number} width */
const cellWidth = (width) => (width - 14 * gapIn(width)) / 13;

/** How high a row this wide would like to be: slim cards may be taller than real ones. @param {number} width */
function rowHeight(width) {
  const w = cellWidth(width);
  return w * (w < NARROWEST.compact ? 2.3 : RATIO) + 2 * gapIn(width);
}

/** @param {Box} area @param {number} column @returns {Box} */
function cell(area, column) {
  const [gap, w] = [gapIn(area.w), cellWidth(area.w)];
  return { x: area.x + gap + column * (w + gap), y: area.y + gap, w, h: area.h - 2 * gap };
}

/** How far three covered reserve cards reach, in card widths. @param {View} view @param {number} readable */
const reach = (view, readable) => 3 * (view.open_reserves ? readable : EDGE);

/**
 * A reserve beside each row, centred in the given band of the table.
 * @param {View} view @param {Room} room @param {Box} band @param {number} w The reserve cards' width.
 */
function sideBySide(view, room, band, w) {
  const reserveWidth = w * (1 + reach(view, strip(w)));
  const x = band.x + reserveWidth + w * 0.22;
  const width = band.x + band.w - x;
  const pitch = band.h / 4;
  const h = Math.min(rowHeight(width), pitch - 4);
  /** @param {number} index @param {number} height */
  const y = (index, height) => band.y + (index + 0.5) * pitch - height / 2;
  const left = handed(room, { ...band, w: reserveWidth }).x;
  return {
    direction: /** @type {const} */ ("across"),
    reserves: ROWS.map((index) => cardBox(left, y(index, w * RATIO), w)),
    rows: ROWS.map((index) => handed(room, { x, y: y(index, h), w: width, h })),
  };
}

/** Desktops: the stock and the waste lie under the rows. @param {View} view @param {Room} room @returns {Arrangement} */
function talonBelow(view, room) {
  const margin = room.w / 70;
  const span = (/** @type {number} */ readable) => 15.2 + 1.1 * reach(view, readable);
  const height = room.h - LABEL - 2 * margin;
  const unit = widest((readable) => Math.min((room.w - 2 * margin) / span(readable), height / 8.1));
  const width = unit * span(strip(unit));
  const pitch = Math.min(unit * 1.8, height / 5.1);
  const w = Math.min(unit * 1.45, (height - 4.15 * pitch) / RATIO);
  const top = margin + (height - 4.15 * pitch - w * RATIO) / 2;
  const band = { x: (room.w - width) / 2, y: top, w: width, h: 4 * pitch };
  const stock = cardBox(room.w / 2 + w * 0.4, top + 4.15 * pitch, w);
  const waste = { ...stock, x: stock.x - w * 0.25 - wasteWidth(view, w), w: wasteWidth(view, w) };
  return {
    ...sideBySide(view, room, band, unit * 1.04),
    stock,
    waste,
    drawOn: squareBy(stock, 1),
  };
}

/** Low windows: the stock and the waste lie beside the rows. @param {View} view @param {Room} room @returns {Arrangement} */
function talonBeside(view, room) {
  const margin = Math.max(6, room.h / 50);
  const pitch = Math.min((room.h - 2 * margin) / 4, Math.max(room.w / 11, 84));
  const w = (pitch * 0.93) / RATIO;
  const talonWidth = Math.max(wasteWidth(view, w), 64);
  const width = Math.min(room.w - 2 * margin, w * 19.5);
  const [left, top] = [(room.w - width) / 2, (room.h - 4 * pitch) / 2];
  const band = { x: left, y: top, w: width - talonWidth - w * 0.25, h: 4 * pitch };
  const column = { x: left + width - talonWidth, w: talonWidth };
  const step = w * RATIO + LABEL + 8;
  const waste = { ...cardBox(0, top + pitch * 0.04, w), w: wasteWidth(view, w) };
  const y = waste.y + (view.draw === 1 ? 0 : step / 2);
  return {
    ...sideBySide(view, room, band, w),
    waste: { ...waste, x: column.x + (column.w - waste.w) / 2, y },
    stock: cardBox(column.x + (column.w - w) / 2, y + step, w),
    drawOn: { ...column, y: y + 2 * step, h: Math.min(top + band.h - y - 2 * step, 72) },
  };
}

/** Portrait: the rows span the top, and the other piles share the rest. @param {View} view @param {Room} room @returns {Arrangement} */
function upright(view, room) {
  const [margin, gap] = room.w < 500 ? [3, 3] : [12, 8];
  const width = room.w - 2 * margin;
  const share = view.open_reserves ? 0.095 : 0.115;
  const h = Math.max(Math.min(TOUCH, room.h / 8.4), Math.min(rowHeight(width), room.h * share));
  const y = margin + 4 * h + 3 * gap;
  const rest = { x: margin, y, w: width, h: room.h - y };
  const roomy = inTwoLines(view, rest);
  return {
    direction: "down",
    rows: ROWS.map((index) => ({ x: margin, y: margin + index * (h + gap), w: width, h })),
    ...(roomy.reserves[0].w < NARROWEST.compact ? inOneLine(view, room, rest) : roomy),
  };
}

/** The reserves, and under them the stock, by the thumb. @param {View} view @param {Box} rest */
function inTwoLines(view, rest) {
  const height = rest.h - LABEL;
  const w = widest((readable) =>
    Math.min(rest.w / 4.5, (height - 20) / (2 * RATIO + reach(view, readable))),
  );
  const reserveHeight = w * (RATIO + reach(view, strip(w)));
  const large = Math.min(rest.w / 3.75, (height - 20 - reserveHeight) / RATIO, w * 1.2);
  const gap = (height - reserveHeight - large * RATIO) / 2.3;
  const pitch = Math.min(rest.w / 4, w * 1.45);
  const reserves = inLine(4, rest.x + rest.w / 2, pitch, rest.y + gap, w);
  const stock = cardBox(reserves[3].x + w - large, rest.y + 2 * gap + reserveHeight, large);
  const span = wasteWidth(view, large);
  const waste = { ...stock, x: stock.x - large * 0.2 - span, w: span };
  return { reserves, stock, waste, drawOn: squareBy(waste, -1) };
}

/** When a long message leaves little height, the stock moves up beside the reserves. @param {View} view @param {Room} room @param {Box} rest */
function inOneLine(view, room, rest) {
  const top = rest.y + 6;
  const w = Math.min(rest.w / 6.5, (rest.h - 6 - 2 * LABEL) / (2 * RATIO));
  const side = { ...rest, w: rest.w - 2 * w };
  const stock = cardBox(rest.x + rest.w - w, top + w * RATIO + LABEL, w);
  const span = wasteWidth(view, w);
  return {
    reserves: inLine(4, handed(room, side).x + side.w / 2, side.w / 4, top, w),
    stock,
    waste: { ...stock, x: stock.x + w - span, y: top, w: span },
    drawOn: { ...stock, x: stock.x - w - 3 },
  };
}

/** A square for a button, left (-1) or right (1) of a pile. @param {Box} pile @param {number} side */
function squareBy(pile, side) {
  const size = Math.max(pile.h / 2, 68);
  const x = pile.x + pile.w / 2 + side * (pile.w / 2 + pile.h / 6 + size / 2) - size / 2;
  return { x, y: pile.y + (pile.h - size) / 2, w: size, h: size };
}
