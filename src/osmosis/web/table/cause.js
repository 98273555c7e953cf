// Draws a remark about a game: marks and arrows on the table, and a picture for the message bar.
/** @import {Pass, Remark, SuitOdds} from "../model/replies.js" */

import { art, byId, h } from "../base/dom.js";
import { tr } from "../base/language.js";
import { suitGlyph } from "../deck/face.js";
import { chip, grouped } from "./chips.js";
import { clearHighlights, highlightCards, pointOut } from "./highlights.js";
import { redrawn, reveal, root, shown, table } from "./stage.js";

/** The groups of a pass that there is room for on a phone. */
const MOST_GROUPS = 4;

/** Turns its hidden cards up, marks its cards, and draws each "waits for" as an arrow. @param {Remark} remark @param {AbortSignal} until */
export function drawRemark({ piles, waits, cards, move }, until) {
  const arrows = byId("air").appendChild(h("div", { class: "arrows" }));
  /** Cards that are turned up for the remark are there to show why the game is lost. */
  const locked = Object.keys(piles).length ? cards : [];
  /** @param {string[]} marked */
  function lock(marked) {
    root.classList.toggle("deadlocked", marked.some(isOnShow));
    for (const { element, card } of table.pack.all)
      element.classList.toggle("locked", marked.includes(card ?? "") && isOnShow(card ?? ""));
  }
  redrawn.on(() => {
    const links = waits.map(([card, awaited]) => arrow(card, awaited));
    arrows.replaceChildren(art(`<svg>${links.join("")}</svg>`));
    lock(locked);
  }, until);
  reveal(piles);
  if (move) pointOut(move);
  highlightCards(locked.length ? [] : cards);
  until.addEventListener("abort", () => {
    arrows.remove();
    lock([]);
    clearHighlights();
    reveal({});
  });
}

/** What the table cannot show of a remark that is drawn. @param {Remark} remark */
export function pictureOf({ passes, suits, cards }) {
  if (suits.length) return oddsOf(suits);
  if (passes.length) return passesOf(passes, cards);
  const chips = cards.filter((card) => !isOnShow(card)).map((card) => chip(card, { noted: true }));
  return chips.length ? h("div", { class: "chips off-table" }, ...chips) : undefined;
}

/** @param {string} card */
const isOnShow = (card) =>
  shown.view.piles.some(({ kind, cards, fan }) =>
    (kind === "waste" ? cards.slice(-(fan || 1)) : cards).includes(card),
  );

/** The remark's text gives the same figures. @param {SuitOdds[]} suits */
function oddsOf(suits) {
  const bars = suits.map(({ suit, ways, wins }) => {
    const bar = h("i");
    bar.style.setProperty("--share", `${ways}%`);
    const sign = h("span", { class: "chip", "data-suit": suit }, art(suitGlyph(suit)));
    return h("div", { class: wins && "wins" }, sign, bar, h("b", {}, String(ways)));
  });
  return h("div", { class: "suit-odds", "aria-hidden": "true" }, ...bars);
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

/** The passes, one under the other. @param {Pass[]} passes @param {string[]} marked */
function passesOf(passes, marked) {
  const all = passes.map(({ cards }) => grouped(cards, 3));
  const kept = worthShowing(all, [...marked, passes[0].taken]);
  const rows = passes.flatMap(({ name, taken, out_of_reach }, row) => {
    const groups = kept.flatMap((index, at) => {
      const chips = (all[row][index] ?? []).map((card) =>
        chip(card, {
          taken: card === taken,
          stranded: card === out_of_reach,
          noted: card !== out_of_reach && marked.includes(card),
        }),
      );
      const follows = index === (kept[at - 1] ?? -1) + 1;
      return chips.length ? h("li", { class: !follows && "after-gap" }, ...chips) : [];
    });
    return [
      h("span", {}, name),
      h("ol", { class: "chips grouped", "aria-label": name }, ...groups),
    ];
  });
  return h(
    "div",
    { class: "passes", role: "group", "aria-label": tr("The stock in threes") },
    ...rows,
  );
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
