// Card faces as SVG markup. The page supplies the paper, and the suit's colour as `color`.

import { bust, court } from "./courts.js";
import { numeral, pip, pipOutline } from "./glyphs.js";
import {
  around,
  at,
  circle,
  disc,
  fill,
  GOLD,
  IVORY,
  line,
  MIST,
  SUIT,
  svg,
  turned,
} from "./pen.js";

/** @typedef {"full" | "full-band" | "compact" | "band" | "slim" | "giant"} FaceStyle */

const CARD = "0 0 100 140";
const DROP = "M0-4C1-1.8 2.4-.4 2.4 1.4a2.4 2.4 0 0 1-4.8 0C-2.4-.4-1-1.8 0-4z";

/**
 * The heights of the pips from the card's centre: in the two side columns, then in the middle.
 * @type {Record<string, number[][]>}
 */
const PIPS = {
  2: [[], [-42, 42]],
  3: [[], [-42, 0, 42]],
  4: [[-42, 42], []],
  5: [[-42, 42], [0]],
  6: [[-42, 0, 42], []],
  7: [[-42, 0, 42], [-21]],
  8: [
    [-42, 0, 42],
    [-21, 21],
  ],
  9: [[-42, -14, 14, 42], [0]],
  T: [
    [-42, -14, 14, 42],
    [-28, 28],
  ],
};

// The index is what must show of a covered card. Its parts are named so that this can be checked.
/** @type {(rank: string) => string} */
const rankIndex = (rank) => `<g class="rank">${numeral(rank)}</g>`;
/** @type {(suit: string) => string} */
const suitIndex = (suit) => `<g class="suit">${pip(suit)}</g>`;

/** @type {(rank: string) => boolean} */
const isCourt = (rank) => "JQK".includes(rank);

/** @type {(rank: string, suit: string) => string} */
function pips(rank, suit) {
  const [sides, middle] = PIPS[rank];
  const size = sides.length > 3 ? 0.9 : 1.02;
  /** @type {(x: number, heights: number[]) => string[]} */
  const column = (x, heights) => heights.map((y) => at(x, y, y > 0 ? -size : size, pip(suit)));
  return [...column(-15.5, sides), ...column(0, middle), ...column(15.5, sides)].join("");
}

/** How far a suit must move down to look centred in a ring. @type {Record<string, number>} */
const BALANCE = { C: -0.8, D: 0, H: 1.2, S: -0.8 };

/** The suit has fallen into still water. @type {(suit: string) => string} */
const ace = (suit) =>
  around(24, at(0, -31, 0.75, fill(GOLD, DROP)), turned(7.5, disc(SUIT, 0, -33, 0.65))) +
  line(MIST, 0.8, circle(0, 0, 37)) +
  disc(SUIT, 0, 0, 27) +
  disc(IVORY, 0, 0, 26.2) +
  disc(MIST, 0, 0, 24.8) +
  around(2, at(0, -45, 1.3, fill(SUIT, DROP)), at(0, -55, 0.8, fill(GOLD, DROP))) +
  at(0, 2 * BALANCE[suit], 1.9, pipOutline(suit, IVORY, 1.4), pip(suit));

/** @type {(rank: string, suit: string, more?: string) => string} */
function full(rank, suit, more = "") {
  const corners = around(
    2,
    at(-36.5, -54.9, 0.69, rankIndex(rank)),
    at(-36.5, -35, 0.64, suitIndex(suit)),
  );
  const art = isCourt(rank) ? court(rank + suit) : rank === "A" ? ace(suit) : pips(rank, suit);
  return svg(CARD, at(50, 70, 1, art, more, corners));
}

/** What a small card has room for: a bust or one big suit. @type {typeof full} */
const emblem = (rank, suit) => (isCourt(rank) ? bust(rank + suit) : at(0, 4, 2, pip(suit)));

/** @type {Record<FaceStyle, typeof full>} */
const STYLES = {
  full,
  "full-band": (rank, suit) => full(rank, suit, at(36.5, -55.5, 0.72, suitIndex(suit))),
  compact: (rank, suit) =>
    svg(
      CARD,
      at(63, 97, 1.3, emblem(rank, suit)),
      at(22, 25, 1.2, rankIndex(rank)),
      at(22, 59.5, 1.25, suitIndex(suit)),
    ),
  band: (rank, suit) =>
    svg(
      CARD,
      at(50, 90, 1.45, emblem(rank, suit)),
      at(26, 24.5, 1.23, rankIndex(rank)),
      at(75, 24.5, 1.65, suitIndex(suit)),
    ),
  giant: (rank, suit) =>
    svg(CARD, at(50, 41, 2.15, rankIndex(rank)), at(50, 106, 2.55, suitIndex(suit))),
  slim: (rank, suit) =>
    svg("0 0 50 90", at(25, 23, 1.25, rankIndex(rank)), at(25, 66, 1.8, suitIndex(suit))),
};

/**
 * A card such as "TH". "full" suits cards 80 px wide and up, and "full-band" adds a suit to the
 * top edge, which is all that shows in a downward fan. "compact" suits a sideways fan of smaller
 * cards, "band" a downward fan, and "slim" a row of thirteen on a phone. "giant" is large print,
 * for a card that nothing covers.
 * @type {(card: string, style: FaceStyle) => string}
 */
export const face = (card, style) => STYLES[style](card[0], card[1]);

/** @type {(rank: string) => string} */
export const rankGlyph = (rank) => svg("-16 -16 32 32", numeral(rank));

/** @type {(suit: string) => string} */
export const suitGlyph = (suit) => svg("-11 -11 22 22", pip(suit));
