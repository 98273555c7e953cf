// Osmosis on the table: the rows are a grid with a column for each rank, and the other piles go
// round it in whichever of three arrangements suits the window.
/** @import {Pile, View} from "../../model/types.js" */
/** @import {Box, Layout, Place, Room} from "../geometry.js" */
import {
  cardBox,
  faceFor,
  fannedWaste,
  handed,
  inLine,
  LABEL,
  moved,
  NARROWEST,
  RATIO,
  STRIP,
  spread,
  stacked,
  TOUCH,
  uncoveredFace,
  wasteWidth,
} from "../geometry.js";

const RANKS = "A23456789TJQK";
const ROWS = [0, 1, 2, 3];
/** How much of a face-down reserve card shows, as a share of its width. */
const EDGE = 0.1;
/** The cards to be played keep their large indices at every size, and so need the wider strip. */
const READABLE = STRIP.compact;
/** A card to be played that is narrower than this gives up its picture, to outdo those at home. */
const NARROWEST_PICTURED = 60;
/** The least width in which the cards of a row can be read, with its margins. */
const NARROWEST_ROWS = 300;

export const keys = { 1: "reserve-1", 2: "reserve-2", 3: "reserve-3", 4: "reserve-4", w: "waste" };
export const keyHelp = [["1 – 4", "Play the top card of a reserve"]];
export const decisiveTag = "Picks a suit";
/** @param {View} view */
export const remembersAtFirst = (view) => view.draw > 1;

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
    room.shape < 1.05 ? upright : room.isLow && room.w < 1000 ? talonBeside : rowsAbove;
  const { rows, reserves, direction, stock, waste, drawOn } = arrange(view, room);
  const { w } = reserves[0];
  const steps = { faceDown: EDGE * w, faceUp: READABLE * w };

  /** @type {Record<string, Place>} */
  const places = {
    stock: stacked(ofKind("stock")[0], handed(room, stock)),
    waste: bold(fannedWaste(ofKind("waste")[0], handed(room, waste), READABLE), "across"),
  };
  for (const [index, pile] of ofKind("reserve").entries()) {
    places[pile.id] = bold(spread(pile, reserves[index], direction, steps), direction);
  }
  for (const [index, pile] of ofKind("foundation").entries()) {
    places[pile.id] = row(pile, rows[index], rows[index - 1]);
  }
  return { places, drawOn: handed(room, drawOn) };
}

/** @param {Place} place @param {Arrangement["direction"]} direction @returns {Place} */
function bold(place, direction) {
  const isSmall = (place.spot?.w ?? 0) < NARROWEST_PICTURED;
  const face = direction === "down" ? "band" : "compact";
  return { ...place, face, topFace: isSmall ? "giant" : place.topFace };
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
    face: w < NARROWEST.compact ? "slim" : (uncoveredFace() ?? faceFor(w)),
  };
}

/** The gap round the cards of a row this wide. @param {number} width */
const gapIn = (width) => (width < 500 ? 1.5 : width / 210);
/** @param {number} width */
const cellWidth = (width) => (width - 14 * gapIn(width)) / 13;

/** The height of a row of cards in their real shape, as a share of its width. */
const ROW_SHAPE = 0.11;
/** From one such row to the next, in row heights. */
const ROW_PITCH = 1.075;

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

/** How far three covered reserve cards reach, in card widths. @param {View} view */
const reach = (view) => 3 * (view.open_reserves ? READABLE : EDGE);
/** @param {View} view @param {number} w */
const wasteSpan = (view, w) => wasteWidth(view, w, READABLE);

/** Desktops: the rows lie above one line of large cards to play. @param {View} view @param {Room} room @returns {Arrangement} */
function rowsAbove(view, room) {
  const margin = Math.max(6, room.h / 50);
  const [width, height] = [room.w - 2 * margin, room.h - 2 * margin - LABEL];
  // In card widths: a reserve with the gap after it, and the whole line.
  const [across, down] = [1.2 + reach(view), 1.25].map((pitch) => {
    const span = 4 * pitch + wasteSpan(view, 1) + 2.55;
    return { pitch, span, w: Math.min(width / span, (height * 0.31) / RATIO) };
  });
  down.w = Math.min(down.w, (height * 0.48) / (RATIO + reach(view)));
  const isDown = down.w > across.w * 1.2;
  const { pitch, span, w } = isDown ? down : across;
  const depth = w * (RATIO + (isDown ? reach(view) : 0));

  const above = height - depth - 1.5 * margin;
  const rowsWidth = Math.min(width, w * 12, above / (4 * ROW_PITCH * ROW_SHAPE));
  const step = Math.min(rowHeight(rowsWidth) * ROW_PITCH, above / 4);
  const spare = (above - 4 * step) / 3;
  const first = {
    x: (room.w - rowsWidth) / 2,
    y: margin + spare,
    w: rowsWidth,
    h: step / ROW_PITCH,
  };

  const [x, y] = [(room.w - span * w) / 2, 2.5 * margin + 2 * spare + 4 * step];
  const reserves = handed(room, { x, y, w: (4 * pitch - 0.2) * w, h: depth });
  const waste = { ...cardBox(x + (4 * pitch + 0.35) * w, y, w), w: wasteSpan(view, w) };
  const stock = cardBox(waste.x + waste.w + 0.2 * w, y, w);
  return {
    direction: isDown ? "down" : "across",
    rows: ROWS.map((index) => moved(first, 0, index * step)),
    reserves: ROWS.map((index) => cardBox(reserves.x + index * pitch * w, y, w)),
    stock,
    waste,
    drawOn: squareBy(stock, 1),
  };
}

/** Phones on their side: a reserve beside each row, and the stock at the far end. @param {View} view @param {Room} room @returns {Arrangement} */
function talonBeside(view, room) {
  const margin = 6;
  const pitch = Math.min((room.h - 2 * margin) / 4, Math.max(room.w / 11, 84));
  const beside = 1.4 + reach(view) + wasteSpan(view, 1);
  const w = Math.min((pitch * 0.93) / RATIO, (room.w - NARROWEST_ROWS) / beside);
  const top = (room.h - 4 * pitch) / 2;
  const reserves = { x: margin, y: top, w: w * (1 + reach(view)), h: 4 * pitch };
  const talonWidth = Math.max(wasteSpan(view, w), 64);
  const column = { x: room.w - margin - talonWidth, w: talonWidth };
  const x = margin + reserves.w + w * 0.2;
  const lane = { x, w: column.x - w * 0.2 - x, h: Math.min(Math.max(w * 1.25, TOUCH), pitch - 4) };
  /** @param {number} index @param {number} height */
  const level = (index, height) => top + (index + 0.5) * pitch - height / 2;
  const step = w * RATIO + LABEL + 8;
  const waste = { ...cardBox(0, level(0, w * RATIO), w), w: wasteSpan(view, w) };
  const y = waste.y + 2 * step;
  return {
    direction: "across",
    reserves: ROWS.map((index) => cardBox(handed(room, reserves).x, level(index, w * RATIO), w)),
    rows: ROWS.map((index) => handed(room, { ...lane, y: level(index, lane.h) })),
    waste: { ...waste, x: column.x + (column.w - waste.w) / 2 },
    stock: cardBox(column.x + (column.w - w) / 2, waste.y + step, w),
    drawOn: { ...column, y, h: Math.min(top + 4 * pitch - y, 72) },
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
  const w = Math.min(rest.w / 4.5, (height - 20) / (2 * RATIO + reach(view)));
  const reserveHeight = w * (RATIO + reach(view));
  const large = Math.min(
    rest.w / 3.75,
    (rest.w - 80) / (wasteSpan(view, 1) + 1.45),
    (height - 20 - reserveHeight) / RATIO,
    w * 1.2,
  );
  const gap = (height - reserveHeight - large * RATIO) / 2.3;
  const pitch = Math.min(rest.w / 4, w * 1.45);
  const reserves = inLine(4, rest.x + rest.w / 2, pitch, rest.y + gap, w);
  const stock = cardBox(reserves[3].x + w - large, rest.y + 2 * gap + reserveHeight, large);
  const span = wasteSpan(view, large);
  const waste = { ...stock, x: stock.x - large * 0.2 - span, w: span };
  return { reserves, stock, waste, drawOn: squareBy(waste, -1) };
}

/** When a long message leaves little height, the stock moves up beside the reserves. @param {View} view @param {Room} room @param {Box} rest */
function inOneLine(view, room, rest) {
  const top = rest.y + 6;
  const w = Math.min(rest.w / 6.5, (rest.h - 6 - 2 * LABEL) / (2 * RATIO));
  const side = { ...rest, w: rest.w - 2 * w - 10 };
  // The waste has the lower line, where it cannot pass for a fifth reserve.
  const stock = cardBox(rest.x + rest.w - w - 4, top, w);
  const span = wasteSpan(view, w);
  return {
    reserves: inLine(4, handed(room, side).x + side.w / 2, side.w / 4, top, w),
    stock,
    waste: { ...stock, x: stock.x + w - span, y: top + w * RATIO + LABEL, w: span },
    drawOn: { ...stock, x: stock.x - w - 6 },
  };
}

/** A square for a button, left (-1) or right (1) of a pile. @param {Box} pile @param {number} side */
function squareBy(pile, side) {
  const size = Math.max(pile.h / 2, 68);
  const x = pile.x + pile.w / 2 + side * (pile.w / 2 + pile.h / 6 + size / 2) - size / 2;
  return { x, y: pile.y + (pile.h - size) / 2, w: size, h: size };
}
