// The court cards.

import { pip } from "./glyphs.js";
import { around, at, fill, GOLD } from "./pen.js";

/** @type {(card: string) => string} */
export const bust = (card) =>
  fill(GOLD, "M-14-6L-18-24L-8-16L0-27L8-16L18-24L14-6z") + at(0, 12, 1.5, pip(card[1]));

/** @type {(card: string) => string} */
export const court = (card) => around(2, at(0, -32, 1, bust(card)));
