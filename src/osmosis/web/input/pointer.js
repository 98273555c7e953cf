// Taps and drags, alike for mouse, touch and pen.
/** @import {Session} from "../model/session.js" */
/** @import {App, Pile} from "../model/types.js" */

import { isDoublePress, isDoubtfulPress } from "../shell/double-press.js";
import { showMessage } from "../shell/message-bar.js";
import { moved, overlap } from "../table/geometry.js";
import { advisedTargets, pointAt, wouldRegroup } from "../table/highlights.js";
import { root, shown, table } from "../table/stage.js";
import { usePile } from "./keys.js";
import { startSecondFinger } from "./second-finger.js";

/** A card starts to follow after the first distance; a press that ends within the second is a tap. */
const [FOLLOWS_AFTER, STILL_A_TAP] = [4, 16];
/** After this long a finger may be resting, or looking at a card's preview, and not tapping. */
const HOLD = 600;

/**
 * @typedef {object} Press
 * @property {Pile} pile
 * @property {string | null} card
 * @property {{x: number, y: number, at: number}} start
 * @property {ReturnType<typeof grip>} hand
 * @property {boolean} [isDrag] Whether it has carried its cards too far to be a tap.
 */

/** Presses are kept by pointer, since two fingers may drum on the stock. @type {Map<number, Press>} */
const presses = new Map();
let releasedAt = -Infinity;

/** @param {App} app */
export function startPointer(app) {
  const { session } = app;
  let isMouse = false;
  root.addEventListener("pointerdown", (event) => {
    isMouse = event.pointerType === "mouse";
    // Quick play's cards are not yet where they will lie, so a press among them only skips it.
    const isOnButton =
      event.target instanceof Element && event.target.closest(".control, #suit-pick");
    if (isOnButton) return;
    if (session.run) session.run.skip();
    else press(event);
  });
  // The focus stays off a clicked pile, so that the space bar goes on drawing.
  root.addEventListener("mousedown", (event) => {
    event.preventDefault();
    table.piles.buttonOf("stock")?.focus({ preventScroll: true });
  });
  root.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (isMouse) app.run("send-home"); // a finger that rests on a card raises this event too
  });
  root.addEventListener("pointerleave", () => presses.size || pointAt(null));
  addEventListener("pointermove", follow);
  addEventListener("pointerup", (event) => release(session, event));
  addEventListener("pointercancel", (event) => release(session, event));
  root.addEventListener("click", (event) => {
    // Keyboards and screen readers click without pressing first.
    const followsPress = event.timeStamp - releasedAt < (event.detail ? 1000 : 5);
    const pile = event.target instanceof HTMLElement && event.target.dataset.pile;
    if (pile && !followsPress) usePile(session, pile);
  });
  session.opened.on(() => forget(() => true));
  startSecondFinger();
}

/** @param {PointerEvent} event */
function pointOf(event) {
  const { left, top } = root.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** @param {PointerEvent} event */
function press(event) {
  const point = pointOf(event);
  const hit = event.button === 0 && !event.ctrlKey && table.pileAt(point.x, point.y);
  const isDragging = [...presses.values()].some((other) => other.isDrag);
  if (!hit || (isDragging && !event.isPrimary)) return;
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
  const index = pile.cards.lastIndexOf(card);
  const isOnTop = pile.kind === "column" || index === pile.cards.length - 1;
  const canLift = card || (pile.kind === "stock" && pile.cards.length);
  if (!canLift || !isOnTop || (pile.kind === "foundation" && !canPlay(card))) return null;
  const boxes = shown.places[pile.id].cards.slice(index);
  return {
    sprites: table.pack.spritesOf(pile.id).slice(index),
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
    if (presses.size) return;
    const isOverTable = event.target instanceof Node && root.contains(event.target);
    return pointAt((isOverTable && table.pileAt(x, y)?.card) || null);
  }
  const { hand } = press;
  if (!hand || (!hand.sprites[0].isHeld && travel(press, event) < FOLLOWS_AFTER)) return;
  if (travel(press, event) >= STILL_A_TAP) {
    press.isDrag = true;
    forget((other) => other !== press);
  }
  for (const [index, sprite] of hand.sprites.entries()) {
    if (!sprite.isHeld) sprite.raise();
    sprite.isHeld = true;
    sprite.element.classList.add("held");
    root.classList.add("dragging");
    sprite.moveTo(moved(hand.boxes[index], x, y));
  }
}

/** Ends presses with no move, and lets go of their cards. @param {(press: Press) => boolean} which */
function forget(which) {
  for (const [pointer, press] of presses) {
    if (!which(press)) continue;
    for (const sprite of press.hand?.sprites ?? []) {
      sprite.isHeld = false;
      sprite.element.classList.remove("held");
      root.classList.remove("dragging");
    }
    presses.delete(pointer);
  }
}

/** @param {Session} session @param {PointerEvent} event */
function release(session, event) {
  const press = presses.get(event.pointerId);
  if (event.target instanceof Node && root.contains(event.target)) releasedAt = event.timeStamp;
  if (!press) return;
  releasedAt = event.timeStamp;
  const isLong = (/** @type {Press} */ { start }) => event.timeStamp - start.at > HOLD;
  // A finger that stays down while another plays is resting, so lifting it plays nothing.
  forget((other) => other === press || (isLong(other) && other.start.at < press.start.at));
  pointAt(null);
  if (event.type === "pointerup") {
    const { pile, card, hand } = press;
    const { x, y } = pointOf(event);
    const isStock = pile.kind === "stock";
    const staysOnPile = (isStock || !hand) && table.pileAt(x, y)?.pile.id === pile.id;
    const carried = hand && moved(hand.boxes[0], x, y);
    if (staysOnPile || travel(press, event) < STILL_A_TAP) {
      const isLook = event.pointerType !== "mouse" && isLong(press) && wouldRegroup(card);
      if (!isLook && !isDoublePress()) tap(session, press);
    } else if (carried && card) drop(session, pile, card, carried);
    else if (carried && overlap(carried, shown.places.waste.area)) session.act({ type: "turn" });
  }
  session.updated.emit();
}

/** @param {Session} session @param {Press} press */
function tap(session, { pile, card }) {
  if (session.isOver) return;
  if (pile.kind === "stock") session.act({ type: "turn" });
  else if (pile.needs && !(pile.kind === "foundation" ? canPlay(card) : pile.cards.length)) {
    if (!isDoubtfulPress()) showMessage(pile.needs);
  } else
    session.act({
      type: "play",
      pile: pile.id,
      card: card ?? undefined,
      targets: advisedTargets(card),
      onlyIfSafe: isDoubtfulPress(),
    });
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
