// The parts that screens are made from.
/** @import {Child} from "../dom.js" */
import { h } from "../dom.js";

/** @param {string} label @param {() => unknown} click */
export const button = (label, click, kind = "") =>
  h("button", { class: `button ${kind}`, type: "button", click }, label);

/** @param {Child[]} buttons */
export const buttons = (...buttons) => h("div", { class: "buttons" }, ...buttons);

/** @param {string} label @param {() => unknown} task @param {Child[]} fields */
export function form(label, task, ...fields) {
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    task();
  };
  return h("form", { submit }, ...fields, buttons(h("button", { class: "button primary" }, label)));
}

/** Two parts, one under the other or, in a low window, side by side. @param {Child[]} first @param {Child[]} second */
export function pair(first, second) {
  return h(
    "div",
    { class: "pair" },
    ...[first, second].map((part) => h("div", { class: "stack" }, ...part)),
  );
}

/** @param {string} label @param {HTMLElement} input */
export const field = (label, input) => h("label", { class: "field" }, h("span", {}, label), input);

/**
 * One choice out of a few: a strip of short names or, with details, a list.
 * @param {string} legend
 * @param {{value: string, label: string, detail?: string}[]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} pick
 */
export function choice(legend, options, chosen, pick) {
  const radios = options.map(({ value, label, detail }) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name: legend,
        checked: value === chosen,
        change: () => pick(value),
      }),
      h("span", {}, label, detail && h("small", {}, ` ${detail}`)),
    ),
  );
  const kind = options.some(({ detail }) => detail) ? "options" : "strip";
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: kind }, ...radios));
}

/** @param {Record<string, string>} labels By value. */
export const options = (labels) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));
