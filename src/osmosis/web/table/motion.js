import { settings } from "../model/settings.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Record<string, number>} */
const PACES = { slow: 1.7, normal: 1, fast: 0.55, none: 0 };

/** How long a card takes to slide, at normal speed. */
export const SLIDE = 240;

/** A length of time at the player's speed: none at all under reduced motion. @param {number} ms */
export const paced = (ms) => (reducedMotion.matches ? 0 : ms * (PACES[settings.speed] ?? 1));

/**
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {number} ms At normal speed.
 * @param {KeyframeAnimationOptions} [options]
 */
export function animate(element, keyframes, ms, options) {
  return element.animate(keyframes, { duration: paced(ms), easing: "ease-out", ...options });
}
