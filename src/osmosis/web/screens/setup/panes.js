// What takes the keypad's place: the answer, the link, and the field to paste a table in.
/** @import {Chances, SetupReply} from "../../model/replies.js" */
/** @import {Sheet} from "../../shell/sheet.js" */

import { h, icon } from "../../base/dom.js";
import { tr, trc } from "../../base/language.js";
import { button, buttons, field, meter } from "../../shell/parts.js";
import { fileButton } from "../files.js";
import { tableMessage } from "../message.js";

/** @param {Chances} found @param {HTMLElement} edit */
export function answerPane({ verdict, ways, share, summary, reason, move, advice }, edit) {
  const isShare = verdict === "unknown" && ways > 1;
  // With no verdict, neither end of the scale is known to be true.
  const percent = share < 0.005 ? "<1" : share >= 0.995 ? ">99" : Math.round(share * 100);
  const heads = {
    winnable: trc("answer to: can it be won?", "Yes"),
    unwinnable: trc("answer to: can it be won?", "No"),
    unknown: trc("answer to: can it be won?", "Undecided"),
  };
  const symbol = { winnable: "trophy", unwinnable: "close", unknown: "help" }[verdict];
  const mark = isShare
    ? h("strong", {}, tr("{share}%", { share: percent }))
    : h("span", { class: "badge" }, icon(symbol));
  return h(
    "div",
    { class: `answer ${verdict}` },
    h(
      "div",
      { class: "head" },
      mark,
      h("h3", {}, isShare ? trc("answer to: can it be won?", "Maybe") : heads[verdict]),
      edit,
    ),
    isShare && meter(share),
    h("p", {}, summary),
    reason && h("p", {}, reason),
    move && h("p", { class: "best" }, h("small", {}, tr("Best move"), " "), advice),
  );
}

/** @param {Sheet} sheet @param {string} title @param {SetupReply} table @param {HTMLElement} edit */
export function linkPane(sheet, title, { rules, text }, edit) {
  const { link, send } = tableMessage(sheet, title, rules, text);
  send.prepend(edit);
  return h("div", { class: "stack" }, h("p", {}, tr("The link opens this table.")), link, send);
}

/** @param {(text: string | Promise<string>) => unknown} read @param {HTMLElement} edit */
export function pastePane(read, edit) {
  // The text form of a table is the same in every language.
  const placeholder = "Reserve 1: ?? ?? 6D\nHearts row: 10H KH 2H";
  const area = h("textarea", { rows: 4, spellcheck: "false", placeholder });
  return h(
    "div",
    { class: "stack" },
    field(tr("Paste a table, a deck or a link"), area),
    buttons(
      edit,
      fileButton(trc("button", "File…"), read),
      button(trc("button: reads the pasted text", "Read"), () => read(area.value), "primary"),
    ),
  );
}
