/** @import {Panel} from "../shell/message-bar.js" */
import { h } from "../base/dom.js";
import { sentences, tr, trc } from "../base/language.js";
import { Sheet } from "../shell/sheet.js";

/** About three lines of the message bar hold this many letters for each pixel of its width. */
const LETTERS_A_PIXEL = 0.37;

/** Adds a reason to a panel's text or, if that would be too long, a button that shows it. @param {Panel} panel @param {string | null} reason @returns {Panel} */
export function withReason(panel, reason) {
  if (!reason) return panel;
  const text = sentences(panel.text, reason);
  if (text.length <= innerWidth * LETTERS_A_PIXEL) return { ...panel, text };
  const explain = () =>
    Sheet.open(trc("title of an explanation", "Why"), (sheet) => sheet.show(h("p", {}, reason)));
  return { ...panel, actions: [{ label: tr("Why?"), run: explain }, ...panel.actions] };
}
