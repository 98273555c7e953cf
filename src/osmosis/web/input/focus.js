// The focus always rests on something that shows. When its element goes, it returns to the stock,
// where the space bar draws, or else stays in the open sheet.
import { table } from "../table/stage.js";

export function startFocus() {
  keepFocus();
  new MutationObserver(keepFocus).observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ["hidden", "disabled", "open"],
  });
  addEventListener("resize", keepFocus);
  addEventListener("focusout", () => setTimeout(() => document.hasFocus() && keepFocus()));
}

function restFocus() {
  /** @type {HTMLElement | null} */
  const sheet = document.querySelector("dialog[open] .content");
  (sheet ?? table.piles.buttonOf("stock"))?.focus({ preventScroll: true });
}

function keepFocus() {
  const { activeElement: now, body } = document;
  const isGone = !now || now === body || now.matches(":disabled") || !now.getClientRects().length;
  if (isGone) restFocus();
}
