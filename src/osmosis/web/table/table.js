// Keeps the table in step with the session and the window.
/** @import {Change, View} from "../model/types.js" */
/** @import {GameTable, Layout} from "./geometry.js" */
import { byId } from "../dom.js";
import { game, opened, piles, updated } from "../model/session.js";
import { settings, settingsChanged } from "../model/settings.js";
import { allSprites, layCards, newPack } from "./cards.js";
import { overlap } from "./geometry.js";
import { paced, SLIDE } from "./motion.js";
import { clearPiles, layPiles, put } from "./piles.js";

/** The time over which a set of cards sets out. */
const SPELLS = { move: 110, deal: 420, finish: 1500 };

export const root = byId("table");

/** @type {Map<string, GameTable>} */
const gameTables = new Map();
/** What is drawn now. @type {Layout & {view: View}} */
export let shown;
let size = { w: root.clientWidth, h: root.clientHeight };
let dealt = "";
let landsAt = 0;

export const gameTable = () => /** @type {GameTable} */ (gameTables.get(game.about.family));
/** How long until the moving cards have landed. */
export const timeToLand = () => Math.max(landsAt - performance.now(), 0);

/** Fetches a game's layout, which must be there before the game is opened. @param {string} family */
export async function learn(family) {
  gameTables.set(family, await import(`../games/${family}/layout.js`));
}

export function startTable() {
  opened.on(deal);
  updated.on((change) => draw(spellOf(change)));
  settingsChanged.on(() => draw());
  new ResizeObserver(([{ contentRect }]) => {
    size = { w: contentRect.width, h: contentRect.height };
    draw();
  }).observe(root);
}

/** @param {Change | void} change */
const spellOf = (change) =>
  change && change.intent.type === "finish" ? SPELLS.finish : SPELLS.move;

function deal() {
  // The same cards, in a review or from another tab, slide to their new places instead.
  const cards = `${game.rules} ${game.deal ?? game.id}`;
  if (cards === dealt) return;
  dealt = cards;
  measure();
  clearPiles();
  newPack(shown.places.stock.area);
  draw(SPELLS.deal);
}

function measure() {
  const view = { ...game.view, piles: piles() };
  const { leftHanded } = settings;
  const room = { ...size, shape: innerWidth / innerHeight, isLow: innerHeight < 600, leftHanded };
  shown = { view, ...gameTable().layout(view, room) };
}

function draw(spell = SPELLS.move) {
  if (!game) return;
  measure();
  const { view, places, drawOn } = shown;
  root.style.setProperty("--slide", `${paced(SLIDE)}ms`);
  layPiles(view, places);
  landsAt = Math.max(landsAt, performance.now() + layCards(view.piles, places, spell));
  const useful = view.plays.filter(({ move }) => !view.pointless.includes(move));
  for (const { element, card, pile } of allSprites()) {
    const plays = useful.some((play) => play.card === card && play.source === pile);
    element.classList.toggle("playable", plays && !pile.startsWith("foundation"));
  }
  put(byId("draw-on"), drawOn);
  byId("draw-on").hidden = !game.can_draw_on;
}

/**
 * The pile at a point of the table, and its face-up card there. This goes by where cards belong
 * and not where they are, so that a tap means the same while they are moving.
 * @param {number} x @param {number} y
 */
export function pileAt(x, y) {
  const point = { x, y, w: 1, h: 1 };
  for (const pile of shown.view.piles) {
    const { area, cards } = shown.places[pile.id];
    const index = cards.findLastIndex((box) => overlap(box, point));
    if (index >= 0 || overlap(area, point)) return { pile, card: pile.cards[index] ?? null };
  }
}
