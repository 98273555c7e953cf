// Ranks and suits, each centred on the origin. They are paths, so no device's fonts matter.

import { fill, line, SUIT } from "./pen.js";

const SIX = "M4.5-12C-3-12-7.5-6.5-7.5 4.3a7.5 7.7 0 0 0 15 0a7.5 7.3 0 0 0-15 0";

/** Centre lines, 24 high; the pen's width brings them to 29. @type {Record<string, string>} */
const RANKS = {
  A: "M-9 12L-.6-12H.6L9 12M-6 5.5H6",
  2: "M-7-6.5C-6-14 7-14.2 7-5.3C7 0-1 4.5-7 12H7.5",
  3: "M-6.3-12H6.3L-1.5-2.7C10.5-3.5 10.5 12.2-.3 12.2Q-5.3 12.2-7.4 8",
  4: "M4.5 12V-12H3.3L-8.7 5V5.8H8.7",
  5: "M6-12H-5L-6.2-1C-1-5.5 7.5-3 7.5 4.3C7.5 13.5-4 14.5-7.2 8.3",
  6: SIX,
  7: "M-7.5-12H7.5Q-.5-1-2.5 12",
  8: "M0-1.2a6.3 5.5 0 0 1 0-11a6.3 5.5 0 0 1 0 11a7.5 6.7 0 0 0 0 13.4a7.5 6.7 0 0 0 0-13.4",
  9: "M-4.5 12C3 12 7.5 6.5 7.5-4.3a7.5 7.7 0 0 0-15 0a7.5 7.3 0 0 0 15 0",
  T: "M-11.8-9.7L-8.4-12V12M-.8-5a6 7.2 0 0 1 12 0V5a6 7.2 0 0 1-12 0z",
  J: "M-1-12H6V5C6 14.5-6.5 14.5-7 5.5",
  Q: "M-9.3-2a9 10.2 0 0 1 18 0V1.5a9 10.2 0 0 1-18 0zM.8 4.3L10 13.3",
  K: "M-7-12V12M7.3-12L-7 4M-1-2L8 12",
};

/** Outlines, 20 high. @type {Record<string, string>} */
const SUITS = {
  C:
    "M-3.4 10Q-.9 7.5-.6 2.6L-1.3 3.6A4.4 4.4 0 1 1-2.6-1.2L-1.1-.1L-2.2-2.1A4.4 4.4 0 1 1 2.2-2.1" +
    "L1.1-.1L2.6-1.2A4.4 4.4 0 1 1 1.3 3.6L.6 2.6Q.9 7.5 3.4 10z",
  D: "M0-10.5Q3.5-4.6 8.3 0Q3.5 4.6 0 10.5Q-3.5 4.6-8.3 0Q-3.5-4.6 0-10.5z",
  H:
    "M0 10C-2.7 5-9.7 1.2-9.7-4.3C-9.7-10.4-1.7-11.2 0-5.2" +
    "C1.7-11.2 9.7-10.4 9.7-4.3C9.7 1.2 2.7 5 0 10z",
  S:
    "M0-10.4C2.7-5.8 9-2.8 9 2.2C9 7 3.2 8 .7 4Q1 7.8 3.5 10H-3.5Q-1 7.8-.7 4" +
    "C-3.2 8-9 7-9 2.2C-9-2.8-2.7-5.8 0-10.4z",
};

/** @type {(rank: string) => string} */
export const numeral = (rank) => line(SUIT, 4.8, RANKS[rank]);

/** @type {(suit: string, colour: string, width: number) => string} */
export const pipOutline = (suit, colour, width) => line(colour, width, SUITS[suit]);

/** @type {(suit: string, colour?: string) => string} */
export const pip = (suit, colour = SUIT) => fill(colour, SUITS[suit]);
