// The parts that screens are made from.
/** @import {Child} from "../base/dom.js" */
import { h, icon } from "../base/dom.js";

/** @param {string} label @param {() => unknown} click @param {string} [symbol] An icon's name. */
export const button = (label, click, kind = "", symbol = undefined) =>
  h("button", { class: `button ${kind}`, type: "button", click }, symbol && icon(symbol), label);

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

/** Numbers the groups of radio buttons, which each need a name. */
let choices = 0;

/**
 * One choice out of a few, as a strip of short names, each perhaps under a sample.
 * @param {string} legend
 * @param {{value: string, label: string, sample?: Node}[]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} pick
 */
export function choice(legend, options, chosen, pick) {
  const name = `choice-${++choices}`;
  const radios = options.map(({ value, label, sample }) => {
    const radio = { type: "radio", name, checked: value === chosen };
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

/** A part of a sheet, under a small heading. @param {string} title @param {Child[]} content */
export const section = (title, ...content) =>
  h("section", { class: "section" }, h("h3", {}, title), ...content);

/** A raised surface. Entries and switches in it are ruled off from each other. @param {Child[]} content */
export const panel = (...content) => h("div", { class: "panel" }, ...content);

/**
 * @typedef {object} Entry
 * @property {string | Node} [lead] An icon's name, or a picture.
 * @property {string} title
 * @property {Child} [detail]
 * @property {Child} [end] What stands at the far end: a figure, a tick, stars or a button.
 * @property {() => unknown} [click] With this, the whole entry is a button.
 */

/** A line of a panel. @param {Entry} entry */
export const entry = (entry) => laidOut("entry", entry);

/** The same upright, with its picture on top. It goes in `gallery`. @param {Entry} entry */
export const tile = (entry) => laidOut("tile", entry);

/** Tiles side by side, in equal columns. @param {Child[]} tiles */
export const gallery = (...tiles) => h("div", { class: "gallery" }, ...tiles);

/** @param {string} kind @param {Entry} entry */
function laidOut(kind, { lead, title, detail, end, click }) {
  return h(
    click ? "button" : "div",
    { class: kind, ...(click && { type: "button", click }) },
    typeof lead === "string" ? h("span", { class: "badge" }, icon(lead)) : lead,
    h("span", { class: "words" }, title, detail && h("small", {}, " ", detail)),
    end && h("span", { class: "end" }, " ", end),
  );
}

/**
 * The one thing that a sheet puts first.
 * @param {{picture?: Node, kicker?: string, title: string, detail?: Child}} about
 * @param {Child[]} actions The first should be a primary button.
 */
export function feature({ picture, kicker, title, detail }, ...actions) {
  const words = [
    kicker && h("p", { class: "kicker" }, kicker),
    h("h3", {}, title),
    detail && h("p", { class: "aside" }, detail),
    buttons(...actions),
  ];
  return h("div", { class: "feature" }, picture, h("div", {}, ...words));
}

/** What a sheet shows while it has nothing to list. @param {string} symbol @param {string} text @param {Child} [action] */
export const nothingYet = (symbol, text, action) =>
  h(
    "div",
    { class: "nothing-yet" },
    h("span", { class: "badge" }, icon(symbol)),
    h("p", {}, text),
    action,
  );

/** A bar that repeats a figure which stands beside it in words. @param {number} share From 0 to 1. */
export function meter(share) {
  const bar = h("span", { class: "meter" });
  bar.style.setProperty("--share", `${share * 100}%`);
  return bar;
}
