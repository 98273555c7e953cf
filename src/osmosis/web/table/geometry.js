// The measures that every game's layout is made from.
/** @import {FaceStyle} from "../deck/face.js" */
/** @import {Pile, View} from "../model/types.js" */
import { settings } from "../model/settings.js";

/** @typedef {{x: number, y: number, w: number, h: number}} Box */

/**
 * Where a pile lies.
 * @typedef {object} Place
 * @property {Box} area What can be tapped, or dropped on.
 * @property {Box[]} cards
 * @property {FaceStyle} face
 * @property {FaceStyle} [topFace] For its top card, if that differs.
 * @property {Box} [spot] The outline that shows when it is empty.
 * @property {Box} [label] Where its name and count go.
 * @property {{rank: string, box: Box, above?: Box}[]} [slots] A place for each rank.
 */

/** @typedef {{places: Record<string, Place>, drawOn: Box}} Layout */

/**
 * @typedef {object} Room
 * @property {number} w
 * @property {number} h
 * @property {number} shape The window's width over its height. Arrangements go by the window, so
 *   that a long message under the table does not rearrange it.
 * @property {boolean} isLow Whether the window is as low as a phone on its side.
 * @property {boolean} leftHanded
 */

/**
 * What the page needs to know of a game: games/<family>/layout.js.
 * @typedef {object} GameLayout
 * @property {(view: View, room: Room) => Layout} layout
 * @property {Record<string, string>} keys The pile that each key plays from.
 * @property {string[][]} keyHelp
 * @property {(view: View) => boolean} [remembersAtFirst] Whether the memory strip is on.
 * @property {string} [decisiveTag] For a card that settles something for good.
 * @property {boolean} [marksAtFirst] Whether playable cards are marked until the player chooses.
 */

export const RATIO = 1.4;
export const LABEL = 20;
export const TOUCH = 44;
/** The narrowest cards whose indices are still 14 px high, in the two larger face styles. */
export const NARROWEST = { full: 80, compact: 48 };

/** How much of a covered card must show, as a share of its width, for it to be read. */
export const STRIP = { full: 0.29, compact: 0.44 };

/**
 * The full face has the finest art and the smallest index. On a phone only the cards to be played
 * would be wide enough for it, and they would be the hardest to read.
 * @param {number} w
 */
const isFull = (w) => w >= NARROWEST.full && !settings.largePrint && innerWidth >= 600;

/** @param {number} w @returns {FaceStyle} */
export const faceFor = (w) => (isFull(w) ? "full" : "compact");
/** The face for cards fanned downwards. @param {number} w @returns {FaceStyle} */
const bandFor = (w) => (isFull(w) ? "full" : "band");
/** @returns {FaceStyle | undefined} */
export const uncoveredFace = () => (settings.largePrint ? "giant" : undefined);
/** @param {number} w */
export const strip = (w) => (isFull(w) ? STRIP.full : STRIP.compact);

/**
 * The widest card that fits, when the room it takes depends on its strip.
 * @param {(strip: number) => number} widthWith
 */
export function widest(widthWith) {
  const full = widthWith(strip(NARROWEST.full));
  return full >= NARROWEST.full ? full : Math.min(widthWith(strip(0)), NARROWEST.full - 1);
}

/** @param {number} x @param {number} y @param {number} w @returns {Box} */
export const cardBox = (x, y, w) => ({ x, y, w, h: w * RATIO });
/** @param {Box} box @param {number} dx @param {number} dy @returns {Box} */
export const moved = (box, dx, dy) => ({ ...box, x: box.x + dx, y: box.y + dy });

/** Cards side by side, centred. @param {number} count @param {number} centre @param {number} pitch @param {number} y @param {number} w */
export function inLine(count, centre, pitch, y, w) {
  const x = (/** @type {number} */ index) => centre + (index - (count - 1) / 2) * pitch - w / 2;
  return Array.from({ length: count }, (_, index) => cardBox(x(index), y, w));
}

/** A box on whole pixels of the screen, where edges are sharp. @param {Box} box @returns {Box} */
export function snapped({ x, y, w, h }) {
  const snap = (/** @type {number} */ length) =>
    Math.round(length * devicePixelRatio) / devicePixelRatio;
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

/** @param {Box} spot */
const labelUnder = (spot) => ({ ...moved(spot, -10, spot.h + 5), w: spot.w + 20, h: LABEL - 5 });

/** A squared-up pile, which shows its thickness. @param {Pile} pile @param {Box} spot @returns {Place} */
export function stacked(pile, spot) {
  const rise = (/** @type {number} */ index) => (-Math.floor(index / 8) * spot.w) / 70;
  return {
    area: spot,
    spot,
    face: faceFor(spot.w),
    topFace: uncoveredFace(),
    label: pile.kind === "foundation" ? undefined : labelUnder(spot),
    cards: pile.cards.map((_, index) => moved(spot, 0, rise(index))),
  };
}

/** How wide the waste gets. @param {View} view @param {number} w */
export const wasteWidth = (view, w, readable = strip(w)) => w * (1 + (view.draw - 1) * readable);

/**
 * The waste, with what is left of the last draw fanned.
 * @param {Pile} pile @param {Box} area @returns {Place}
 */
export function fannedWaste(pile, area, readable = strip(area.h / RATIO)) {
  const spot = { ...area, w: area.h / RATIO };
  const first = pile.cards.length - pile.fan;
  const offset = (/** @type {number} */ i) => Math.max(i - first, 0) * readable * spot.w;
  const cards = pile.cards.map((_, index) => moved(spot, offset(index), 0));
  return { ...stacked(pile, spot), area, cards };
}

/**
 * A pile spread so that each face-up card can be read.
 * @param {Pile} pile
 * @param {Box} spot
 * @param {"across" | "down"} direction
 * @param {{faceDown: number, faceUp: number}} steps In pixels.
 * @returns {Place}
 */
export function spread(pile, spot, direction, steps) {
  const isDown = direction === "down";
  let offset = 0;
  const cards = pile.cards.map((card) => {
    const box = isDown ? moved(spot, 0, offset) : moved(spot, offset, 0);
    offset += card ? steps.faceUp : steps.faceDown;
    return box;
  });
  const top = cards.at(-1) ?? spot;
  const area = { ...spot, w: top.x + top.w - spot.x, h: top.y + top.h - spot.y };
  return {
    area,
    spot,
    cards,
    face: (isDown ? bandFor : faceFor)(spot.w),
    topFace: uncoveredFace(),
  };
}
