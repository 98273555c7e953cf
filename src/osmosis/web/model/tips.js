// What a newcomer to Osmosis is told. In a first game the tips show the rule at work: a card is
// refused, the card above it is played, and then it goes.
/** @import {Game, Play} from "./types.js" */

import { tr } from "../base/language.js";
import { cardName, rankName } from "./words.js";

/** @typedef {{text: string, pile?: string}} Tip A sentence, and the pile that it speaks of. */

export const LAST_TIP = tr("That is the whole rule. Now fill all four rows.");

/** @param {Game} game */
const rowsOf = ({ view }) => view.piles.filter(({ kind }) => kind === "foundation");

/** The card that shows the rule, unless the player gave the second row to another suit. @param {Game} game */
const cardToTry = (game) =>
  game.card_to_try?.[1] === rowsOf(game)[1].suit ? game.card_to_try : null;

/** Whether the player has seen the rule at work, in the card that the tips name or in others. @param {Game} game */
export function isLearnt(game) {
  const [{ cards }, card] = [rowsOf(game)[1], cardToTry(game)];
  return cards.length > (game.is_first_deal ? 4 : 1) || Boolean(card && cards.includes(card));
}

/** Whether the card that shows the rule lies ready to be refused. @param {Game} game */
export const canBeTried = (game) => Boolean(game.view.blocked[cardToTry(game) ?? ""]);

/** @param {Game} game @param {boolean} hasTried Whether that card has had its turn. @returns {Tip | undefined} */
export function tipFor(game, hasTried) {
  const { view, home, is_first_deal } = game;
  const fitting =
    view.plays.find(({ move }) => view.safe.includes(move)) ??
    view.plays.find(({ card }) => !view.decisive[card]);
  if (rowsOf(game)[1].suit) return ruleTip(game, fitting, hasTried);

  if (fitting && (home < 4 || is_first_deal)) {
    const card = cardName(fitting.card);
    const text =
      home === 1
        ? tr("Fill all four rows to win. Tap the {card} to play it to the top row.", { card })
        : tr("The top row takes its suit in any order. Tap the {card}.", { card });
    return { text, pile: fitting.source };
  }
  const starter = view.plays.find(({ card }) => view.decisive[card]);
  if (starter && is_first_deal) {
    const [rank, card] = [rankName(starter.card[0]), cardName(starter.card)];
    return {
      text: tr("Every row starts with the same rank, the {rank}. Tap the {card}.", { rank, card }),
      pile: starter.source,
    };
  }
  // In any other deal the pick may lose the game, so no tip urges it.
  if (starter?.source === "waste")
    return {
      text: tr("The {card} can start a new row, now or later.", { card: cardName(starter.card) }),
    };
  if (!fitting && (home < 3 || is_first_deal))
    return { text: tr("Tap the stock to turn up more cards."), pile: "stock" };
}

/** Once the second row has been started. @param {Game} game @param {Play | undefined} fitting @param {boolean} hasTried @returns {Tip} */
function ruleTip(game, fitting, hasTried) {
  const [{ view }, wanted] = [game, cardToTry(game)];
  const playOf = (/** @type {string} */ card) => view.plays.find((play) => play.card === card);
  if (!wanted || !(canBeTried(game) || playOf(wanted))) {
    const text = tr("A lower row takes a rank only once the row above has it.");
    return { text, pile: game.is_first_deal ? (fitting?.source ?? "stock") : undefined };
  }
  const cardAbove = wanted[0] + rowsOf(game)[0].suit;
  const [card, above] = [cardName(wanted), cardName(cardAbove)];
  const [freed, opener] = [playOf(wanted), playOf(cardAbove)];
  if (freed)
    return {
      text: tr("The {card_above} has opened the slot below it. Now tap the {card}.", {
        card_above: above,
        card,
      }),
      pile: freed.source,
    };
  if (!hasTried) {
    const pile = view.piles.find(({ cards }) => cards.includes(wanted));
    return { text: tr("Now try the {card}.", { card }), pile: pile?.id };
  }
  if (opener)
    return {
      text: tr("Here is the {card_above}, which the {card} waits for. Tap it.", {
        card_above: above,
        card,
      }),
      pile: opener.source,
    };
  if (fitting) {
    const other = cardName(fitting.card);
    const text = tr(
      "The {card} waits for the {card_above} in the row above. Meanwhile, tap the {other_card}.",
      { card, card_above: above, other_card: other },
    );
    return { text, pile: fitting.source };
  }
  const text = tr(
    "The {card} waits for the {card_above} in the row above. Tap the stock to look for it.",
    { card, card_above: above },
  );
  return { text, pile: "stock" };
}
