// The stock as a line of small cards, in the groups that a pass turns.

import { art, h } from "../base/dom.js";
import { trc } from "../base/language.js";
import { rankGlyph, suitGlyph } from "../deck/face.js";
import { cardName } from "../model/words.js";

/** What a chip can be marked as, and how that is read out. */
const MARKS = {
  wanted: trc("read aloud after a card’s name", "fits"),
  here: trc("read aloud after a card’s name", "top of the waste"),
  ahead: trc("read aloud after a card’s name", "comes up in this pass"),
  noted: trc("read aloud after a card’s name", "marked"),
  taken: trc("read aloud after a card’s name", "the card taken"),
  stranded: trc("read aloud after a card’s name", "out of reach"),
};

/** @typedef {Partial<Record<keyof typeof MARKS, boolean>>} Marks */

/** @param {string | null} card @param {Marks} marks */
export function chip(card, marks) {
  const held = Object.entries(MARKS).filter(([name]) => Reflect.get(marks, name));
  return h(
    "span",
    {
      class: ["chip", ...(card ? [] : ["unseen"]), ...held.map(([name]) => name)].join(" "),
      role: "img",
      "aria-label": [
        card ? cardName(card) : trc("read aloud for a card", "not seen"),
        ...held.map(([, said]) => said),
      ].join(", "),
      "data-chip": card ?? undefined,
      "data-suit": card?.[1],
    },
    card && art(rankGlyph(card[0]) + suitGlyph(card[1])),
  );
}

/** @template T @param {T[]} things @param {number} size */
export const grouped = (things, size) =>
  Array.from({ length: Math.ceil(things.length / size) }, (_, index) =>
    things.slice(index * size, (index + 1) * size),
  );

/** @param {(string | null)[]} cards A pass's. @param {number} draw */
export const comingUp = (cards, draw) =>
  grouped(cards, draw).flatMap((group) => group.at(-1) ?? []);
