// The text under the table, which is always about the game that is on it.
/** @import {App} from "../model/types.js" */

import { byId } from "../base/dom.js";
import { tr } from "../base/language.js";
import { FOLDER, fetchText } from "../base/site.js";
import { illustrate } from "../deck/pictures.js";
import { pageOf } from "../model/address.js";
import { choose } from "../model/settings.js";
import { isSheetOpen } from "../shell/sheet.js";
import { table } from "../table/stage.js";
import { run } from "./commands.js";

/** For so many ms after a press on the table, the wheel is taken for a slip of the finger. */
const SLIP = 800;

const text = byId("about");

/** @param {App} app */
export function startAbout(app) {
  const wanted = () => pageOf(app.session.game.rules);

  async function follow() {
    const name = wanted();
    if (name === text.dataset.page) return;
    const page = await copyOf(name);
    if (name !== wanted()) return;
    document.title = page?.title ?? tr("{game} Solitaire", { game: app.session.game.about.game });
    text.dataset.page = page ? name : "";
    text.replaceChildren(...(page?.getElementById("about")?.childNodes ?? []));
    illustrate(text);
  }

  illustrate(text);
  follow();
  app.session.opened.on(follow);
  text.addEventListener("click", (event) => {
    if (event.target instanceof HTMLAnchorElement && event.target.hreflang) {
      choose({ language: event.target.hreflang });
    }
    if (!(event.target instanceof Element && event.target.id === "contact")) return;
    event.preventDefault();
    run(app, "feedback");
  });
  ignoreSlips(byId("table"));
  new IntersectionObserver(handOverKeys, { threshold: 0.5 }).observe(byId("app"));
}

/** Nothing, if it cannot be had: play goes on without it. @param {string} page */
async function copyOf(page) {
  const html = await fetchText(`${FOLDER}pages/${page}.txt`);
  return html ? new DOMParser().parseFromString(html, "text/html") : undefined;
}

/**
 * Ignores scrolling just after a press, since a touchpad scrolls at the lightest touch.
 * @param {HTMLElement} table
 */
function ignoreSlips(table) {
  let pressedAt = -Infinity;
  table.addEventListener("pointerup", ({ timeStamp }) => {
    pressedAt = timeStamp;
  });
  /** @param {WheelEvent} event */
  function wheel(event) {
    const isPlaying = event.buttons || event.timeStamp - pressedAt < SLIP;
    if (isPlaying && !scrollY && !event.ctrlKey) event.preventDefault();
  }
  table.addEventListener("wheel", wheel, { passive: false });
}

/** The space bar draws while the table is in view, and scrolls while the text is. @param {IntersectionObserverEntry[]} changes */
function handOverKeys(changes) {
  const { top, height } = changes[changes.length - 1].boundingClientRect;
  const isReading = -top > height / 2;
  if (isSheetOpen() || isReading === text.contains(document.activeElement)) return;
  (isReading ? text : table.piles.buttonOf("stock"))?.focus({ preventScroll: true });
}
