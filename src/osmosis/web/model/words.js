// The game in plain sentences, for the screen and for screen readers.
/** @import {Challenge} from "./challenges.js" */
/** @import {Change, Game, Pile, Play, View} from "./types.js" */

import { LOCALE, listed, sentences, term, tr, trc, trn } from "../base/language.js";
import { settings } from "./settings.js";

/** @type {Record<string, string>} */
const RANKS = {
  A: term("rank", "ace|a=an ace"),
  2: term("rank", "2|a=a 2"),
  3: term("rank", "3|a=a 3"),
  4: term("rank", "4|a=a 4"),
  5: term("rank", "5|a=a 5"),
  6: term("rank", "6|a=a 6"),
  7: term("rank", "7|a=a 7"),
  8: term("rank", "8|a=an 8"),
  9: term("rank", "9|a=a 9"),
  T: term("rank", "10|a=a 10"),
  J: term("rank", "jack|a=a jack"),
  Q: term("rank", "queen|a=a queen"),
  K: term("rank", "king|a=a king"),
};
/** @type {Record<string, string>} */
const SUITS = {
  C: term("suit", "clubs"),
  D: term("suit", "diamonds"),
  H: term("suit", "hearts"),
  S: term("suit", "spades"),
};
/** @type {Record<string, (suit: string) => string>} */
const CARDS = {
  A: (suit) => term("card", "ace of {suit}", { suit }),
  2: (suit) => term("card", "2 of {suit}", { suit }),
  3: (suit) => term("card", "3 of {suit}", { suit }),
  4: (suit) => term("card", "4 of {suit}", { suit }),
  5: (suit) => term("card", "5 of {suit}", { suit }),
  6: (suit) => term("card", "6 of {suit}", { suit }),
  7: (suit) => term("card", "7 of {suit}", { suit }),
  8: (suit) => term("card", "8 of {suit}", { suit }),
  9: (suit) => term("card", "9 of {suit}", { suit }),
  T: (suit) => term("card", "10 of {suit}", { suit }),
  J: (suit) => term("card", "jack of {suit}", { suit }),
  Q: (suit) => term("card", "queen of {suit}", { suit }),
  K: (suit) => term("card", "king of {suit}", { suit }),
};

const MOST_NAMED = 3;
const EMPTY = trc("said of a pile", "empty");

/** @param {string} rank */
export const rankName = (rank) => RANKS[rank] ?? rank;
/** @param {string} suit */
export const suitName = (suit) => SUITS[suit];
/** @param {string} card */
export const cardName = (card) => CARDS[card[0]](suitName(card[1]));

/** @param {number} count */
const cardCount = (count) => trn("{n} card", "{n} cards", count);

/** @param {number} seconds */
export function duration(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** @param {Challenge} result */
export function describeFriendsResult({
  name = trc("in place of a name", "A friend"),
  home,
  moves,
  seconds,
  helped,
}) {
  if (home !== undefined)
    return trn("{name} got {n} of 52 cards home.", "{name} got {n} of 52 cards home.", home, {
      name,
    });
  const time = duration(seconds);
  if (seconds && helped)
    return trn(
      "{name} won this deal in {n} move and {time}, with help.",
      "{name} won this deal in {n} moves and {time}, with help.",
      moves,
      { name, time },
    );
  if (seconds)
    return trn(
      "{name} won this deal in {n} move and {time}.",
      "{name} won this deal in {n} moves and {time}.",
      moves,
      { name, time },
    );
  if (helped)
    return trn(
      "{name} won this deal in {n} move, with help.",
      "{name} won this deal in {n} moves, with help.",
      moves,
      { name },
    );
  return trn("{name} won this deal in {n} move.", "{name} won this deal in {n} moves.", moves, {
    name,
  });
}

/** @param {Challenge} result */
export function describeOwnResult({ home, moves, seconds, helped }) {
  if (home !== undefined)
    return trn("You got {n} of 52 cards home.", "You got {n} of 52 cards home.", home);
  const time = duration(seconds);
  if (seconds && helped)
    return trn(
      "You won it in {n} move and {time}, with help.",
      "You won it in {n} moves and {time}, with help.",
      moves,
      { time },
    );
  if (seconds)
    return trn("You won it in {n} move and {time}.", "You won it in {n} moves and {time}.", moves, {
      time,
    });
  if (helped)
    return trn("You won it in {n} move, with help.", "You won it in {n} moves, with help.", moves);
  return trn("You won it in {n} move.", "You won it in {n} moves.", moves);
}

/** What a new game would cost. @param {import("./replies.js").HistoryEntry | undefined} game @param {string} title @param {string} inView */
export function describeLoss(game, title, inView) {
  if (!game) return "";
  if (game.id === inView) return tr("This unfinished game will count as lost.");
  return trn(
    "Another game of yours is unfinished ({rules}, deal {deal}, {n} card home). It will count as lost.",
    "Another game of yours is unfinished ({rules}, deal {deal}, {n} cards home). It will count as lost.",
    game.home,
    { rules: title, deal: String(game.deal) },
  );
}

/** The player's own date, as 2026-12-25. @param {Date} day */
export function dateOf(day) {
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** @param {string} date As 2026-12-25. @param {"numeric"} [year] */
export function dayName(date, year) {
  return new Date(`${date}T12:00`).toLocaleDateString(LOCALE, {
    day: "numeric",
    month: "short",
    year,
  });
}

/** Each kind of game as it is named alone, and after the name of its deal. */
const KINDS = {
  review: [
    trc("kind of game, in the toolbar", "Review"),
    trc("kind of game, after its number", "review"),
  ],
  practice: [
    trc("kind of game, in the toolbar", "Practice"),
    trc("kind of game, after its number", "practice"),
  ],
  any: [
    trc("kind of game, in the toolbar", "Any deal"),
    trc("kind of game, after its number", "any deal"),
  ],
  winnable: [
    trc("kind of game, in the toolbar", "Winnable deal"),
    trc("kind of game, after its number", "winnable"),
  ],
  easy: [
    trc("kind of game, in the toolbar", "Easy deal"),
    trc("kind of game, after its number", "easy"),
  ],
  tricky: [
    trc("kind of game, in the toolbar", "Tricky deal"),
    trc("kind of game, after its number", "tricky"),
  ],
};

/** Which deal this is, and of what kind. Only a number that the player chose is given. @param {Game} game */
export function dealLabels(
  { kind, practice, date, deal, level, exercise, setup },
  isReviewed = false,
) {
  if (exercise) return [exercise.title];
  if (date && !isReviewed) return [tr("Daily, {date} · winnable", { date: dayName(date) })];
  const [alone, afterName] = KINDS[isReviewed ? "review" : practice ? "practice" : level];
  if (!deal) return [setup ? tr("Own table") : tr("Own deck"), afterName];
  const isChosen = kind === "linked" || deal === settings.chosenDeal;
  // Translators: a noun, with the deal's number.
  return isChosen ? [tr("Deal {deal}", { deal }), afterName] : [alone];
}

/** @param {Game} game */
export const dealName = (game) => dealLabels(game).join(" · ");

/** Nothing, where there is no limit. @param {View} view */
export function passesLeft({ passes_left, piles }) {
  if (passes_left === null) return "";
  const isInAPass = piles.some(({ kind, cards }) => kind === "stock" && cards.length);
  const more = passes_left - Number(isInAPass);
  if (!more) return isInAPass ? tr("Last pass") : tr("No more passes");
  // Translators: passes through the stock. It is written on the stock, so keep it short.
  return trn("{n} more pass", "{n} more passes", more);
}

/** @param {Pile} pile @param {View} view */
export function describePile(pile, view) {
  const { name, kind, cards } = pile;
  if (kind === "stock") {
    const hasWaste = view.piles.some((other) => other.kind === "waste" && other.cards.length);
    const redeal = hasWaste && view.passes_left !== 0 && tr("Turn the waste over");
    const size = cards.length ? cardCount(cards.length) : EMPTY;
    const parts = [
      `${name}: ${size}`,
      passesLeft(view),
      cards.length ? trc("what a press on the stock does", "Draw") : redeal,
    ];
    return parts.filter(Boolean).join(". ");
  }
  if (kind === "foundation") {
    const held = cards.map((card) => rankName(card?.[0] ?? "")).join(", ");
    // A long list is left out of the sentence, since the table shows it. A screen reader needs it.
    const open =
      pile.takes.length > MOST_NAMED ? `: ${[...pile.takes].map(rankName).join(", ")}` : "";
    return `${name}: ${held || EMPTY}. ${pile.needs}${open}`;
  }
  const size = kind === "waste" ? cardCount(cards.length) : "";
  const faceDown = cards.filter((card) => !card).length;
  const rest = cards.length
    ? size || (faceDown ? trn("{n} face down", "{n} face down", faceDown) : "")
    : "";
  return [
    `${name}: ${faceUp(pile, view) || (cards.length ? trc("a card that is being turned up", "turning") : EMPTY)}`,
    rest,
  ]
    .filter(Boolean)
    .join(". ");
}

/** A pile's visible cards from the top down. @param {Pile} pile @param {View} view */
function faceUp(pile, view) {
  const shown = pile.kind === "waste" ? pile.cards.slice(-Math.max(pile.fan, 1)) : pile.cards;
  const plays = (/** @type {string} */ card) => view.plays.some((play) => play.card === card);
  const isSpent = pile.fan_only && !pile.fan;
  const said = (/** @type {string} */ card) =>
    [
      cardName(card),
      isSpent && trc("a card that is out of play", "spent"),
      plays(card) && trc("said of a card", "playable"),
      view.decisive[card],
    ]
      .filter(Boolean)
      .join(", ");
  const [top = "", ...rest] = shown.flatMap((card) => (card ? said(card) : [])).reverse();
  // Translators: read aloud for a card that lies on another: "9 of clubs, on 10 of hearts".
  return rest.reduce((upper, lower) => tr("{upper}, on {lower}", { upper, lower }), top);
}

/** What each foundation needs, and what can be played. @param {View} view */
export function describeNeeds(view) {
  const needs = view.piles.filter((pile) => pile.kind === "foundation").map((pile) => pile.needs);
  const playable = [...new Set(view.plays.map((play) => cardName(play.card)))];
  return sentences(...new Set(needs), describePlayable(playable));
}

/** @param {string[]} names */
function describePlayable(names) {
  if (!names.length) return tr("No card is playable now");
  const more = names.length - MOST_NAMED;
  if (more <= 0) return tr("Playable now: {cards}", { cards: listed(names) });
  const [first, second, third] = names;
  // Translators: the three places hold the names of cards.
  return trn(
    "Playable now: {first}, {second}, {third}, and {n} more",
    "Playable now: {first}, {second}, {third}, and {n} more",
    more,
    { first, second, third },
  );
}

/** Everything on the table. @param {View} view */
export function describeTable(view) {
  return sentences(...view.piles.map((pile) => describePile(pile, view)));
}

/** A move, and the cards that it has turned up or set free. @param {Change} change */
export function describeChange(change) {
  const [before, view] = [change.before.view, change.game.view];
  const changed = view.piles.filter(
    (pile, index) =>
      pile.kind !== "foundation" &&
      pile.id !== change.play?.target &&
      pile.cards.at(-1) !== before.piles[index].cards.at(-1),
  );
  const freed = view.plays
    .filter(({ card, source }) => before.blocked[card] && changed.every(({ id }) => id !== source))
    .map(({ card }) => tr("The {card} is now playable", { card: cardName(card) }));
  const news = changed.map((pile) => `${pile.name}: ${newsOf(pile, view)}`);
  return sentences(whatHappened(change), ...news, ...new Set(freed));
}

/** @param {Pile} pile @param {View} view */
function newsOf(pile, view) {
  if (pile.kind === "stock" && pile.cards.length) return cardCount(pile.cards.length);
  if (pile.kind === "stock") return [EMPTY, passesLeft(view)].filter(Boolean).join(". ");
  return faceUp(pile, view) || EMPTY;
}

/** @param {Play} play @param {Game} game */
export function playName(play, { about }) {
  const [card, suit] = [cardName(play.card), suitName(play.card[1])];
  const [kind, number] = play.target.split("-");
  if (kind === "column") return tr("{Card} to column {number}", { card, number });
  if (about.family === "osmosis") return tr("{Card} to {suit} row", { card, suit });
  return tr("{Card} to {suit} foundation", { card, suit });
}

/** @param {Change} change */
function whatHappened({ before, game, intent, play }) {
  if (play) return playName(play, game);
  if (intent.type === "undo") return trc("said of a move", "Undone");
  if (intent.type === "redo") return trc("said of a move", "Redone");
  if (intent.type === "seek") {
    // Translators: a noun, with the move's number.
    return game.played ? tr("Move {number}", { number: game.played }) : tr("Back at the start");
  }
  if (intent.type === "pick") return tr("The {card} starts a row", { card: cardName(intent.card) });
  if (game.home > before.home)
    return trn("{n} card played home", "{n} cards played home", game.home - before.home);
  return game.view.piles.some((pile) => pile.fan) ? "" : tr("Waste turned over");
}

/** What the player is asked when it is time to pick a suit. @param {Game} game */
export const suitQuestion = ({ suits }) =>
  suits.length === 3
    ? tr("Which suit takes the second row?")
    : tr("Which suit takes the third row?");

/** How many of a suit's cards lie in the reserves. @param {Game["suits"][number]} option */
const suitFacts = ({ suit, on_top, buried }) =>
  // Translators: the last two places are numbers of cards.
  tr("{Suit} in the reserves: {on_top} on top, {buried} buried", {
    suit: suitName(suit),
    on_top: on_top.length,
    buried: buried.length,
  });

/** @param {Game} game */
export const describeSuits = (game) =>
  sentences(suitQuestion(game), ...game.suits.filter((option) => option.is_offered).map(suitFacts));
