// One gesture does one thing. The second half of a double press, or the repeat of a held key, is
// ignored if its target has changed since the first, because the player has not seen the new one.
// On the piles a run of quick taps is ordinary play, so there only a tap that could hurt is ignored.
/** @import {Pile} from "../model/types.js" */

import { DOUBLE_PRESS, textOf } from "../base/dom.js";
import { canRepeatDraw, isCostlyTurn } from "../model/intents.js";
import { root, shown, table } from "../table/stage.js";

const SAME_SPOT = 32;
/** After this many milliseconds, more taps on one pile are taken as deliberate. */
const LONGEST_ON_A_PILE = 900;
/** Nobody reads a card that has just turned up, and taps it, in fewer milliseconds. */
const GLANCE = 300;

/** A doubtful press may play a card only if that is safe. @typedef {"meant" | "doubtful" | "ignored"} Verdict */

/**
 * The last press that was meant, with its pile as that lay then.
 * @type {{gesture: string, x: number, y: number, at: number, targetName: string, pile?: Pile}}
 */
let accepted = { gesture: "", x: 0, y: 0, at: 0, targetName: "" };
let lastAt = -Infinity;
/** Of the press now under way. @type {Verdict} */
let verdict = "meant";

export const isDoublePress = () => verdict === "ignored";
export const isDoubtfulPress = () => verdict === "doubtful";

export function startDoublePressGuard() {
  // A mouse's click count comes with mousedown, and not with pointerdown.
  let isMouse = false;
  const down = (/** @type {PointerEvent} */ event) => {
    isMouse = event.pointerType === "mouse";
    if (!isMouse) press(event);
  };
  const up = (/** @type {Event} */ event) => {
    lastAt = event.timeStamp;
  };
  const click = (/** @type {Event} */ event) => {
    // A screen reader clicks with no press before it.
    if (!isDoublePress() || event.timeStamp - lastAt > DOUBLE_PRESS) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("pointerdown", down, true);
  addEventListener("mousedown", (event) => isMouse && press(event), true);
  addEventListener("keydown", key, true);
  addEventListener("pointerup", up, true);
  addEventListener("click", click, true);
}

/** @param {MouseEvent} event */
function press({ type, detail, target, clientX: x, clientY: y, timeStamp: at }) {
  const { left, top } = root.getBoundingClientRect();
  const isOnPile = target instanceof HTMLElement && target.dataset.pile;
  const pile = isOnPile ? table.pileAt(x - left, y - top)?.pile : undefined;
  const now = { gesture: "press", x, y, at, targetName: nameOf(target), pile };
  // The system counts a mouse's clicks, at the speed that its owner has set.
  const isRepeat =
    (type !== "mousedown" || detail > 1) &&
    at - lastAt < DOUBLE_PRESS &&
    Math.hypot(x - accepted.x, y - accepted.y) < SAME_SPOT &&
    !(pile && at - accepted.at > LONGEST_ON_A_PILE);
  if (isRepeat && pile && accepted.pile) record(now, tapAgain(accepted.pile, pile, at));
  else record(now, isRepeat && hasChanged(now) ? "ignored" : "meant");
}

/** @param {Pile} before @param {Pile} pile @param {number} at @returns {Verdict} */
function tapAgain(before, pile, at) {
  if (pile.id !== before.id || pile.cards.length === before.cards.length) return "meant";
  if (pile.kind === "stock")
    return isCostlyTurn(shown.game, shown.view.piles) ? "ignored" : "meant";
  const wasKnown = Boolean(before.cards[pile.cards.length - 1]);
  return wasKnown || at - lastAt > GLANCE ? "doubtful" : "ignored";
}

/** @param {KeyboardEvent} event */
function key(event) {
  const { key, target, repeat, timeStamp: at } = event;
  const pile = target instanceof HTMLElement && target.dataset.pile;
  const presses = target instanceof HTMLButtonElement && (key === "Enter" || key === " ");
  const isDrawing = pile === "stock" && canRepeatDraw(shown.game, shown.view.piles);
  const now = { gesture: key, x: 0, y: 0, at, targetName: nameOf(target) };
  // Two presses of a key on a pile are deliberate, so only a held key is a repeat there.
  const isRepeat = presses && (repeat || (!pile && at - lastAt < DOUBLE_PRESS));
  record(now, isRepeat && (hasChanged(now) || (pile && !isDrawing)) ? "ignored" : "meant");
  if (isDoublePress()) event.preventDefault();
}

/** @param {typeof accepted} press */
const hasChanged = ({ gesture, targetName }) =>
  gesture === accepted.gesture && targetName !== accepted.targetName;

/** @param {typeof accepted} press @param {Verdict} found */
function record(press, found) {
  [verdict, lastAt] = [found, press.at];
  if (found === "meant") accepted = press;
}

/** @param {EventTarget | null} target */
function nameOf(target) {
  const control = target instanceof Element ? target.closest("button, label, dialog, .chip") : null;
  if (!(control instanceof HTMLElement)) return "";
  if (control instanceof HTMLDialogElement) return "sheet";
  // The keys of a keypad never move, so a quick tap on a neighbour is meant.
  if (control.matches(".keys > *, .keypad .button")) return `key ${control.ariaPressed === "true"}`;
  // Quick play keeps its name, but does something else on each table.
  if (control.id === "quick-play") return `quick-play ${shown.game.version}`;
  return (
    control.dataset.pile ?? `${control.dataset.command} ${control.ariaLabel ?? textOf(control)}`
  );
}
