// Draws why a game is lost: a deadlock on the reserves, or the stock as the next pass brings it.
/** @import {Cause} from "../model/replies.js" */

import { art, byId, h } from "../base/dom.js";
import { chip, grouped } from "./chips.js";
import { redrawn, reveal, root, shown, table } from "./stage.js";

/** The groups of a pass that there is room for on a phone. */
const MOST_GROUPS = 4;

/** Turns the hidden cards up, and draws each "waits for" as an arrow. @param {Cause} cause @param {AbortSignal} until */
export function drawCause({ piles, deadlocks, cards: doomed }, until) {
  const arrows = byId("air").appendChild(h("div", { class: "arrows" }));
  const cards = deadlocks.flat();
  /** @param {boolean} isOn */
  function ring(isOn) {
    root.classList.toggle("deadlocked", isOn && cards.length > 0);
    for (const card of [...cards, ...doomed])
      table.pack.spriteOf(card)?.element.classList.toggle("locked", isOn);
  }
  redrawn.on(() => {
    const links = grouped(cards, 2).map(([card, awaited]) => arrow(card, awaited));
    arrows.replaceChildren(art(`<svg>${[...new Set(links)].join("")}</svg>`));
    ring(true);
  }, until);
  reveal(piles);
  until.addEventListener("abort", () => {
    arrows.remove();
    for (const card of root.querySelectorAll(".locked")) card.classList.remove("locked");
    ring(false);
    reveal({});
  });
}

/** @param {string} card @param {string} awaited */
function arrow(card, awaited) {
  const [from, to] = [middleOf(card), middleOf(awaited)];
  if (!from || !to) return "";
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bend = Math.max(0.18, 26 / Math.hypot(dx, dy));
  const via = { x: from.x + dx / 2 - dy * bend, y: from.y + dy / 2 + dx * bend };
  const heading = (Math.atan2(to.y - via.y, to.x - via.x) * 180) / Math.PI;
  const line = `d="M${from.x} ${from.y}Q${via.x} ${via.y} ${to.x} ${to.y}"`;
  return `<g data-arrow="${card} ${awaited}"><path class="halo" ${line}/>
    <path class="head" d="M4 0-9-6.5v13z" transform="translate(${to.x} ${to.y}) rotate(${heading})"/>
    <circle cx="${from.x}" cy="${from.y}" r="4"/><path ${line}/></g>`;
}

/** A point on the part of a card that shows, clear of its index. @param {string} card */
function middleOf(card) {
  const pile = shown.view.piles.find(({ cards }) => cards.includes(card));
  if (!pile) return undefined;
  const boxes = shown.places[pile.id].cards;
  const [box, next] = boxes.slice(pile.cards.indexOf(card));
  const [w, h] = [(next?.x ?? box.x) - box.x, (next?.y ?? box.y) - box.y];
  if (h) return { x: box.x + box.w * 0.58, y: box.y + h * 0.6 };
  return { x: box.x + (w || box.w) / 2, y: box.y + box.h * 0.74 };
}

/** The passes of a cause, one under the other. @param {Cause} cause @param {string} [taken] */
export function passesOf({ passes, out_of_reach }, taken) {
  if (!passes.length) return undefined;
  const all = passes.map(({ cards }) => grouped(cards, 3));
  const kept = worthShowing(all, [out_of_reach, taken]);
  const rows = passes.flatMap(({ name }, row) => {
    const groups = kept.flatMap((index, at) => {
      const chips = (all[row][index] ?? []).map((card) =>
        chip(card, { taken: card === taken, stranded: card === out_of_reach }),
      );
      const follows = index === (kept[at - 1] ?? -1) + 1;
      return chips.length ? h("li", { class: !follows && "after-gap" }, ...chips) : [];
    });
    return [
      h("span", {}, name),
      h("ol", { class: "chips grouped", "aria-label": name }, ...groups),
    ];
  });
  return h("div", { class: "passes", role: "group", "aria-label": "The stock in threes" }, ...rows);
}

/** The groups nearest to the cards that matter. @param {string[][][]} passes @param {(string | null | undefined)[]} cards */
function worthShowing(passes, cards) {
  const indexes = [...passes[0].keys()];
  const holds = (/** @type {number} */ index) =>
    passes.some((pass) => pass[index]?.some((card) => cards.includes(card)));
  const distance = (/** @type {number} */ index) =>
    Math.min(...indexes.filter(holds).map((held) => Math.abs(held - index)));
  const nearest = indexes.toSorted((a, b) => distance(a) - distance(b));
  return nearest.slice(0, MOST_GROUPS).sort((a, b) => a - b);
}
