// A table: piles and cards, drawn from the view that it is given. A page can hold several.
/** @import {View} from "../model/types.js" */
/** @import {Pace} from "./cards.js" */
/** @import {GameLayout, Layout, Room} from "./geometry.js" */
import { h } from "../base/dom.js";
import { Pack } from "./cards.js";
import { overlap, stacking } from "./geometry.js";
import * as canfield from "./layouts/canfield.js";
import * as klondike from "./layouts/klondike.js";
import * as osmosis from "./layouts/osmosis.js";
import { paced, SLIDE } from "./motion.js";
import { Piles } from "./piles.js";

/** By family. @type {Record<string, GameLayout>} */
export const LAYOUTS = { osmosis, canfield, klondike };

export class Table {
  /** What is drawn now. @type {(Layout & {view: View}) | undefined} */
  #shown;

  /**
   * @param {object} [options]
   * @param {HTMLElement} [options.root] Its element, if the page already has one with the layers.
   * @param {boolean} [options.isPicture] Nothing in a picture moves or can be pressed.
   */
  constructor({ root = emptyTable(), isPicture = false } = {}) {
    const layer = (/** @type {string} */ name) =>
      /** @type {HTMLElement} */ (root.querySelector(`:scope > .${name}`));
    this.root = root;
    this.pack = new Pack(layer("pack"), isPicture);
    this.piles = new Piles(layer("felt"), isPicture ? undefined : layer("piles"));
  }

  /** Clears the table for other cards, which the next `draw` deals. */
  clear() {
    this.#shown = undefined;
    this.piles.clear();
  }

  /**
   * Moves the cards from where they lie to their places in this view.
   * @param {string} family @param {View} view @param {Room} room @param {Pace} [pace]
   * @returns The layout, and how many milliseconds the cards will take to land.
   */
  draw(family, view, room, pace = { spell: 0 }) {
    const layout = LAYOUTS[family].layout(view, room);
    const { places } = layout;
    if (!this.#shown) this.pack.gather(places.stock.area);
    this.#shown = { view, ...layout };
    this.root.dataset.family = family;
    this.root.style.setProperty("--slide", `${paced(SLIDE)}ms`);
    this.piles.lay(view, places);
    return { ...layout, landsIn: this.pack.lay(view.piles, places, pace) };
  }

  /**
   * The pile at a point of the table, and its face-up card there. This goes by where cards belong
   * and not where they are, so that a tap means the same while they are moving.
   * @param {number} x @param {number} y
   */
  pileAt(x, y) {
    if (!this.#shown) return undefined;
    const point = { x, y, w: 1, h: 1 };
    for (const pile of this.#shown.view.piles) {
      const place = this.#shown.places[pile.id];
      const index = stacking(place).findLast((at) => overlap(place.cards[at], point)) ?? -1;
      if (index >= 0 || overlap(place.area, point))
        return { pile, card: pile.cards[index] ?? null };
    }
  }
}

const emptyTable = () =>
  h(
    "div",
    { class: "table" },
    h("div", { class: "felt", "aria-hidden": "true" }),
    h("div", { class: "pack", "aria-hidden": "true" }),
    h("div", { class: "piles" }),
  );
