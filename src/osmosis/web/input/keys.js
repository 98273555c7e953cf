// The table by keyboard: shortcuts, arrows between the piles, and a choice where a pile has many moves.
/** @import {Play} from "../model/types.js" */
import { commands, run } from "../commands.js";
import { focusDock, hush, note, setPanel } from "../dock/dock.js";
import { isSheetOpen } from "../dom.js";
import { intentFor, pileOf } from "../model/intents.js";
import { act, game, isIdle } from "../model/session.js";
import { settings } from "../model/settings.js";
import { capitalised, cardName } from "../model/words.js";
import { pointAt } from "../table/marks.js";
import { buttonOf } from "../table/piles.js";
import { gameTable, root, shown } from "../table/table.js";

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function startKeys() {
  addEventListener("keydown", (event) => {
    const action = game && !isSheetOpen() && actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  root.addEventListener("focusin", ({ target }) => {
    const pile = target instanceof HTMLElement && target.dataset.pile;
    if (pile && target.matches(":focus-visible")) {
      pointAt(pileOf(game.view.piles, pile).cards.at(-1) ?? null);
    }
  });
}

/** @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
function actionFor(event) {
  const key = event.key.toLowerCase();
  const focused = event.target instanceof HTMLElement && event.target.dataset.pile;
  const arrow = ARROWS[event.key];
  if (event.altKey) return;
  if (event.ctrlKey || event.metaKey) {
    if (key === "y" || key === "z")
      return () => run(key === "z" && !event.shiftKey ? "undo" : "redo");
    return;
  }
  if (key === "escape") return hush;
  if (arrow && focused) return () => focusToward(focused, arrow);
  if (arrow && event.target === document.body) return () => buttonOf("stock")?.focus();
  if (!settings.shortcuts) return;
  if (key === " " && event.target === document.body) return () => run("draw");
  const pile = gameTable().keys[key];
  if (pile) return () => usePile(pile);
  const command = Object.keys(commands).find((name) => commands[name].key === key);
  return command ? () => run(command) : undefined;
}

/** Does with a pile what a tap on it would, but asks first if it has several moves. @param {string} id */
export function usePile(id) {
  const pile = pileOf(game.view.piles, id);
  const plays = isIdle() ? game.view.plays.filter((play) => play.source === id) : [];
  if (pile.kind === "stock") act({ type: "turn" });
  else if (plays.length > 1) offer(plays);
  else if (plays.length) act(intentFor(game.view, plays[0].move));
  else if (pile.kind === "foundation" || (pile.needs && !pile.cards.length)) note(pile.needs);
  else act({ type: "play", pile: id });
}

/** @param {Play[]} plays */
function offer(plays) {
  const actions = plays.map(({ move, card, target }) => ({
    label: capitalised(
      `${cardName(card)} to ${pileOf(game.view.piles, target).name.toLowerCase()}`,
    ),
    run: () => act(intentFor(game.view, move)),
  }));
  const cancel = { label: "Cancel", run: hush };
  setPanel("passing", { text: "Which move?", actions: [...actions, cancel] });
  focusDock();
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
  if (nearest) buttonOf(nearest.id)?.focus();
}

/**
 * How far one stretch lies after (or, if negative, before) another; 0 if they overlap.
 * @param {number} start @param {number} length @param {number} otherStart @param {number} otherLength
 */
function gap(start, length, otherStart, otherLength) {
  return Math.max(otherStart - start - length, 0) + Math.min(otherStart + otherLength - start, 0);
}
