// The table by keyboard: shortcuts, arrows between the piles, and a choice where a pile has many moves.
/** @import {Session} from "../model/session.js" */
/** @import {App, Play} from "../model/types.js" */

import { byId } from "../base/dom.js";
import { tr, trc } from "../base/language.js";
import { canRepeatDraw, intentFor, pileOf } from "../model/intents.js";
import { settings } from "../model/settings.js";
import { playName } from "../model/words.js";
import { clearMessage, focusBar, setPanel, showMessage } from "../shell/message-bar.js";
import { closeSheet, isSheetOpen } from "../shell/sheet.js";
import { pointAt } from "../table/highlights.js";
import { root, shown, table } from "../table/stage.js";
import { shortcutOf } from "./key-layout.js";

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {App} app */
export function startKeys(app) {
  addEventListener("keydown", (event) => {
    if (!isSheetOpen()) document.documentElement.classList.add("keyed");
    const isReading = byId("about").contains(document.activeElement);
    const action = !isSheetOpen() && !isReading && actionFor(app, event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  // A ring on the stock is for those who play by keyboard.
  const { classList } = document.documentElement;
  addEventListener("keydown", () => classList.add("by-keys"), true);
  addEventListener("pointerdown", () => classList.remove("by-keys"), true);
  root.addEventListener("focusin", ({ target }) => {
    const pile = target instanceof HTMLElement && target.dataset.pile;
    if (pile && target.matches(":focus-visible")) {
      pointAt(pileOf(shown.view.piles, pile).cards.at(-1) ?? null);
    }
  });
}

/** @param {App} app @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
function actionFor(app, event) {
  const key = shortcutOf(event);
  const focused = event.target instanceof HTMLElement && event.target.dataset.pile;
  const arrow = ARROWS[event.key];
  if (event.altKey) return;
  if (event.ctrlKey || event.metaKey) {
    if (key === "y" || key === "z")
      return () => app.run(key === "z" && !event.shiftKey ? "undo" : "redo");
    return;
  }
  if (key === "escape") {
    closeSheet(); // A sheet may still be loading.
    return clearMessage;
  }
  if (arrow && focused) return () => focusToward(focused, arrow);
  // A button has no use for the arrows, nor a slider for the space bar: they would scroll the page.
  if (event.target instanceof HTMLButtonElement ? arrow : key === " ") return () => {};
  if (!settings.shortcuts) return;
  const pile = shown.keys[key];
  const command = Object.keys(app.commands).find((name) => app.commands[name].key === key);
  if (event.repeat && !repeats(app.session, command)) return;
  if (pile) return () => usePile(app.session, pile);
  return command ? () => app.run(command) : undefined;
}

/** Whether a held key does its command again. @param {Session} session @param {string} [command] */
const repeats = ({ game, piles }, command) =>
  command === "draw" ? canRepeatDraw(game, piles) : command === "undo" || command === "redo";

/** Does with a pile what a tap on it would, but asks first if it has several moves. @param {Session} session @param {string} id */
export function usePile(session, id) {
  if (session.isOver) return;
  const { game } = session;
  const pile = pileOf(game.view.piles, id);
  const plays =
    session.isIdle && !session.walk ? game.view.plays.filter((play) => play.source === id) : [];
  if (pile.kind === "stock") session.act({ type: "turn" });
  else if (plays.length > 1) offer(session, plays);
  else if (plays.length) session.act(intentFor(game.view, plays[0].move));
  else if (pile.kind === "foundation" || (pile.needs && !pile.cards.length))
    showMessage(pile.needs);
  else session.act({ type: "play", pile: id });
}

/** @param {Session} session @param {Play[]} plays */
function offer(session, plays) {
  const { game } = session;
  const actions = plays.map((play) => ({
    label: playName(play, game),
    run: () => session.act(intentFor(game.view, play.move)),
  }));
  const cancel = { label: trc("button", "Cancel"), run: clearMessage };
  setPanel("passing", { text: tr("Which move?"), actions: [...actions, cancel] });
  focusBar();
}

/** @param {string} from @param {[number, number]} direction */
function focusToward(from, [dx, dy]) {
  const here = shown.places[from].area;
  const distances = Object.entries(shown.places).flatMap(([id, { area }]) => {
    const across = gap(here.x, here.w, area.x, area.w);
    const down = gap(here.y, here.h, area.y, area.h);
    const [ahead, aside] = dx ? [across * dx, down] : [down * dy, across];
    return ahead > 0 ? { id, distance: ahead + 3 * Math.abs(aside) } : [];
  });
  const [nearest] = distances.sort((a, b) => a.distance - b.distance);
  if (nearest) table.piles.buttonOf(nearest.id)?.focus();
}

/**
 * How far one stretch lies after (or, if negative, before) another; 0 if they overlap.
 * @param {number} start @param {number} length @param {number} otherStart @param {number} otherLength
 */
function gap(start, length, otherStart, otherLength) {
  return Math.max(otherStart - start - length, 0) + Math.min(otherStart + otherLength - start, 0);
}
