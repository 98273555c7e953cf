// Taps and drags, alike for mouse, touch and pen.
/** @import {Pile} from "../model/types.js" */
import { note } from "../dock/dock.js";
import { act, game, opened, updated } from "../model/session.js";
import { spritesOf } from "../table/cards.js";
import { moved, overlap } from "../table/geometry.js";
import { pointAt } from "../table/marks.js";
import { pileAt, root, shown } from "../table/table.js";
import { usePile } from "./keys.js";

/** A card starts to follow after the first distance; a press that ends within the second is a tap. */
const [FOLLOWS_AFTER, STILL_A_TAP] = [4, 16];
const DOUBLE_CLICK = 200;

/**
 * @typedef {object} Press
 * @property {Pile} pile
 * @property {string | null} card
 * @property {{x: number, y: number}} start
 * @property {ReturnType<typeof grip>} hand
 */

/** By pointer, since two fingers may drum on the stock. @type {Map<number, Press>} */
const presses = new Map();
let releasedAt = -Infinity;

export function startPointer() {
  root.addEventListener("pointerdown", press);
  root.addEventListener("mousedown", ({ detail, timeStamp }) => {
    // Many double-click a card by habit, which must not play the card under it as well.
    if (detail !== 2 || timeStamp - releasedAt > DOUBLE_CLICK) return;
    for (const [id, { pile }] of presses) if (pile.kind !== "stock") letGo(id);
    releasedAt = timeStamp;
  });
  root.addEventListener("pointerleave", () => game && pointAt(null));
  addEventListener("pointermove", follow);
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
  root.addEventListener("click", (event) => {
    // Keyboards and screen readers click without pressing first.
    const followsPress = event.timeStamp - releasedAt < (event.detail ? 1000 : 5);
    const pile = event.target instanceof HTMLElement && event.target.dataset.pile;
    if (pile && !followsPress) usePile(pile);
  });
  opened.on(() => {
    for (const id of presses.keys()) letGo(id);
  });
}

/** @param {PointerEvent} event */
function pointOf(event) {
  const { left, top } = root.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** @param {PointerEvent} event */
function press(event) {
  const point = pointOf(event);
  const hit = game && event.button === 0 && pileAt(point.x, point.y);
  if (!hit) return;
  const card = hit.card ?? (hit.pile.kind === "foundation" ? null : hit.pile.cards.at(-1)) ?? null;
  presses.set(event.pointerId, {
    pile: hit.pile,
    card,
    start: { x: event.clientX, y: event.clientY },
    hand: grip(hit.pile, card, point),
  });
  pointAt(card);
}

/**
 * The cards that would come along in a drag, and where on the first one the finger is.
 * @param {Pile} pile @param {string | null} card @param {{x: number, y: number}} point
 */
function grip(pile, card, point) {
  const index = pile.cards.indexOf(card);
  const isOnTop = pile.kind === "column" || index === pile.cards.length - 1;
  if (!card || !isOnTop || (pile.kind === "foundation" && !canPlay(card))) return null;
  const boxes = shown.places[pile.id].cards.slice(index);
  return {
    sprites: spritesOf(pile.id).slice(index),
    boxes: boxes.map((box) => moved(box, -point.x, -point.y)),
  };
}

/** @param {string | null} card */
const canPlay = (card) => game.view.plays.some((play) => play.card === card);

/** @param {Press} press @param {PointerEvent} event */
const travel = ({ start }, event) => Math.hypot(event.clientX - start.x, event.clientY - start.y);

/** @param {PointerEvent} event */
function follow(event) {
  if (!game) return;
  const { x, y } = pointOf(event);
  const press = presses.get(event.pointerId);
  if (!press) {
    const isOverTable = event.target instanceof Node && root.contains(event.target);
    return pointAt((isOverTable && pileAt(x, y)?.card) || null);
  }
  const { hand } = press;
  if (!hand || (!hand.sprites[0].isHeld && travel(press, event) < FOLLOWS_AFTER)) return;
  for (const [index, sprite] of hand.sprites.entries()) {
    if (!sprite.isHeld) sprite.raise();
    sprite.isHeld = true;
    sprite.element.classList.add("held");
    sprite.moveTo(moved(hand.boxes[index], x, y));
  }
}

/** @param {number} pointer */
function letGo(pointer) {
  for (const sprite of presses.get(pointer)?.hand?.sprites ?? []) {
    sprite.isHeld = false;
    sprite.element.classList.remove("held");
  }
  presses.delete(pointer);
}

/** @param {PointerEvent} event */
function release(event) {
  const press = presses.get(event.pointerId);
  if (!press) return;
  releasedAt = event.timeStamp;
  letGo(event.pointerId);
  pointAt(null);
  if (event.type === "pointerup") {
    const { x, y } = pointOf(event);
    const staysOnPile = !press.hand && pileAt(x, y)?.pile.id === press.pile.id;
    if (staysOnPile || travel(press, event) < STILL_A_TAP) return tap(press);
    if (press.hand && press.card) drop(press.pile, press.card, moved(press.hand.boxes[0], x, y));
  }
  updated.emit();
}

/** @param {Press} press */
function tap({ pile, card }) {
  if (pile.kind === "stock") act({ type: "turn" });
  else if (pile.needs && !(pile.kind === "foundation" ? canPlay(card) : pile.cards.length)) {
    note(pile.needs);
  } else act({ type: "play", pile: pile.id, card: card ?? undefined });
}

/** @param {Pile} source @param {string} card @param {import("../table/geometry.js").Box} box */
function drop(source, card, box) {
  const cover = (/** @type {string} */ id) => overlap(box, shown.places[id].area);
  const targets = shown.view.piles
    .filter(({ id, kind }) => id !== source.id && (kind === "foundation" || kind === "column"))
    .map(({ id }) => id)
    .filter(cover)
    .sort((a, b) => cover(b) - cover(a));
  if (targets.length) act({ type: "play", pile: source.id, card, targets });
}
