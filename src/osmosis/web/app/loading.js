// What a visitor sees, and may press, before the game can answer.
/** @import {Python} from "../data/python.js" */
import { byId } from "../base/dom.js";
import { tr } from "../base/language.js";

/** With no server, a first visit has to wait for Python. @param {Python} python */
export function showProgress(python) {
  python.changed.on(() => {
    const percent = Math.floor(100 * python.progress);
    byId("loading").hidden = python.state !== "starting";
    byId("loading").textContent =
      percent < 99 ? tr("Loading the game: {percent}%", { percent }) : tr("Starting…");
  });
}

/** Notes the last press on the toolbar. `repeat` makes it again, once it can be answered. */
export function holdPress() {
  const holding = new AbortController();
  /** @type {HTMLElement | null | undefined} */
  let pressed;
  /** @param {Event} event */
  function note({ target }) {
    if (target instanceof Element) pressed = target.closest("header button") ?? pressed;
  }
  addEventListener("click", note, { signal: holding.signal });
  return {
    stop: () => holding.abort(),
    repeat: () => pressed?.click(),
  };
}
