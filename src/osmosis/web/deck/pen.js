// Drawing in SVG markup. Presentation attributes only, and no ids: the page's content security
// policy forbids inline styles, and one card may be on the page more than once.

/** The suit's colour, which the page chooses. */
export const SUIT = "currentColor";
export const GOLD = "#eeb043";
export const MIST = "#d5eae3";
export const IVORY = "#fffdf7";

/** @type {(viewBox: string, ...parts: string[]) => string} */
export const svg = (viewBox, ...parts) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" aria-hidden="true" fill="none" ` +
  `stroke-linecap="round" stroke-linejoin="round">${parts.join("")}</svg>`;

/** @type {(colour: string, path: string) => string} */
export const fill = (colour, path) => `<path fill="${colour}" d="${path}"/>`;

/** @type {(colour: string, width: number, path: string, dashes?: string) => string} */
export const line = (colour, width, path, dashes = "none") =>
  `<path stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dashes}" d="${path}"/>`;

/** @type {(colour: string, width: number, step: number, path: string) => string} */
export const beads = (colour, width, step, path) => line(colour, width, path, `0 ${step}`);

/** The path of a circle. @type {(x: number, y: number, r: number) => string} */
export const circle = (x, y, r) =>
  `M${x} ${y - r}a${r} ${r} 0 0 0 0 ${2 * r}a${r} ${r} 0 0 0 0 ${-2 * r}z`;

/** @type {(colour: string, x: number, y: number, r: number) => string} */
export const disc = (colour, x, y, r) => fill(colour, circle(x, y, r));

/** @type {(transform: string, parts: string[]) => string} */
const group = (transform, parts) => `<g transform="${transform}">${parts.join("")}</g>`;

/** @type {(x: number, y: number, scale: number, ...parts: string[]) => string} */
export const at = (x, y, scale, ...parts) => group(`translate(${x} ${y})scale(${scale})`, parts);

/** @type {(degrees: number, ...parts: string[]) => string} */
export const turned = (degrees, ...parts) => group(`rotate(${degrees})`, parts);

/** The parts and their reflection in x = 0. @type {(...parts: string[]) => string} */
export const mirrored = (...parts) => parts.join("") + group("scale(-1 1)", parts);

/** Copies spaced evenly round the origin. @type {(count: number, ...parts: string[]) => string} */
export const around = (count, ...parts) =>
  Array.from({ length: count }, (_, i) => turned((360 * i) / count, ...parts)).join("");

/** @type {(opacity: number, ...parts: string[]) => string} */
export const faint = (opacity, ...parts) => `<g opacity="${opacity}">${parts.join("")}</g>`;
