// The measures that every game's layout is made from. Nothing here or in layouts/ needs a browser.
/** @import {FaceStyle} from "../deck/face.js" */
/** @import {Pile, View} from "../model/types.js" */

/** @typedef {{x: number, y: number, w: number, h: number}} Box */

/**
 * A rank's place in a row.
 * @typedef {object} Slot
 * @property {string} rank
 * @property {Box} box The part that cards beside it would leave uncovered.
 * @property {number} drop How far it lies under the row above, or 0 in the top row.
 */

/**
 * Where a pile lies.
 * @typedef {object} Place
 * @property {Box} area What can be tapped, or dropped on.
 * @property {Box[]} cards
 * @property {FaceStyle} face
 * @property {FaceStyle} [topFace] For its top card, if that differs.
 * @property {Box} [spot] The outline that shows when it is empty.
 * @property {Box} [label] Where its name and count go.
 * @property {Slot[]} [slots]
 */

/**
 * @typedef {object} Layout
 * @property {Record<string, Place>} places By pile.
 * @property {Box} control For Finish, or Quick play.
 */

/**
 * @typedef {object} Room
 * @property {number} w
 * @property {number} h
 * @property {number} shape The window's width over its height. Arrangements go by the window, so
 *   that a long message under the table does not rearrange it.
 * @property {boolean} isLow Whether the window is as low as a phone on its side.
 * @property {number} text The size of the table's words, in pixels.
 * @property {boolean} inPlay False in a review and after the end, when the control needs no room.
 * @property {boolean} leftHanded
 * @property {boolean} largePrint
 */

/**
 * What each family of games has in layouts/.
 * @typedef {object} GameLayout
 * @property {(view: View, room: Room) => Layout} layout
 * @property {Record<string, string>} keys The pile that each key plays from.
 * @property {string[][]} keyHelp
 * @property {(view: View) => boolean} [remembersAtFirst] Whether the memory strip is on.
 * @property {string} [decisiveTag] For a card that settles something for good.
 * @property {boolean} [marksAtFirst] Whether playable cards are marked until the player chooses.
 */

export const RATIO = 1.4;
export const TOUCH = 44;
/** The narrowest cards whose indices are still 14 px high, by face style. */
export const NARROWEST = { full: 70, compact: 40 };
/** How much of a covered card must show, as a share of its width, for it to be read. */
export const STRIP = { full: 0.29, compact: 0.44 };

/** The height of a line of the table's words. @param {Room} room */
export const lineHeight = (room) => room.text * 1.5;

/** @param {Room} room @param {number} w */
const isFull = (room, w) => w >= NARROWEST.full && !room.largePrint;
/** @param {Room} room @param {number} w @returns {FaceStyle} */
export const faceFor = (room, w) => (isFull(room, w) ? "full" : "compact");
/** @param {Room} room @param {number} w @returns {FaceStyle | undefined} */
const uncoveredFace = (room, w) => (room.largePrint || w < NARROWEST.compact ? "giant" : undefined);
/** @param {Room} room @param {number} w */
export const strip = (room, w) => (isFull(room, w) ? STRIP.full : STRIP.compact);

/**
 * The widest card that fits, when the room it takes depends on its strip.
 * @param {Room} room @param {(strip: number) => number} widthWith
 */
export function widest(room, widthWith) {
  const full = widthWith(STRIP.full);
  return isFull(room, full) ? full : widthWith(STRIP.compact);
}

/** @param {number} least @param {number} value @param {number} most */
export const clamp = (least, value, most) => Math.max(least, Math.min(value, most));
/** @param {number} x @param {number} y @param {number} w @returns {Box} */
export const cardBox = (x, y, w) => ({ x, y, w, h: w * RATIO });
/** @param {Box} box @param {number} dx @param {number} dy @returns {Box} */
export const moved = (box, dx, dy) => ({ ...box, x: box.x + dx, y: box.y + dy });

/** Cards side by side, centred. @param {number} count @param {number} centre @param {number} pitch @param {number} y @param {number} w */
export function inLine(count, centre, pitch, y, w) {
  const x = (/** @type {number} */ index) => centre + (index - (count - 1) / 2) * pitch - w / 2;
  return Array.from({ length: count }, (_, index) => cardBox(x(index), y, w));
}

/** A box on whole pixels of the screen, where edges are sharp. @param {Box} box @param {number} density @returns {Box} */
export function snapped({ x, y, w, h }, density) {
  const snap = (/** @type {number} */ length) => Math.round(length * density) / density;
  return { x: snap(x), y: snap(y), w: snap(w), h: snap(h) };
}

/** A box, moved to the other side of the table for a left hand. @param {Room} room @param {Box} box */
export const handed = (room, box) =>
  room.leftHanded ? { ...box, x: room.w - box.x - box.w } : box;

/** @param {Box} a @param {Box} b */
export function overlap(a, b) {
  const across = Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y);
  return across > 0 && down > 0 ? across * down : 0;
}

/** The indexes of a pile's cards, from the lowest to the one on top. A row overlaps by rank. @param {Place} place */
export function stacking({ cards, slots }) {
  const indexes = [...cards.keys()];
  return slots ? indexes.sort((a, b) => cards[a].x - cards[b].x) : indexes;
}

/** @param {Room} room @param {Box} box @returns {Box} */
export const lineUnder = (room, box) => ({ ...moved(box, 0, box.h), h: lineHeight(room) });

/** A squared-up pile, which shows its thickness. @param {Room} room @param {Pile} pile @param {Box} spot @returns {Place} */
export function stacked(room, pile, spot) {
  const rise = (/** @type {number} */ index) => (-Math.floor(index / 8) * spot.w) / 70;
  return {
    area: spot,
    spot,
    face: faceFor(room, spot.w),
    topFace: uncoveredFace(room, spot.w),
    label: pile.kind === "foundation" ? undefined : lineUnder(room, spot),
    cards: pile.cards.map((_, index) => moved(spot, 0, rise(index))),
  };
}

/**
 * A pile spread so that each face-up card can be read.
 * @param {Room} room
 * @param {Pile} pile
 * @param {Box} spot
 * @param {"across" | "down"} direction
 * @param {{faceDown: number, faceUp: number}} steps In pixels.
 * @returns {Place}
 */
export function spread(room, pile, spot, direction, steps) {
  const isDown = direction === "down";
  let offset = 0;
  const cards = pile.cards.map((card) => {
    const box = isDown ? moved(spot, 0, offset) : moved(spot, offset, 0);
    offset += card ? steps.faceUp : steps.faceDown;
    return box;
  });
  const top = cards.at(-1) ?? spot;
  const area = { ...spot, w: top.x + top.w - spot.x, h: top.y + top.h - spot.y };
  const topFace = uncoveredFace(room, spot.w);
  if (!isDown) return { area, spot, cards, face: faceFor(room, spot.w), topFace };
  if (!isFull(room, spot.w)) return { area, spot, cards, face: "band", topFace };
  return { area, spot, cards, face: "full-band", topFace: "full" };
}
