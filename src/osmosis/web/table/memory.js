// The memory strip: the stock cards seen so far, in the order and groups of the next pass.
// A tap on a card draws to it.
/** @import {Session} from "../model/session.js" */
/** @import {Game} from "../model/types.js" */

import { byId, h } from "../base/dom.js";
import { listed, tr } from "../base/language.js";
import { isTurnedUp } from "../model/intents.js";
import { cardName } from "../model/words.js";
import { chip, comingUp, grouped } from "./chips.js";
import { clamp } from "./geometry.js";
import { highlightsChanged, noted, pointedAt, wouldRegroup } from "./highlights.js";
import { redrawn, table } from "./stage.js";

/** So few cards are drawn larger. */
const FEW = 12;
/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -52, End: 52 };

const caption = h("p");
// Translators: names the strip of cards. A press on one turns the stock until it comes up.
const list = h("ol", { role: "listbox", tabindex: 0, "aria-label": tr("Draw to a card") });
/** The card that the keys are on. */
let cursor = "";

/** @param {Session} session */
export function startMemory(session) {
  let drawn = "";
  startInput(session);
  function drawIfChanged() {
    const { game } = session;
    const taken = wouldRegroup(pointedAt) ? pointedAt : null;
    const state = [game.id, game.version, game.played, taken, ...noted].join();
    if (state !== drawn && game.memory) draw(game, game.memory, taken);
    drawn = state;
  }
  redrawn.on(drawIfChanged);
  highlightsChanged.on(drawIfChanged);
  drawIfChanged();
}

/** @param {Game} game @param {NonNullable<Game["memory"]>} memory @param {string | null} taken A card to leave out, as a preview. */
function draw({ view }, { waste, stock }, taken) {
  const rest = stock.toReversed();
  const cards = [...waste, ...rest];
  const without = (/** @type {string | null} */ card) => cards.filter((c) => !c || c !== card);
  const ahead = taken || view.draw === 1 ? [] : comingUp(rest, view.draw);
  const fits = (/** @type {string} */ [rank, suit]) =>
    view.piles.some(
      (pile) =>
        pile.kind === "foundation" && (pile.suit ?? suit) === suit && pile.takes.includes(rank),
    );
  const chips = without(taken).map((card) =>
    chip(card, {
      wanted: Boolean(card && fits(card)),
      here: Boolean(card && card === waste.at(-1)),
      ahead: Boolean(card && ahead.includes(card)),
      noted: Boolean(card && noted.includes(card)),
    }),
  );
  const kind = ["chips", view.draw > 1 ? "grouped" : "", cards.length <= FEW ? "few" : ""];
  for (const each of chips) {
    each.role = "option";
    if (each.dataset.chip) each.id = `chip-${each.dataset.chip}`;
    else each.ariaDisabled = "true";
  }
  list.className = kind.join(" ");
  list.hidden = !chips.length;
  list.replaceChildren(
    ...grouped(chips, view.draw).map((group) => h("li", { role: "none" }, ...group)),
  );
  moveCursor(0);
  caption.textContent = taken && tr("Next pass, if you take the {card}", { card: cardName(taken) });
  const top = waste.at(-1) ?? null;
  const then = wouldRegroup(top) && listed(comingUp(without(top), view.draw).map(cardName));
  // Translators: "it" is the top card of the waste.
  const preview = then
    ? tr("If it is taken, the next pass brings up: {cards}", { cards: then })
    : "";
  table.piles.buttonOf("waste")?.setAttribute("aria-description", preview);
}

/** @param {Session} session */
function startInput(session) {
  byId("memory").replaceChildren(caption, list);
  // A click leaves the focus where it was, so that the space bar goes on drawing.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("click", ({ target }) => {
    if (target instanceof Element) use(session, target.closest(".chip"));
  });
  list.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (step) moveCursor(step);
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) use(session, list.querySelector("[aria-selected=true]"));
    event.preventDefault();
  });
}

/** @param {number} step */
function moveCursor(step) {
  const seen = [...list.querySelectorAll("[data-chip]")];
  const at = Math.max(
    seen.findIndex(({ id }) => id === cursor),
    0,
  );
  cursor = seen[clamp(0, at + step, seen.length - 1)]?.id ?? "";
  for (const each of seen) each.ariaSelected = String(each.id === cursor);
  list.setAttribute("aria-activedescendant", cursor);
}

/** Plays the top of the waste, and draws to any other card. @param {Session} session @param {Element | null} pressed */
function use(session, pressed) {
  // Of a group, only the last card comes up.
  const meant = pressed?.matches(".here, .ahead")
    ? pressed
    : pressed?.parentElement?.lastElementChild;
  const card = meant?.getAttribute("data-chip");
  if (!card) return;
  if (!isTurnedUp(session.piles, card)) session.act({ type: "draw-to", card });
  else if (meant === pressed) session.act({ type: "play", pile: "waste", card });
}
