// The timer stops while a sheet covers the table, or the table is scrolled out of view.
/** @import {Clock} from "../model/clock.js" */
import { isSheetOpen, sheetsChanged } from "../shell/sheet.js";
import { root } from "../table/stage.js";

/** An edge of the table that is left at the top of the window does not count as in view. */
const rootMargin = "-10% 0px 0px";

/** @param {Clock} clock */
export function pauseOutOfView(clock) {
  let isInView = true;
  const follow = () => clock.pause(isSheetOpen() || !isInView);
  sheetsChanged.on(follow);
  /** @param {IntersectionObserverEntry[]} changes */
  function scrolled(changes) {
    isInView = changes[changes.length - 1].isIntersecting;
    follow();
  }
  new IntersectionObserver(scrolled, { rootMargin }).observe(root);
}
