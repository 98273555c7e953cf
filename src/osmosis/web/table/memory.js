// The memory strip: the stock cards seen so far, in the order and groups of the next pass.
/** @import {Session} from "../model/session.js" */
/** @import {Game} from "../model/types.js" */
import { byId, h } from "../base/dom.js";
import { cardName } from "../model/words.js";
import { chip, comingUp, grouped } from "./chips.js";
import { highlightsChanged, noted, pointedAt, wouldRegroup } from "./highlights.js";
import { buttonOf } from "./piles.js";
import { redrawn } from "./table.js";

/** So few cards are drawn larger. */
const FEW = 12;

/** @param {Session} session */
export function startMemory(session) {
  let drawn = "";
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
  const isOutOfStep = !taken && waste.length % view.draw > 0;
  const ahead = isOutOfStep ? comingUp(rest, view.draw) : [];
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
  const groups = grouped(chips, view.draw).map((group) => h("li", {}, ...group));
  byId("memory").replaceChildren(
    ...(taken ? [h("p", {}, `Next pass, if you take the ${cardName(taken)}`)] : []),
    h("ol", { class: kind.join(" ") }, ...groups),
  );
  const top = waste.at(-1) ?? null;
  const then = wouldRegroup(top) && comingUp(without(top), view.draw).map(cardName).join(", ");
  const preview = then ? `If it is taken, the next pass brings up: ${then}` : "";
  buttonOf("waste")?.setAttribute("aria-description", preview);
}
