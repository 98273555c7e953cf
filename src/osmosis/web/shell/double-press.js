// One gesture, one action. The second half of a double press, or a key that is held, is an echo if
// what lies under it has changed since the first: the player has not seen what it would do.
import { DOUBLE_PRESS } from "../base/dom.js";
import { pileAt, root } from "../table/table.js";

const SAME_SPOT = 32;
/** Whoever goes on tapping one pile for this long means to play its cards. */
const LONGEST_ON_A_PILE = 900;

/** The last press that was no echo. */
let meant = { gesture: "", x: 0, y: 0, at: 0, aim: "" };
let lastAt = -Infinity;
let isSecondHalf = false;

/** Whether the press now under way is to be ignored. */
export const isDoublePress = () => isSecondHalf;

export function startDoublePressGuard() {
  // A mouse's count of clicks comes only with the event after.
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
    if (!isSecondHalf || event.timeStamp - lastAt > DOUBLE_PRESS) return;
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
  const hit = target instanceof HTMLElement && target.dataset.pile && pileAt(x - left, y - top);
  const isCard = hit && hit.pile.kind !== "stock";
  const aim = isCard ? `${hit.pile.id} ${hit.pile.cards.length}` : nameOf(target);
  // The system tells a mouse's double clicks, at the speed that its owner has set.
  const isAgain =
    (type !== "mousedown" || detail > 1) &&
    at - lastAt < DOUBLE_PRESS &&
    Math.hypot(x - meant.x, y - meant.y) < SAME_SPOT &&
    !(isCard && at - meant.at > LONGEST_ON_A_PILE);
  judge({ gesture: "press", x, y, at, aim }, isAgain);
}

/** @param {KeyboardEvent} event */
function key(event) {
  const { key, target, repeat, timeStamp: at } = event;
  const pile = target instanceof HTMLElement && target.dataset.pile;
  const presses = target instanceof HTMLButtonElement && (key === "Enter" || key === " ");
  const aim = pile && pile !== "stock" ? `${target.ariaLabel}` : nameOf(target);
  // Nobody presses a key twice by habit, so on a pile only holding it is suspect.
  const isAgain = presses && (repeat || (!pile && at - lastAt < DOUBLE_PRESS));
  judge({ gesture: key, x: 0, y: 0, at, aim }, isAgain);
  if (isSecondHalf) event.preventDefault();
}

/** @param {typeof meant} press @param {boolean} isAgain */
function judge(press, isAgain) {
  isSecondHalf = isAgain && press.gesture === meant.gesture && press.aim !== meant.aim;
  lastAt = press.at;
  if (!isSecondHalf) meant = press;
}

/** @param {EventTarget | null} target */
function nameOf(target) {
  const control = target instanceof Element ? target.closest("button, label, dialog") : null;
  if (!(control instanceof HTMLElement)) return "";
  if (control instanceof HTMLDialogElement) return "sheet";
  return control.dataset.pile ?? control.ariaLabel ?? control.textContent;
}
