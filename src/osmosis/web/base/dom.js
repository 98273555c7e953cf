/** @typedef {Node | string | null | undefined | false} Child */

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
  return element;
}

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
