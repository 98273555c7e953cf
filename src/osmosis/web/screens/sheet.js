// The dialog that every screen opens in, and the parts that screens are made from.
/** @import {Child} from "../dom.js" */
import { h, icon } from "../dom.js";
import { remember } from "../model/address.js";
import { game } from "../model/session.js";
import { guarded } from "../trouble.js";

await new Promise((load) => {
  const href = new URL("../styles/sheets.css", import.meta.url).pathname;
  document.head.append(h("link", { rel: "stylesheet", href, load, error: load }));
});

const openDialog = () => document.querySelector("dialog");

// Sheets share one entry in the browser's history, so that Back closes a sheet if one is open.
addEventListener("popstate", ({ state }) => {
  if (state?.sheet) return;
  remember(game);
  if (openDialog()) closeSheet();
  else history.back();
});

export function closeSheet() {
  const dialog = openDialog();
  dialog?.close();
  dialog?.remove();
}

/** @param {string} title @param {Child[]} content */
export function openSheet(title, ...content) {
  closeSheet();
  const close = { class: "tool", type: "button", "aria-label": "Close", click: closeSheet };
  const dialog = h(
    "dialog",
    { "aria-labelledby": "sheet-title" },
    h(
      "div",
      { class: "top" },
      h("h2", { id: "sheet-title" }, title),
      h("button", close, icon("close")),
    ),
    h("div", { class: "content", tabindex: 0, role: "group", "aria-label": title }, ...content),
    h("p", { class: "reply", role: "status" }),
  );
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("pointerdown", ({ target }) => target === dialog && closeSheet());
  document.body.append(dialog);
  dialog.showModal();
  if (!history.state?.sheet) history.pushState({ ...history.state, sheet: true }, "");
  return dialog;
}

/** Says something at the foot of the sheet. @param {string} text */
export function reply(text) {
  openDialog()?.querySelector(".reply")?.replaceChildren(text);
}

/** Runs a task, one at a time, and shows in the sheet what went wrong. @param {() => unknown} task */
export async function attempt(task) {
  const dialog = openDialog();
  if (!dialog || dialog.classList.contains("busy")) return;
  reply("");
  dialog.classList.add("busy");
  await guarded(task, reply).finally(() => dialog.classList.remove("busy"));
}

/** A task that ends on the table. @param {() => unknown} task */
export const thenClose = (task) => async () => {
  await task();
  closeSheet();
};

/** @param {string} label @param {() => unknown} task */
export function button(label, task, kind = "") {
  return h(
    "button",
    { class: `button ${kind}`, type: "button", click: () => attempt(task) },
    label,
  );
}

/** @param {Child[]} buttons */
export const buttons = (...buttons) => h("div", { class: "buttons" }, ...buttons);

/** @param {string} label @param {() => unknown} task @param {Child[]} fields */
export function form(label, task, ...fields) {
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    attempt(task);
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
