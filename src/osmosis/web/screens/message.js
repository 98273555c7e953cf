// A few lines and a link, as a friend will get them, and the ways to send them.
/** @import {Sheet} from "../shell/sheet.js" */

import { h, icon } from "../base/dom.js";
import { sentences, tr, trc } from "../base/language.js";
import { isOwnMachine } from "../model/address.js";
import { linkToTable } from "../model/table-link.js";
import { button, buttons } from "../shell/parts.js";
import { copy } from "./files.js";

const OWN_MACHINE = tr(
  "A friend cannot open this link, because the game runs on your own computer.",
);

/** @param {Sheet} sheet @param {string[]} lines @param {() => string} address @param {HTMLElement} [picture] @param {string} [instead] What to do if the link leads to this computer. */
export function message(sheet, lines, address, picture, instead = "") {
  const input = h("input", { readonly: true, "aria-label": tr("The link"), value: address() });
  input.addEventListener("focus", () => input.select());
  const text = () => [...lines, address()].join("\n");
  // Closing the system's share sheet rejects the promise, and is no fault.
  const share = () => navigator.share({ text: text() }).catch(() => {});
  const canSend = "share" in navigator;
  const send = buttons(
    button(
      trc("button", "Copy"),
      () => copy(input, sheet, text()),
      canSend ? "" : "primary",
      "copy",
    ),
    canSend && button(trc("button", "Send…"), share, "primary", "share"),
  );
  send.classList.add("send");
  const words = h("div", {}, ...lines.map((line) => h("p", {}, line)));
  return {
    preview: h("div", { class: "bubble" }, picture, words),
    link: h(
      "div",
      { class: "stack" },
      h("div", { class: "link" }, icon("link"), input),
      isOwnMachine() && h("p", { class: "aside" }, sentences(OWN_MACHINE, instead)),
    ),
    send,
    /** Call it when the address has changed. */
    update() {
      input.value = address();
    },
  };
}

/** The same for a table that was set up. @param {Sheet} sheet @param {string} title @param {string} rules @param {string} text @param {HTMLElement} [picture] */
export function tableMessage(sheet, title, rules, text, picture) {
  const lines = [title, tr("Can this table be won?")];
  const instead = tr("They can paste it into Set up a table in their own copy.");
  return message(sheet, lines, () => linkToTable(rules, text), picture, instead);
}
