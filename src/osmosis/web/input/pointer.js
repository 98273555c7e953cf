// Taps and drags, alike for mouse, touch and pen.
/** @import {Session} from "../model/session.js" */
/** @import {App, Pile} from "../model/types.js" */

import { isDoublePress } from "../shell/double-press.js";
import { showMessage } from "../shell/message-bar.js";
import { spritesOf } from "../table/cards.js";
import { moved, overlap } from "../table/geometry.js";
import { pointAt, wouldRegroup } from "../table/highlights.js";
import { buttonOf } from "../table/piles.js";
import { pileAt, root, shown } from "../table/table.js";
import { usePile } from "./keys.js";

/** A card starts to follow after the first distance; a press that ends within the second is a tap. */
const [FOLLOWS_AFTER, STILL_A_TAP] = [4, 16];
/** A finger that rests this long on a card that has a preview is looking, not playing. */
const HOLD = 600;

/**
 * @typedef {object} Press
 * @property {Pile} pile
 * @property {string | null} card
 * @property {{x: number, y: number, at: number}} start
 * @property {ReturnType<typeof grip>} hand
 */

/** By pointer, since two fingers may drum on the stock. @type {Map<number, Press>} */
const presses = new Map();
let releasedAt = -Infinity;

/** @param {App} app */
export function startPointer(app) {
  const { session } = app;
  let isMouse = false;
  root.addEventListener("pointerdown", (event) => {
    isMouse = event.pointerType === "mouse";
    press(event);
  });
  // The focus stays off a clicked pile, so that the space bar goes on drawing.
  root.addEventListener("mousedown", (event) => {
    event.preventDefault();
    buttonOf("stock")?.focus({ preventScroll: true });
  });
  root.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (isMouse) app.run("send-home"); // a finger that rests on a card raises this event too
  });
  root.addEventListener("pointerleave", () => pointAt(null));
  addEventListener("pointermove", follow);
  addEventListener("pointerup", (event) => release(session, event));
  addEventListener("pointercancel", (event) => release(session, event));
  root.addEventListener("click", (event) => {
    // Keyboards and screen readers click without pressing first.
    const followsPress = event.timeStamp - releasedAt < (event.detail ? 1000 : 5);
    const pile = event.target instanceof HTMLElement && event.target.dataset.pile;
    if (pile && !followsPress) usePile(session, pile);
  });
  session.opened.on(() => {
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
  const hit = event.button === 0 && !event.ctrlKey && pileAt(point.x, point.y);
  if (!hit) return;
  const card = hit.card ?? (hit.pile.kind === "foundation" ? null : hit.pile.cards.at(-1)) ?? null;
  presses.set(event.pointerId, {
    pile: hit.pile,
    card,
    start: { x: event.clientX, y: event.clientY, at: event.timeStamp },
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
const canPlay = (card) => shown.view.plays.some((play) => play.card === card);

/** @param {Press} press @param {PointerEvent} event */
const travel = ({ start }, event) => Math.hypot(event.clientX - start.x, event.clientY - start.y);

/** @param {PointerEvent} event */
function follow(event) {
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

/** @param {Session} session @param {PointerEvent} event */
function release(session, event) {
  const press = presses.get(event.pointerId);
  if (!press) return;
  releasedAt = event.timeStamp;
  letGo(event.pointerId);
  pointAt(null);
  if (event.type === "pointerup") {
    const { x, y } = pointOf(event);
    const staysOnPile = !press.hand && pileAt(x, y)?.pile.id === press.pile.id;
    if (staysOnPile || travel(press, event) < STILL_A_TAP) {
      const isLook = event.pointerType !== "mouse" && event.timeStamp - press.start.at > HOLD;
      if (!(isLook && wouldRegroup(press.card)) && !isDoublePress()) tap(session, press);
    } else if (press.hand && press.card) {
      drop(session, press.pile, press.card, moved(press.hand.boxes[0], x, y));
    }
  }
  session.updated.emit();
}

/** @param {Session} session @param {Press} press */
function tap(session, { pile, card }) {
  if (pile.kind === "stock") session.act({ type: "turn" });
  else if (pile.needs && !(pile.kind === "foundation" ? canPlay(card) : pile.cards.length)) {
    showMessage(pile.needs);
  } else session.act({ type: "play", pile: pile.id, card: card ?? undefined });
}

/** @param {Session} session @param {Pile} source @param {string} card @param {import("../table/geometry.js").Box} box */
function drop(session, source, card, box) {
  const cover = (/** @type {string} */ id) => overlap(box, shown.places[id].area);
  const targets = shown.view.piles
    .filter(({ id, kind }) => id !== source.id && (kind === "foundation" || kind === "column"))
    .map(({ id }) => id)
    .filter(cover)
    .sort((a, b) => cover(b) - cover(a));
  if (targets.length) session.act({ type: "play", pile: source.id, card, targets });
}
