// A row of Osmosis has a column for each rank, so a card lies right under the one that let it in.
/** @import {Pile} from "../../model/types.js" */
/** @import {Box, Place, Room} from "../geometry.js" */
import { RANKS } from "../../model/intents.js";
import { faceFor, RATIO } from "../geometry.js";

/** The least width of a slot among overlapping cards: in pixels, and in card widths. */
const SLIT = { least: 20, share: 0.5 };
/** From one overlapping card to the next at the most, in card widths. */
const LOOSEST = 0.9;
const SLIM_GAP = 1.5;

/**
 * The widest cards that can overlap in a row, leaving every empty slot in view.
 * @param {number} width @param {number} beside Card widths that other piles take of it.
 */
export const widestInRow = (width, beside = 0) =>
  Math.min((width - 6 * SLIT.least) / (7 + beside), width / (7 + 6 * SLIT.share + beside));

/** The most width that a row has use for. @param {number} w */
export const loosestRow = (w) => w + 12 * Math.max(w * LOOSEST, (w + SLIT.least) / 2);

/** @param {number} width */
const slimWidth = (width) => (width - 12 * SLIM_GAP) / 13;
/** Slim cards are taller than real ones, up to this. @param {number} width The row's. */
export const tallestSlim = (width) => slimWidth(width) * 2.3;

/**
 * @param {Room} room
 * @param {Pile} pile
 * @param {Box} area
 * @param {{isSlim: boolean, drop: number}} how Slim cards lie side by side, and real ones overlap.
 * @returns {Place}
 */
export function row(room, pile, area, { isSlim, drop }) {
  const start = RANKS.indexOf(pile.base ?? "A");
  const ranks = [...RANKS.slice(start), ...RANKS.slice(0, start)];
  const held = pile.cards.map((card) => ranks.indexOf(card?.[0] ?? ""));
  const w = isSlim ? slimWidth(area.w) : area.h / RATIO;
  const pitch = (area.w - w) / 12;
  const left = (/** @type {number} */ column) => area.x + column * pitch;
  // Every slot is as wide as the gap between two cards, and lies under the middle of its column.
  const overlap = Math.max(w - pitch, 0);
  const slots = ranks.map((rank, column) => ({
    rank,
    drop,
    box: { ...area, x: left(column) + overlap, w: w - 2 * overlap },
  }));
  return {
    area,
    slots,
    cards: held.map((column) => ({ ...area, x: left(column), w })),
    face: isSlim ? "slim" : faceFor(room, w),
  };
}
