// What lies under the cards (outlines, slots and counts), and the named buttons that lie over them.
/** @import {Pile, View} from "../model/types.js" */
/** @import {Box, Place, Slot} from "./geometry.js" */

import { art, h, icon } from "../base/dom.js";
import { rankGlyph, suitGlyph } from "../deck/face.js";
import { pileOf } from "../model/intents.js";
import { describePile, passesLeft } from "../model/words.js";
import { snapped } from "./geometry.js";

/** The width of a letter, in a label's own heights. A count takes the room of three. */
const LETTER = 0.34;
/** Names of fewer letters than this may be in a script whose letters are wider. */
const FEWEST_LETTERS = 4.7;

/** @param {HTMLElement} element @param {Box} box */
export function put(element, box) {
  const { x, y, w, h } = snapped(box, devicePixelRatio);
  const style = `left: ${x}px; top: ${y}px; --w: ${w}px; --h: ${h}px;`;
  if (element.style.cssText !== style) element.style.cssText = style;
}

export class Piles {
  #felt;
  #buttons;
  /** The elements, by pile and part. @type {Map<string, HTMLElement>} */
  #parts = new Map();

  /** @param {HTMLElement} felt @param {HTMLElement} [buttons] A picture has none, and no labels. */
  constructor(felt, buttons) {
    this.#felt = felt;
    this.#buttons = buttons;
  }

  /** @param {string} pile */
  buttonOf(pile) {
    return this.#parts.get(`${pile} button`);
  }

  /** @param {string} pile @param {string} rank */
  slotOf(pile, rank) {
    return this.#parts.get(`${pile} ${rank}`);
  }

  /** Where a card of this rank would land on a pile. @param {string} pile @param {string} rank */
  landingOf(pile, rank) {
    return this.slotOf(pile, rank) ?? this.buttonOf(pile);
  }

  clear() {
    for (const element of this.#parts.values()) element.remove();
    this.#parts.clear();
  }

  /** @param {View} view @param {Record<string, Place>} places */
  lay(view, places) {
    for (const pile of view.piles) {
      const { area, spot, slots } = places[pile.id];
      if (spot) {
        this.#part(pile, "spot", spot, () =>
          h("div", { class: `spot ${pile.kind}` }, emblem(pile)),
        );
      }
      if (slots) this.#part(pile, "lane", area, () => h("div", { class: "lane" }));
      for (const slot of slots ?? []) this.#laySlot(pile, slot);
      if (this.#buttons) this.#name(pile, view, places[pile.id]);
    }
    const isIdle = view.passes_left === 0 || !pileOf(view.piles, "waste").cards.length;
    this.#parts.get("stock spot")?.classList.toggle("idle", isIdle);
    this.#parts.get("stock spot")?.classList.toggle("limited", view.passes_left !== null);
    const [stock, passes] = [this.buttonOf("stock"), passesLeft(view)];
    if (stock && stock.dataset.passes !== passes) stock.dataset.passes = passes;
  }

  /** @param {Pile} pile @param {View} view @param {Place} place */
  #name(pile, view, { area, label }) {
    const button = this.#part(pile, "button", area, () =>
      h("button", { class: `pile ${pile.kind}`, type: "button", "data-pile": pile.id }),
    );
    button.ariaLabel = describePile(pile, view);
    if (!label) return;
    // The stock and the waste lie side by side, so both are named or neither is.
    const lengths = ["stock", "waste", pile.id].map((id) => pileOf(view.piles, id).name.length);
    const isNarrow = label.w < (Math.max(...lengths, FEWEST_LETTERS) + 3) * LETTER * label.h;
    const name = isNarrow ? "" : pile.name;
    const element = this.#part(pile, "label", label, () => h("div", { class: "label" }));
    element.textContent = `${name} ${pile.cards.length}`.trim();
  }

  /** @param {Pile} pile @param {Slot} slot */
  #laySlot(pile, { rank, box, drop }) {
    const name = Boolean(this.#buttons) && `${pile.id} ${rank}`;
    const slot = this.#part(pile, rank, box, () =>
      h("div", { class: "slot", "data-slot": name }, art(rankGlyph(rank)), h("i")),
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
  #part(pile, name, box, make) {
    const key = `${pile.id} ${name}`;
    const layer = (name === "button" && this.#buttons) || this.#felt;
    const element = this.#parts.get(key) ?? layer.appendChild(make());
    this.#parts.set(key, element);
    put(element, box);
    return element;
  }
}

/** @param {Pile} pile */
function emblem(pile) {
  if (pile.kind === "stock") return icon("redeal");
  return pile.base && art(rankGlyph(pile.base));
}
