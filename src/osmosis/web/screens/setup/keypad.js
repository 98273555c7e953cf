// The 52 cards as keys, and what is in the chosen pile. Cards can be typed too, as 7H.
/** @import {Draft, Shape} from "../../model/draft.js" */

import { art, h, hasKeyboard, icon, setText } from "../../base/dom.js";
import { tr, trc } from "../../base/language.js";
import { rankGlyph, suitGlyph } from "../../deck/face.js";
import {
  baseOf,
  cardsIn,
  HOME,
  isLoose,
  kindOf,
  pileWith,
  placeOf,
  RANKS,
} from "../../model/draft.js";
import { cardName } from "../../model/words.js";
import { pileName } from "./felt.js";

const SUITS = "SHCD";
const CARDS = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS.length, ArrowDown: RANKS.length };

/**
 * @typedef {object} Actions
 * @property {(card: string | null) => void} press Lays a card, or takes back one that is laid.
 * @property {(pile: string, index: number) => void} remove
 * @property {() => void} turn
 * @property {() => void} next
 */

/** @param {string} card */
const glyphs = (card) => art(rankGlyph(card[0]) + suitGlyph(card[1]));

export class Keypad {
  #actions;
  #name = h("b");
  #prompt = h("span");
  #tray = h("div", {
    class: "tray",
    tabindex: 0,
    role: "group",
    "aria-label": tr("Cards laid here"),
  });
  #keys;
  #unseen;
  #turn;
  element;
  /** The rank that has been typed, and waits for its suit. */
  #rank = "";

  /** @param {Actions} actions */
  constructor(actions) {
    this.#actions = actions;
    this.#keys = CARDS.map((card, index) => {
      const about = { "aria-label": cardName(card), "data-card": card, tabindex: index ? -1 : 0 };
      const click = () => actions.press(card);
      return h("button", { class: "face key", type: "button", ...about, click }, glyphs(card));
    });
    const key = (/** @type {string} */ label, /** @type {() => void} */ click) =>
      h("button", { class: "button", type: "button", click }, label);
    this.#unseen = key(trc("button: lays a card that the player has not seen", "Unseen"), () =>
      actions.press(null),
    );
    this.#unseen.prepend(h("i", { class: "back" }));
    this.#turn = key(trc("button: turns a column’s cards face down", "Turn over"), actions.turn);
    const next = key(trc("button: the next step", "Next"), actions.next);
    next.append(icon("right"));
    const keydown = (/** @type {KeyboardEvent} */ event) => this.#arrow(event);
    const typing =
      hasKeyboard() && h("small", {}, " ", tr("Or type them, like 7H. Enter moves on."));
    this.element = h(
      "div",
      { class: "keypad" },
      h("p", { class: "prompt", role: "status" }, this.#name, " ", this.#prompt, typing),
      h("div", { class: "line" }, this.#tray, this.#turn, this.#unseen, next),
      h("div", { class: "keys", role: "group", "aria-label": tr("Cards"), keydown }, ...this.#keys),
    );
  }

  /** @param {Draft} draft @param {Shape} shape */
  draw(draft, shape) {
    const { place, faceDown } = draft;
    setText(this.#name, pileName(place, shape));
    setText(this.#prompt, promptFor(draft, shape));
    for (const [index, key] of this.#keys.entries()) {
      key.ariaPressed = String(Boolean(pileWith(draft, CARDS[index])));
    }
    const cards = cardsIn(draft, place);
    const isKlondikes = kindOf(place) === "column" && shape.family === "klondike";
    this.#unseen.hidden = place === HOME || (kindOf(place) === "column" && !isKlondikes);
    this.#turn.hidden = !(isKlondikes && cards.at(-1));
    const piles = Object.keys(shape.sizes).filter((pile) => placeOf(pile) === place);
    const laid = piles.flatMap((pile) =>
      cardsIn(draft, pile).map((card, index) => {
        const about = {
          class: `face ${card && index < faceDown[place] ? "down" : ""}`,
          "aria-label": card
            ? tr("Take back the {card}", { card: cardName(card) })
            : tr("Take back the unseen card"),
          "data-card": card ?? undefined,
          click: () => this.#actions.remove(pile, index),
        };
        const picture = card ? glyphs(card) : h("i", { class: "back" });
        return h("button", { type: "button", tabindex: -1, ...about }, picture);
      }),
    );
    this.#tray.replaceChildren(...laid);
    this.#tray.scrollLeft = this.#tray.scrollWidth;
  }

  /** @param {string} key @returns {boolean} Whether it was part of a card. */
  type(key) {
    const [sign, rank] = [key.toUpperCase().replace(/^[01]$/, "T"), this.#rank];
    if (sign.length > 1) return false;
    this.#rank = RANKS.includes(sign) ? sign : "";
    for (const [index, each] of this.#keys.entries()) {
      each.classList.toggle("typed", CARDS[index][0] === this.#rank);
    }
    if (rank && SUITS.includes(sign)) this.#actions.press(rank + sign);
    else if ("?X".includes(sign)) this.#actions.press(null);
    else return Boolean(this.#rank);
    return true;
  }

  /** @param {KeyboardEvent} event */
  #arrow(event) {
    const from = this.#keys.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const to = this.#keys[from + ARROWS[event.key]];
    if (!to) return;
    event.preventDefault();
    for (const key of this.#keys) key.tabIndex = key === to ? 0 : -1;
    to.focus();
  }
}

/** @param {Draft} draft @param {Shape} shape */
function promptFor(draft, shape) {
  const isOsmosis = shape.family === "osmosis";
  if (draft.place === HOME && !baseOf(draft, shape)) {
    return isOsmosis
      ? tr("Pick the card that began the top row.")
      : tr("Pick the first card dealt there.");
  }
  if (draft.place === HOME) {
    return isOsmosis ? tr("Pick their cards, top row first.") : tr("Pick the top card of each.");
  }
  // Translators: these prompts follow the name of the pile whose cards the player is entering.
  if (draft.place !== "stock") return tr("Pick its cards, the top one last.");
  return isLoose(shape)
    ? tr("Pick any that you saw, in any order.")
    : tr("Pick its cards, next one first.");
}
