// A jump down to the text under the table. Like a sheet, it is a step that Back takes back.
import { byId } from "../base/dom.js";
import { closeSheet, sheetsChanged } from "./sheet.js";

/** Notices the player's own return to the table. @type {IntersectionObserver | undefined} */
let watcher;

export const isReading = () => Boolean(watcher);

export function startReading() {
  watcher?.disconnect();
  const notice = (/** @type {IntersectionObserverEntry[]} */ changes) =>
    changes[changes.length - 1].boundingClientRect.top > -1 && stopReading();
  watcher = new IntersectionObserver(notice, { threshold: [0.5, 0.9, 1] });
  closeSheet();
  byId("about").focus({ preventScroll: true });
  byId("about").scrollIntoView();
  watcher.observe(byId("app"));
}

export function stopReading() {
  if (!watcher) return;
  watcher.disconnect();
  watcher = undefined;
  scrollTo(0, 0);
  sheetsChanged.emit();
}
