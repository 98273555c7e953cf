// A browser makes no click of a tap while another finger rests on the screen, so this does.

/** A touch that moves further, in pixels, or lasts longer, in ms, is no tap. */
const [FURTHEST, LONGEST] = [16, 600];
/** The piles follow every finger by themselves. */
const PRESSABLE = "button:not([data-pile]), .chip";

/**
 * The lint's list of what every browser has leaves out touch events, which a Mac's Safari lacks.
 * @typedef {{identifier: number, target: EventTarget, clientX: number, clientY: number}} Finger
 * @typedef {Event & {touches?: Finger[], changedTouches?: Finger[]}} Touches
 */

export function startSecondFinger() {
  /** @type {Map<number, {x: number, y: number, at: number}>} */
  const starts = new Map();
  addEventListener("touchstart", (event) => {
    const { touches = [], changedTouches = [], timeStamp: at } = /** @type {Touches} */ (event);
    if (touches.length === 1) return starts.clear();
    for (const { identifier, clientX: x, clientY: y } of changedTouches) {
      starts.set(identifier, { x, y, at });
    }
  });
  addEventListener("touchend", (event) => {
    const { changedTouches = [] } = /** @type {Touches} */ (event);
    for (const { identifier, target, clientX, clientY } of changedTouches) {
      const start = starts.get(identifier);
      const control = target instanceof Element && target.closest(PRESSABLE);
      if (!start || !(control instanceof HTMLElement)) continue;
      const travel = Math.hypot(clientX - start.x, clientY - start.y);
      if (travel > FURTHEST || event.timeStamp - start.at > LONGEST) continue;
      if (event.cancelable) event.preventDefault(); // in case this browser would click too
      control.click();
    }
  });
}
