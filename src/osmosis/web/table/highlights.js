// Pointing things out on the table: what a card waits for, a refusal, advice, a slot that opens.
/** @import {Session} from "../model/session.js" */
/** @import {Pile, Play} from "../model/types.js" */
/** @import {Slot} from "./geometry.js" */

import { art, byId, h } from "../base/dom.js";
import { Signal } from "../base/signal.js";
import { rankGlyph } from "../deck/face.js";
import { cardOf, isSeek } from "../model/intents.js";
import { animate, paced, SLIDE } from "./motion.js";
import { put } from "./piles.js";
import { redrawn, root, shown, table } from "./stage.js";

/** The cards that a reason speaks of, wherever they lie. @type {string[]} */
export let noted = [];
/** @type {string | null} */
export let pointedAt = null;
/** The play that is being advised. @type {Play | undefined} */
let advised;
/** Either of those has changed. */
export const highlightsChanged = new Signal();

/** @param {Session} session */
export function startHighlights({ opened, intended, refused }) {
  redrawn.on(markNoted);
  opened.on(clearHighlights);
  intended.on((intent) => {
    clearHighlights();
    if (intent.type !== "play") return;
    // Even a card whose move has yet to be confirmed answers the touch at once.
    const sprite =
      table.pack.spriteOf(intent.card ?? null) ?? table.pack.spritesOf(intent.pile).at(-1);
    if (sprite) animate(sprite.element, { rotate: ["0deg", "-2deg", "0deg"] }, SLIDE);
  });
  refused.on(({ intent }) => {
    if (intent?.type !== "play") return;
    const card = cardOf(shown.view.piles, intent);
    const transform = [0, -7, 6, -4, 2, 0].map((x) => `translateX(${x}px)`);
    const sprite = table.pack.spriteOf(card);
    if (sprite) animate(sprite.element, { transform }, 340);
    mark("needed", [awaitedBy(card)]);
  });
  // Light seeps as the card lands, which may be before its move has been answered.
  /** @type {Pile[] | undefined} */
  let before;
  let isPlaying = false;
  opened.on(() => {
    isPlaying = false;
  });
  intended.on((intent) => {
    isPlaying = !isSeek(intent);
  });
  redrawn.on(() => {
    if (before && isPlaying && paced(1)) seep(before, shown.view.piles);
    before = shown.view.piles;
  });
}

/** Moves a mark to these elements, from any that had it. @param {string} name @param {(Element | undefined)[]} elements */
function mark(name, elements) {
  for (const element of root.querySelectorAll(`.${name}`)) {
    if (!elements.includes(element)) element.classList.remove(name);
  }
  for (const element of elements) element?.classList.add(name);
}

export function clearHighlights() {
  advised = undefined;
  for (const name of ["needed", "awaited", "aimed", "advised", "blamed", "spotlit"]) mark(name, []);
  root.classList.remove("pointing", "spotlighting");
  highlightCards([]);
}

/** @param {string[]} cards */
export function highlightCards(cards) {
  noted = cards;
  markNoted();
  highlightsChanged.emit();
}

const markNoted = () =>
  mark(
    "noted",
    noted.map((card) => table.pack.spriteOf(card)?.element),
  );

/** Whether the memory strip has a preview of the stock without this card. @param {string | null} card */
export const wouldRegroup = (card) =>
  shown.remembers &&
  shown.view.draw > 1 &&
  shown.view.plays.some((play) => play.card === card && play.source === "waste");

/** @param {string | null} card */
function awaitedBy(card) {
  const slot = card && shown.view.blocked[card]?.waits_for;
  return slot ? table.piles.slotOf(slot.pile, slot.rank) : undefined;
}

/** Lights where the card under the pointer can go, or the slot that it waits for. @param {string | null} card */
export function pointAt(card) {
  const play = shown.view.plays.find((play) => play.card === card);
  mark("awaited", [awaitedBy(card)]);
  mark("aimed", [play && table.piles.slotOf(play.target, play.card[0])]);
  pointedAt = card;
  highlightsChanged.emit();
}

/** Shows a move on the cards, without making it. @param {string} move @param {"advised" | "blamed"} [as] */
export function pointOut(move, as = "advised") {
  clearHighlights();
  const play = shown.view.plays.find((play) => play.move === move);
  if (as === "advised") advised = play;
  root.classList.add("pointing");
  mark(as, play ? ends(play) : [table.piles.buttonOf("stock")]);
}

/** Where a tap must send a card, if that is ringed as the one to play. @param {string | null} card */
export const advisedTargets = (card) => (advised?.card === card ? [advised.target] : undefined);

/** @param {Play} play */
const ends = ({ card, target }) => [
  table.pack.spriteOf(card)?.element,
  table.piles.landingOf(target, card[0]),
];

/** @param {string[]} piles */
export function spotlight(piles) {
  root.classList.toggle("spotlighting", piles.length > 0);
  mark(
    "spotlit",
    piles.map((pile) => table.piles.buttonOf(pile)),
  );
}

/** Lights each slot that a move has opened, from the card above it. @param {Pile[]} before @param {Pile[]} piles */
function seep(before, piles) {
  for (const [index, pile] of piles.entries()) {
    const isOpened = (/** @type {string} */ rank) =>
      pile.takes.includes(rank) && !before[index]?.takes.includes(rank);
    const opened = shown.places[pile.id].slots?.filter(({ rank, drop }) => drop && isOpened(rank));
    // A row that has just been started lights up from left to right.
    for (const [turn, slot] of (opened ?? []).entries()) {
      pour(slot, { delay: paced(SLIDE * 0.7 + turn * 45), easing: "linear" });
    }
  }
}

/** @param {Slot} slot @param {KeyframeAnimationOptions} timing */
function pour({ rank, box, drop }, timing) {
  const [light, bead] = [h("i"), h("div", {}, art(rankGlyph(rank)))];
  const both = byId("felt").appendChild(h("div", { class: "seep" }, light, bead));
  put(both, box);
  const spreading = [
    { scale: "1 0", opacity: 1, easing: "ease-out" },
    { scale: "1 1", opacity: 1, offset: 0.45 },
    { scale: "1 1", opacity: 0 },
  ];
  const falling = [
    { translate: `0 ${-drop / 2}px`, scale: "0.7", opacity: 1, easing: "ease-in-out" },
    { translate: "0 0", scale: "1", opacity: 1, offset: 0.6 },
    { translate: "0 0", scale: "1.5", opacity: 0 },
  ];
  animate(bead, falling, 900, timing);
  animate(light, spreading, 1200, timing).onfinish = () => both.remove();
}
