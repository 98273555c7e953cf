// What lies under the cards (outlines, slots and counts), and the named buttons that lie over them.
/** @import {Pile, View} from "../model/types.js" */
/** @import {Box, Place, Slot} from "./geometry.js" */

import { art, byId, h, icon } from "../base/dom.js";
import { rankGlyph, suitGlyph } from "../deck/face.js";
import { pileOf } from "../model/intents.js";
import { describePile, passesLeft } from "../model/words.js";
import { snapped } from "./geometry.js";

/** A label narrower than this, in its own heights, has room for the count alone. */
const NARROWEST_NAMED = 2.7;

/** The elements of the game on the table, by pile and part. @type {Map<string, HTMLElement>} */
const parts = new Map();

/** @param {string} pile */
export const buttonOf = (pile) => parts.get(`${pile} button`);
/** @param {string} pile @param {string} rank */
export const slotOf = (pile, rank) => parts.get(`${pile} ${rank}`);
/** Where a card of this rank would land on a pile. @param {string} pile @param {string} rank */
export const landingOf = (pile, rank) => slotOf(pile, rank) ?? buttonOf(pile);

export function clearPiles() {
  for (const element of parts.values()) element.remove();
  parts.clear();
}

/** @param {HTMLElement} element @param {Box} box */
export function put(element, box) {
  const { x, y, w, h } = snapped(box, devicePixelRatio);
  const style = `left: ${x}px; top: ${y}px; --w: ${w}px; --h: ${h}px;`;
  if (element.style.cssText !== style) element.style.cssText = style;
}

/** @param {View} view @param {Record<string, Place>} places */
export function layPiles(view, places) {
  for (const pile of view.piles) {
    const { area, spot, label, slots } = places[pile.id];
    const button = part(pile, "button", area, () =>
      h("button", { class: `pile ${pile.kind}`, type: "button", "data-pile": pile.id }),
    );
    button.ariaLabel = describePile(pile, view);
    if (spot)
      part(pile, "spot", spot, () => h("div", { class: `spot ${pile.kind}` }, emblem(pile)));
    if (label) {
      const text =
        `${label.w < NARROWEST_NAMED * label.h ? "" : pile.name} ${pile.cards.length}`.trim();
      part(pile, "label", label, () => h("div", { class: "label" })).textContent = text;
    }
    if (slots) part(pile, "lane", area, () => h("div", { class: "lane" }));
    for (const slot of slots ?? []) laySlot(pile, slot);
  }
  const isIdle = view.passes_left === 0 || !pileOf(view.piles, "waste").cards.length;
  parts.get("stock spot")?.classList.toggle("idle", isIdle);
  parts.get("stock spot")?.classList.toggle("limited", view.passes_left !== null);
  const [stock, passes] = [buttonOf("stock"), passesLeft(view)];
  if (stock && stock.dataset.passes !== passes) stock.dataset.passes = passes;
}

/** @param {Pile} pile */
function emblem(pile) {
  if (pile.kind === "stock") return icon("redeal");
  return pile.base && art(rankGlyph(pile.base));
}

/** @param {Pile} pile @param {Slot} slot */
function laySlot(pile, { rank, box, drop }) {
  const slot = part(pile, rank, box, () =>
    h("div", { class: "slot", "data-slot": `${pile.id} ${rank}` }, art(rankGlyph(rank)), h("i")),
  );
  slot.classList.toggle("open", pile.takes.includes(rank));
  slot.classList.toggle("fed", drop > 0);
  slot.classList.toggle("base", rank === pile.base);
  const suit = pile.suit ?? "";
  if (slot.dataset.suit === suit) return;
  slot.dataset.suit = suit;
  slot.lastElementChild?.replaceChildren(suit && art(suitGlyph(suit)));
}

/** @param {Pile} pile @param {string} name @param {Box} box @param {() => HTMLElement} make */
function part(pile, name, box, make) {
  const key = `${pile.id} ${name}`;
  const element = parts.get(key) ?? byId(name === "button" ? "piles" : "felt").appendChild(make());
  parts.set(key, element);
  put(element, box);
  return element;
}
