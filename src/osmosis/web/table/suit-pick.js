// The pick of a suit. The suits lie side by side below the row that is to be started, so that
// they cover neither it nor any row above it.
/** @import {Session} from "../model/session.js" */
/** @import {Game} from "../model/types.js" */

import { art, byId, DOUBLE_PRESS, h } from "../base/dom.js";
import { trc } from "../base/language.js";
import { face } from "../deck/face.js";
import { cardName, rankName, suitName, suitQuestion } from "../model/words.js";
import { highlightsChanged, noted } from "./highlights.js";
import { animate } from "./motion.js";
import { put } from "./piles.js";
import { redrawn, shown } from "./stage.js";

const panel = byId("suit-pick");
/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param {Session} session */
export function startSuitPick(session) {
  let drawn = "";
  let shownAt = 0;

  /** A press that was meant to skip a run must not land on a suit. @param {string} card @param {MouseEvent} event */
  function pick(card, { detail, timeStamp }) {
    if (!detail || timeStamp - shownAt > DOUBLE_PRESS) session.act({ type: "pick", card });
  }

  function draw() {
    const { game, walk, isIdle } = session;
    const wasHidden = panel.hidden;
    const isLeaving = session.waiting.intents.some(({ type }) => type !== "turn");
    panel.hidden = !game.suits.length || Boolean(walk) || (!isIdle && isLeaving);
    if (panel.hidden) return;
    if (wasHidden) {
      shownAt = performance.now();
      animate(panel, { opacity: [0, 1], translate: ["0 0.5rem", "0 0"] }, DOUBLE_PRESS);
    }
    const rows = shown.view.piles.filter(({ kind }) => kind === "foundation");
    const [first, last] = [5 - game.suits.length, 3].map((row) => shown.places[rows[row].id].area);
    put(panel, { ...first, h: last.y + last.h - first.y });
    const state = JSON.stringify(game.suits);
    if (state === drawn) return;
    drawn = state;
    panel.ariaLabel = suitQuestion(game);
    panel.replaceChildren(...game.suits.map((option) => tile(option, pick)));
  }

  redrawn.on(draw);
  panel.addEventListener("keydown", ({ key, target }) => {
    const suits = [...panel.querySelectorAll("button")].filter((suit) => !suit.disabled);
    const next = suits.indexOf(/** @type {HTMLButtonElement} */ (target)) + (STEPS[key] ?? 0);
    suits.at(next % suits.length)?.focus({ preventScroll: true });
  });
  highlightsChanged.on(() => {
    for (const suit of panel.querySelectorAll("button")) {
      suit.classList.toggle("advised", suit.value === noted[0]);
    }
  });
}

/** @param {Game["suits"][number]} option @param {(card: string, event: MouseEvent) => void} pick */
function tile({ rank, suit, is_offered, on_top, buried }, pick) {
  const [card, name] = [
    rank + suit,
    trc("a suit’s name on a button", "{Suit}", { suit: suitName(suit) }),
  ];
  /** @param {string} label @param {string} ranks */
  const fact = (label, ranks) =>
    h(
      "span",
      { class: "fact" },
      h("span", {}, label),
      !ranks && h("span", {}, trc("a suit’s cards in the reserves: short", "none")),
      ...[...ranks].map((each) =>
        h(
          "span",
          { class: "reserved", "data-suit": suit, role: "img", "aria-label": rankName(each) },
          each === "T" ? "10" : each,
        ),
      ),
    );
  const picture = { class: "face", "data-suit": suit, role: "img", "aria-label": cardName(card) };
  return h(
    "button",
    { type: "button", value: card, disabled: !is_offered, click: (event) => pick(card, event) },
    h("span", picture, art(face(card, "compact"))),
    h(
      "strong",
      {},
      name,
      !is_offered && h("small", {}, trc("said of a suit’s row: short", "Cannot start yet")),
    ),
    fact(trc("a suit’s cards in the reserves: short", "On top"), on_top),
    fact(trc("a suit’s cards in the reserves: short", "Buried"), buried),
  );
}
