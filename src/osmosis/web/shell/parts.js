// The parts that screens are made from.
/** @import {Child} from "../base/dom.js" */
import { h } from "../base/dom.js";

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
 * One choice out of a few, as a strip of short names, each perhaps under a sample.
 * @param {string} legend
 * @param {{value: string, label: string, sample?: HTMLElement}[]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} pick
 */
export function choice(legend, options, chosen, pick) {
  const radios = options.map(({ value, label, sample }) => {
    const radio = { type: "radio", name: legend, checked: value === chosen };
    return h("label", {}, sample, label, h("input", { ...radio, change: () => pick(value) }));
  });
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: "strip" }, ...radios));
}

/** @param {Record<string, string>} labels By value. */
export const options = (labels) =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

/** What most people never need, a tap away. @param {string} summary @param {Child[]} content */
export const folded = (summary, ...content) =>
  h("details", {}, h("summary", {}, summary), h("div", { class: "stack" }, ...content));

/** @param {string} label @param {string} detail @param {boolean} checked @param {(isOn: boolean) => void} set */
export function toggle(label, detail, checked, set) {
  const box = h("input", { type: "checkbox", role: "switch", checked });
  box.addEventListener("change", () => set(box.checked));
  const words = h("span", {}, label, detail && h("small", {}, ` ${detail}`));
  return h("label", { class: "switch" }, words, box);
}
