// Keeps the table in step with the session and the window.
/** @import {Session} from "../model/session.js" */
/** @import {Change, Game, Pile, View} from "../model/types.js" */
/** @import {GameLayout, Layout} from "./geometry.js" */
import { byId } from "../base/dom.js";
import { Signal } from "../base/signal.js";
import { isOnIn, settings, settingsChanged } from "../model/settings.js";
import { allSprites, layCards, newPack } from "./cards.js";
import { overlap } from "./geometry.js";
import * as canfield from "./layouts/canfield.js";
import * as klondike from "./layouts/klondike.js";
import * as osmosis from "./layouts/osmosis.js";
import { paced, SLIDE } from "./motion.js";
import { clearPiles, layPiles, put } from "./piles.js";

/** The time over which a set of cards sets out. */
const SPELLS = { move: 110, deal: 420, finish: 1500 };

export const root = byId("table");

/** By family. @type {Record<string, GameLayout>} */
const LAYOUTS = { osmosis, canfield, klondike };
/** What is drawn now. @type {Layout & Pick<GameLayout, "keys" | "keyHelp"> & {view: View, marks: boolean, remembers: boolean, tag: string}} */
export let shown;
let size = { w: root.clientWidth, h: root.clientHeight };
let dealt = "";
let landsAt = 0;
/** Hidden cards to show face up, by pile. @type {Record<string, string[]>} */
let revealed = {};
const revealing = new Signal();

/** The cards have been given their places. */
export const redrawn = new Signal();

/** @param {Record<string, string[]>} piles */
export function reveal(piles) {
  revealed = piles;
  revealing.emit();
}

/** The memory strip is chosen for each way of drawing. @param {Game} game */
export const memoryKey = ({ about, view }) => `${about.family}-${view.draw}`;

/** How long until the moving cards have landed. */
export const timeToLand = () => Math.max(landsAt - performance.now(), 0);

/** @param {Session} session */
export function startTable(session) {
  session.opened.on(() => deal(session));
  session.updated.on((change) => draw(session, spellOf(change)));
  settingsChanged.on(() => draw(session));
  revealing.on(() => draw(session));
  measure(session);
  new ResizeObserver(([{ contentRect }]) => {
    size = { w: contentRect.width, h: contentRect.height };
    draw(session);
  }).observe(root);
}

/** @param {Change | void} change */
const spellOf = (change) =>
  change && change.intent.type === "finish" ? SPELLS.finish : SPELLS.move;

/** @param {Session} session */
function deal(session) {
  const { game } = session;
  // The same cards, in a review or from another tab, slide to their new places instead.
  const cards = `${game.rules} ${game.deal ?? game.id}`;
  if (cards === dealt) return;
  dealt = cards;
  measure(session);
  clearPiles();
  newPack(shown.places.stock.area);
  draw(session, SPELLS.deal);
}

/** @param {Session} session */
function measure({ game, piles }) {
  const open_reserves = game.view.open_reserves || Object.keys(revealed).length > 0;
  const view = { ...game.view, open_reserves, piles: piles.map(turnedUp) };
  const { leftHanded } = settings;
  const room = { ...size, shape: innerWidth / innerHeight, isLow: innerHeight < 600, leftHanded };
  const { family } = game.about;
  const own = LAYOUTS[family];
  const { layout, keys, keyHelp, marksAtFirst } = own;
  shown = {
    view,
    keys,
    keyHelp,
    marks: isOnIn(family, "markPlayable", marksAtFirst),
    remembers:
      game.exercise?.shows_stock ?? isOnIn(memoryKey(game), "memory", own.remembersAtFirst?.(view)),
    tag: own.decisiveTag ?? "",
    ...layout(view, room),
  };
}

/** @param {Pile} pile */
const turnedUp = (pile) => ({
  ...pile,
  cards: pile.cards.map((card, index) => card ?? revealed[pile.id]?.[index] ?? null),
});

/** @param {Session} session */
function draw(session, spell = SPELLS.move) {
  if (!session.isOpen) return;
  measure(session);
  const { view, places, drawOn, marks } = shown;
  root.style.setProperty("--slide", `${paced(SLIDE)}ms`);
  layPiles(view, places);
  landsAt = Math.max(landsAt, performance.now() + layCards(view.piles, places, spell));
  const useful = view.plays.filter(({ move }) => !view.pointless.includes(move));
  for (const { element, card, pile } of allSprites()) {
    const plays = useful.some((play) => play.card === card && play.source === pile);
    element.classList.toggle("playable", marks && plays && !pile.startsWith("foundation"));
    if (element.classList.toggle("decisive", Boolean(card && view.decisive[card]))) {
      element.dataset.tag = shown.tag;
    }
  }
  put(byId("draw-on"), drawOn);
  byId("draw-on").hidden = !session.game.can_draw_on || Boolean(session.walk);
  byId("memory").hidden = !shown.remembers;
  byId("memory").classList.toggle("large", Boolean(session.game.exercise));
  redrawn.emit();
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
