// One gesture does one thing. The second half of a double press, or the repeat of a held key, is
// ignored if its target has changed since the first, because the player has not seen the new one.

import { DOUBLE_PRESS, textOf } from "../base/dom.js";
import { root, table } from "../table/stage.js";

const SAME_SPOT = 32;
/** After this many milliseconds, more taps on one pile are taken as deliberate. */
const LONGEST_ON_A_PILE = 900;

/** The last press that was not ignored. */
let accepted = { gesture: "", x: 0, y: 0, at: 0, targetName: "" };
let lastAt = -Infinity;
let isIgnored = false;

/** Whether the press now under way is to be ignored. */
export const isDoublePress = () => isIgnored;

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
    if (!isIgnored || event.timeStamp - lastAt > DOUBLE_PRESS) return;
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
  const hit =
    target instanceof HTMLElement && target.dataset.pile && table.pileAt(x - left, y - top);
  const isCard = hit && hit.pile.kind !== "stock";
  const targetName = isCard ? `${hit.pile.id} ${hit.pile.cards.length}` : nameOf(target);
  // The system counts a mouse's clicks, at the speed that its owner has set.
  const isRepeat =
    (type !== "mousedown" || detail > 1) &&
    at - lastAt < DOUBLE_PRESS &&
    Math.hypot(x - accepted.x, y - accepted.y) < SAME_SPOT &&
    !(isCard && at - accepted.at > LONGEST_ON_A_PILE);
  record({ gesture: "press", x, y, at, targetName }, isRepeat);
}

/** @param {KeyboardEvent} event */
function key(event) {
  const { key, target, repeat, timeStamp: at } = event;
  const pile = target instanceof HTMLElement && target.dataset.pile;
  const presses = target instanceof HTMLButtonElement && (key === "Enter" || key === " ");
  const targetName = pile && pile !== "stock" ? `${target.ariaLabel}` : nameOf(target);
  // Two presses of a key on a pile are deliberate, so only a held key is a repeat there.
  const isRepeat = presses && (repeat || (!pile && at - lastAt < DOUBLE_PRESS));
  record({ gesture: key, x: 0, y: 0, at, targetName }, isRepeat);
  if (isIgnored) event.preventDefault();
}

/** @param {typeof accepted} press @param {boolean} isRepeat */
function record(press, isRepeat) {
  isIgnored =
    isRepeat && press.gesture === accepted.gesture && press.targetName !== accepted.targetName;
  lastAt = press.at;
  if (!isIgnored) accepted = press;
}

/** @param {EventTarget | null} target */
function nameOf(target) {
  const control = target instanceof Element ? target.closest("button, label, dialog, .chip") : null;
  if (!(control instanceof HTMLElement)) return "";
  if (control instanceof HTMLDialogElement) return "sheet";
  return (
    control.dataset.pile ?? `${control.dataset.command} ${control.ariaLabel ?? textOf(control)}`
  );
}
