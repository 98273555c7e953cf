// The 52 cards on the screen. They know nothing of moves: each is matched from one set of piles to
// the next, and slides or turns over to make up the difference.
/** @import {Pile} from "../model/types.js" */
/** @import {FaceStyle} from "../deck/face.js" */
/** @import {Box, Place} from "./geometry.js" */

import { h } from "../base/dom.js";
import { face } from "../deck/face.js";
import { snapped, stacking } from "./geometry.js";
import { animate, paced, SLIDE } from "./motion.js";

const LONGEST_GAP = 55;
/** Over every card that lies still. */
const IN_FLIGHT = 2 ** 30;

let topLayer = 0;

/**
 * @typedef {object} Pace
 * @property {number} spell The time over which the cards that change piles set out.
 * @property {boolean} [isDeal]
 */

export class Sprite {
  paper = h("div", { class: "paper" });
  back = h("div", { class: "back" });
  element = h("div", { class: "card face-down" }, this.paper, this.back);
  /** @type {string | null} */
  card = null;
  /** @type {FaceStyle} */
  style = "full";
  pile = "stock";
  box = { x: 0, y: 0, w: 0, h: 0 };
  layer = 0;
  isHeld = false;
  /** When its turn to move comes. It keeps that turn if the table changes size meanwhile. */
  leavesAt = 0;

  /** @param {boolean} isStill Whether it is in a picture, where nothing moves. */
  constructor(isStill) {
    this.isStill = isStill;
  }

  raise() {
    this.layer = ++topLayer;
    this.element.style.zIndex = String(this.layer);
  }

  /** @param {Box} box */
  moveTo(box, delay = 0) {
    const { x, y, w, h } = snapped(box, devicePixelRatio);
    const was = this.box;
    if (was.x === x && was.y === y && was.w === w && was.h === h) return;
    this.box = { x, y, w, h };
    const { style } = this.element;
    // Cards are placed by their centres, so that one can grow or shrink on its way.
    const [left, top] = [Math.round(w / 2), Math.round(h / 2)];
    style.translate = `${x + left}px ${y + top}px`;
    style.transitionDelay = `${delay}ms`;
    if (was.w === w && was.h === h) return;
    style.margin = `${-top}px ${-left}px`;
    style.setProperty("--w", `${w}px`);
    style.setProperty("--h", `${h}px`);
    if (!was.w || this.isStill) return;
    const scale = [`${was.w / w} ${was.h / h}`, "1"];
    animate(this.element, { scale }, SLIDE, { delay, fill: "backwards" });
  }

  /** @param {string | null} card @param {FaceStyle} style */
  show(card, style, delay = 0) {
    if (card === this.card && style === this.style) return;
    const turnsOver = !card !== !this.card;
    [this.card, this.style] = [card, style];
    this.paper.innerHTML = card ? face(card, style) : "";
    this.element.classList.toggle("face-down", !card);
    if (card) this.element.dataset.card = card;
    else delete this.element.dataset.card;
    if (!turnsOver || this.isStill) return;
    /** @type {KeyframeAnimationOptions} */
    const timing = { delay, fill: "backwards", easing: "ease-in-out" };
    const opacity = card ? [1, 1, 0, 0] : [0, 0, 1, 1];
    animate(this.element, { transform: ["none", "scale(0, 1.06)", "none"] }, SLIDE * 0.8, timing);
    animate(this.back, { opacity, offset: [0, 0.5, 0.5, 1] }, SLIDE * 0.8, timing);
  }
}

export class Pack {
  #layer;
  #isStill;
  /** Each pile's sprites, bottom to top. @type {Map<string, Sprite[]>} */
  #lying = new Map();

  /** @param {HTMLElement} layer @param {boolean} isStill */
  constructor(layer, isStill) {
    this.#layer = layer;
    this.#isStill = isStill;
  }

  get all() {
    return [...this.#lying.values()].flat();
  }

  /** @param {string} pile */
  spritesOf(pile) {
    return this.#lying.get(pile) ?? [];
  }

  /** @param {string | null} card */
  spriteOf(card) {
    return this.all.find((sprite) => card && sprite.card === card);
  }

  /** Starts again with all of the cards face down in one place. @param {Box} box */
  gather(box) {
    const sprites = Array.from({ length: 52 }, () => new Sprite(this.#isStill));
    for (const sprite of sprites.slice(1)) sprite.element.classList.add("buried");
    this.#lying = new Map([["stock", sprites]]);
    this.#layer.replaceChildren(...sprites.map((sprite) => sprite.element));
    if (this.#isStill) return;
    for (const sprite of sprites) sprite.moveTo(box);
    // A transition needs a first position that has been laid out.
    this.#layer.getBoundingClientRect();
  }

  /** Puts every card where it is going. */
  land() {
    for (const sprite of this.all) sprite.leavesAt = 0;
    for (const animation of this.#layer.getAnimations({ subtree: true })) animation.finish();
  }

  /**
   * @param {Pile[]} piles All 52 cards must be in them.
   * @param {Record<string, Place>} places
   * @param {Pace} pace
   * @returns {number} How long it will be until they have all landed.
   */
  lay(piles, places, { spell, isDeal }) {
    this.#lying = this.#matched(piles);
    const leaving = piles.flatMap(({ id }) =>
      this.spritesOf(id).flatMap((sprite, depth) => (sprite.pile === id ? [] : { sprite, depth })),
    );
    // A dealer goes round the piles, a card to each.
    if (isDeal) leaving.sort((a, b) => a.depth - b.depth);
    const [now, gap] = [performance.now(), paced(Math.min(LONGEST_GAP, spell / leaving.length))];
    for (const [turn, { sprite }] of leaving.entries()) sprite.leavesAt = now + turn * gap;
    for (const pile of piles) this.#layPile(pile, places[pile.id], now, isDeal);
    return leaving.length && leaving.length * gap + paced(SLIDE);
  }

  /** @param {Pile} pile @param {Place} place @param {number} now */
  #layPile(pile, place, now, isDeal = false) {
    const { cards: boxes, face: style, topFace = style } = place;
    let layerBelow = -1;
    for (const index of stacking(place)) {
      const sprite = this.spritesOf(pile.id)[index];
      const [box, next] = [boxes[index], boxes[index + 1]];
      const [arrives, delay] = [sprite.pile !== pile.id, Math.max(sprite.leavesAt - now, 0)];
      if (arrives || sprite.layer <= layerBelow) sprite.raise();
      [sprite.pile, layerBelow] = [pile.id, sprite.layer];
      if (!sprite.isHeld) sprite.moveTo(box, delay);
      if (arrives && isDeal) {
        animate(sprite.element, { rotate: ["0deg", "-14deg", "2deg", "0deg"] }, SLIDE * 1.5, {
          delay,
        });
      } else if (arrives && place.slots && !this.#isStill) {
        // It passes over the row before it is tucked in among its neighbours.
        animate(sprite.element, { zIndex: [IN_FLIGHT, IN_FLIGHT] }, SLIDE * 0.7, { delay });
      }
      sprite.show(pile.cards[index], next ? style : topFace, delay + (isDeal ? paced(SLIDE) : 0));
      const { classList } = sprite.element;
      classList.toggle("buried", next?.x === box.x && next?.y === box.y);
      classList.toggle("spent", pile.fan_only && index < pile.cards.length - pile.fan);
    }
  }

  /**
   * A face-up card keeps its sprite. Any other place keeps the sprite that lay there if it can, and
   * else takes one from the top of a pile that has shrunk.
   * @param {Pile[]} piles
   */
  #matched(piles) {
    const free = new Set([...this.#lying.values()].flatMap((sprites) => sprites.toReversed()));
    const claim = (/** @type {Sprite | undefined} */ sprite) =>
      sprite && free.delete(sprite) ? sprite : undefined;
    const anyFree = () => /** @type {Sprite} */ (claim(free.values().next().value));
    const byCard = piles.map((pile) => pile.cards.map((card) => claim(this.spriteOf(card))));
    const byPlace = piles.map(({ id }, p) =>
      byCard[p].map((s, i) => s ?? claim(this.spritesOf(id)[i])),
    );
    return new Map(piles.map(({ id }, p) => [id, byPlace[p].map((sprite) => sprite ?? anyFree())]));
  }
}
