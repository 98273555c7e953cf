// The table that the game is played on. It is kept in step with the session and the window.
/** @import {Session} from "../model/session.js" */
/** @import {Change, Game, Pile, View} from "../model/types.js" */
/** @import {GameLayout, Layout, Room} from "./geometry.js" */
import { byId } from "../base/dom.js";
import { Signal } from "../base/signal.js";
import { isOnIn, settings, settingsChanged } from "../model/settings.js";
import { paced } from "./motion.js";
import { LAYOUTS, Table } from "./table.js";

/** The time over which a set of cards sets out. */
const PACES = {
  move: { spell: 110 },
  finish: { spell: 1500 },
  deal: { spell: 1000, isDeal: true },
};
/** How long each step of a run of moves shows: it is quicker where nothing is left to choose. */
const FRAME_MS = { usual: 240, winning: 110 };
/** A tag would hide a card narrower than this, or its neighbours. */
const NARROWEST_TAGGED = 56;

export const root = byId("table");
export const table = new Table({ root });

/** What is drawn now. @type {Layout & Pick<GameLayout, "keys" | "keyHelp"> & {game: Game, view: View, marks: boolean, remembers: boolean, tag: string}} */
export let shown;
let size = sizeNow();
let dealt = "";
let landsAt = 0;
let dealEnds = 0;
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

/** Whether the player has the memory strip on for such games. @param {Game} game */
export const remembersIn = (game) =>
  isOnIn(memoryKey(game), "memory", LAYOUTS[game.about.family].remembersAtFirst?.(game.view));

/** How long until the moving cards have landed. */
export const timeToLand = () => Math.max(landsAt - performance.now(), 0);

/** @param {Session} session */
export function startTable(session) {
  session.opened.on(() => deal(session));
  session.updated.on((change) => draw(session, paceOf(change)));
  settingsChanged.on(() => draw(session));
  revealing.on(() => draw(session));
  session.frameTime = ({ game }) => paced(game.won ? FRAME_MS.winning : FRAME_MS.usual);
  lay(session);
  new ResizeObserver(() => {
    size = sizeNow();
    draw(session);
  }).observe(root);
  // The press that skips a deal goes on to do whatever it would have done.
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => root.classList.contains("dealing") && endDeal(), true);
  }
}

function sizeNow() {
  const { width: w, height: h } = root.getBoundingClientRect();
  return { w, h, text: Number.parseFloat(getComputedStyle(root).fontSize) };
}

/** @param {Change | void} change */
const paceOf = (change) =>
  change?.game.won && !change.game.frames.length ? PACES.finish : PACES.move;

/** @param {Session} session */
function deal(session) {
  const { game } = session;
  // The same cards, in a review or from another tab, slide to their new places instead.
  const cards = `${game.rules} ${game.deal ?? game.id}`;
  if (cards === dealt) return;
  dealt = cards;
  document.documentElement.dataset.family = game.about.family;
  table.clear();
  root.classList.toggle("dealing", paced(1) > 0);
  draw(session, PACES.deal);
  clearTimeout(dealEnds);
  dealEnds = setTimeout(() => root.classList.remove("dealing"), timeToLand());
}

function endDeal() {
  root.classList.remove("dealing");
  table.pack.land();
}

/** @param {Session} session */
function lay(session, pace = PACES.move) {
  const { game, walk, run } = session;
  const open_reserves = game.view.open_reserves || Object.keys(revealed).length > 0;
  const view = {
    ...game.view,
    ...(run && { plays: [], decisive: {} }),
    open_reserves,
    piles: session.piles.map(turnedUp),
  };
  /** @type {Room} */
  const room = {
    ...size,
    shape: innerWidth / innerHeight,
    isLow: innerHeight < 500,
    inPlay: !(walk || game.won || game.stuck),
    leftHanded: settings.leftHanded,
    largePrint: settings.largePrint,
  };
  const { family } = game.about;
  const own = LAYOUTS[family];
  const { keys, keyHelp, marksAtFirst } = own;
  // The table stays empty until a game is opened, but its layout is known before that.
  const { landsIn, ...layout } = session.isOpen
    ? table.draw(family, view, room, pace)
    : { ...own.layout(view, room), landsIn: 0 };
  landsAt = Math.max(landsAt, performance.now() + landsIn);
  shown = {
    game,
    view,
    keys,
    keyHelp,
    marks: isOnIn(family, "markPlayable", marksAtFirst),
    remembers: game.exercise?.shows_stock ?? remembersIn(game),
    tag: own.decisiveTag ?? "",
    ...layout,
  };
}

/** @param {Pile} pile */
const turnedUp = (pile) => ({
  ...pile,
  cards: pile.cards.map((card, index) => card ?? revealed[pile.id]?.[index] ?? null),
});

/** @param {Session} session */
function draw(session, pace = PACES.move) {
  if (!session.isOpen) return;
  lay(session, pace);
  const { game } = session;
  markCards(game.won || session.run ? null : game.last_home);
  byId("memory").hidden = !shown.remembers;
  byId("memory").classList.toggle("large", Boolean(game.exercise));
  redrawn.emit();
}

/** @param {string | null} latest */
function markCards(latest) {
  const { view, marks, tag } = shown;
  const useful = view.plays.filter(({ move }) => !view.pointless.includes(move));
  for (const { element, card, pile, box } of table.pack.all) {
    const isHome = pile.startsWith("foundation");
    const plays = useful.some((play) => play.card === card && play.source === pile);
    element.classList.toggle("playable", marks && plays && !isHome);
    element.classList.toggle("latest", isHome && card === latest);
    if (element.classList.toggle("decisive", Boolean(card && view.decisive[card]))) {
      element.dataset.tag = box.w < NARROWEST_TAGGED ? "" : tag;
    }
  }
}
