/** @typedef {Node | string | null | undefined | false} Child */

/**
 * The text that was put in each element. A translator changes what the DOM holds, so the page
 * never reads that back.
 * @type {WeakMap<Element, string>}
 */
const written = new WeakMap();

/** The text that `h` or `setText` gave an element. @param {Element} element */
export const textOf = (element) => written.get(element) ?? "";

/** Writes only a change, so that a translation stays and a live region does not repeat itself. @param {Element} element @param {string} text @returns {boolean} Whether it was a change. */
export function setText(element, text) {
  if (written.get(element) === text) return false;
  written.set(element, text);
  element.textContent = text;
  return true;
}

/**
 * Makes an element. Strings among the children stay text, whatever they hold.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | ((event: any) => unknown) | undefined>} [attributes]
 *   A function is a listener for the event of that name.
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children.flatMap((child) => child || []));
  if (children.length) written.set(element, children.filter(isText).join(""));
  return element;
}

/** @param {Child} child */
const isText = (child) => typeof child === "string";

/** A picture from the project's own markup, which must never hold anyone's text. @param {string} markup */
export function art(markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  return template.content;
}

/** @param {string} name One of the symbols in the page’s template. */
export const icon = (name) =>
  art(`<svg class="icon" aria-hidden="true"><use href="#i-${name}"/></svg>`);

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The longest pause, in ms, between the halves of a double press. */
export const DOUBLE_PRESS = 450;

/** A touch screen is taken to have none, until a key is pressed at the table. */
export const hasKeyboard = () =>
  !matchMedia("(pointer: coarse)").matches || document.documentElement.classList.contains("keyed");
