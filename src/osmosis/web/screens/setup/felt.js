// The table that shows a draft. A tap on a pile chooses it.
/** @import {Draft, Shape} from "../../model/draft.js" */
/** @import {Pile, View} from "../../model/types.js" */

import { h } from "../../base/dom.js";
import { tr, trc } from "../../base/language.js";
import { baseOf, cardsIn, cardsLeft, HOME, kindOf, placeOf } from "../../model/draft.js";
import { cardName } from "../../model/words.js";
import { Table } from "../../table/table.js";

/** A smaller table is laid out at this size, and scaled down. */
const LEAST = { wide: { w: 560, h: 300 }, upright: { w: 340, h: 380 } };

/** @param {string} pile @param {Shape} shape */
export function pileName(pile, { family }) {
  const [kind, number] = pile.split("-");
  const isOsmosis = family === "osmosis";
  if (kind === HOME && !number)
    return isOsmosis ? trc("label of a pile", "Rows") : trc("label of a pile", "Foundations");
  if (kind === HOME)
    return isOsmosis
      ? trc("label of a pile", "Row {number}", { number })
      : trc("label of a pile", "Foundation {number}", { number });
  if (kind === "reserve")
    return isOsmosis
      ? trc("label of a pile", "Reserve {number}", { number })
      : trc("label of a pile", "Reserve");
  if (kind === "column") return trc("label of a pile", "Column {number}", { number });
  return kind === "stock" ? trc("label of a pile", "Stock") : trc("label of a pile", "Waste");
}

/** @param {string | null} card */
const nameOrUnseen = (card) => (card ? cardName(card) : tr("unseen card"));

export class Felt {
  #table = new Table();
  element = h("div", { class: "setup-felt" }, this.#table.root);
  /** @type {Parameters<Felt["draw"]> | undefined} */
  #drawn;

  /** @param {(pile: string) => void} choose @param {AbortSignal} closed */
  constructor(choose, closed) {
    this.element.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLElement && target.dataset.pile) choose(target.dataset.pile);
    });
    const sizes = new ResizeObserver(() => this.#drawn && this.draw(...this.#drawn));
    sizes.observe(this.element);
    closed.addEventListener("abort", () => sizes.disconnect());
  }

  /** @param {Draft} draft @param {Shape} shape @param {{chosen?: string, fault?: string | null}} marks */
  draw(draft, shape, marks) {
    const [table, { clientWidth, clientHeight }] = [this.#table, this.element];
    if (this.#drawn?.[1].family !== shape.family) table.clear();
    this.#drawn = [draft, shape, marks];
    if (!clientWidth) return;
    const isWide = clientWidth > clientHeight * 1.15;
    const least = isWide ? LEAST.wide : LEAST.upright;
    const scale = Math.min(clientWidth / least.w, clientHeight / least.h, 1);
    const size = { w: clientWidth / scale, h: clientHeight / scale };
    Object.assign(table.root.style, { width: `${size.w}px`, height: `${size.h}px`, scale });
    const view = viewOf(draft, shape);
    const room = {
      ...size,
      shape: isWide ? 1.6 : 0.7,
      text: 13,
      isLow: isWide && clientHeight < 340,
    };
    table.draw(shape.family, view, { ...room, inPlay: false, leftHanded: false, largePrint: true });
    for (const { id, name } of view.piles) {
      const button = /** @type {HTMLElement} */ (table.piles.buttonOf(id));
      button.ariaLabel = [name, ...cardsIn(draft, id).map(nameOrUnseen)].join(", ");
      button.ariaPressed = String(placeOf(id) === marks.chosen);
      button.classList.toggle("fault", id === marks.fault);
    }
  }
}

/** @param {Draft} draft @param {Shape} shape @returns {View} */
function viewOf(draft, shape) {
  const piles = Object.keys(shape.sizes).map((id) => {
    const [kind, named] = [kindOf(id), cardsIn(draft, id)];
    const cards =
      id === "stock"
        ? Array(named.length + cardsLeft(draft)).fill(null)
        : named.map((card, index) => (index < draft.faceDown[id] ? null : card));
    return /** @type {Pile} */ ({
      id,
      kind,
      name: pileName(id, shape),
      cards,
      fan: id === "waste" ? Math.min(draft.hand, shape.draw, cards.length) : 0,
      fan_only: false,
      suit: (kind === HOME && cards[0]?.[1]) || null,
      base: (kind === HOME && shape.family !== "canfield" && baseOf(draft, shape)) || null,
      takes: "",
      needs: "",
    });
  });
  const nothing = { plays: [], blocked: {}, safe: [], pointless: [], decisive: {} };
  return { piles, ...nothing, draw: shape.draw, passes_left: null, open_reserves: true };
}
