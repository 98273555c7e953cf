/** @import {Panel} from "../shell/message-bar.js" */
import { h } from "../base/dom.js";
import { Sheet } from "../shell/sheet.js";

/** About three lines of the message bar hold this many letters for each pixel of its width. */
const LETTERS_A_PIXEL = 0.37;

/** A panel whose text is too long keeps its first sentence, and the rest behind a button. @param {Panel} panel @returns {Panel} */
export function abridged(panel) {
  const { text, actions } = panel;
  if (text.length <= innerWidth * LETTERS_A_PIXEL) return panel;
  const [first, ...rest] = text.split(/(?<=\.) /);
  if (!rest.length) return panel;
  const sentences = [first, ...rest].map((sentence) => h("p", {}, sentence));
  const explain = () => Sheet.open("Why", (sheet) => sheet.show(...sentences));
  return {
    ...panel,
    text: first,
    actions: [{ label: "Why?", run: explain }, ...actions],
  };
}
