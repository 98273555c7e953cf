// The game in plain sentences, for the screen and for screen readers.
/** @import {Change, Game, Pile, View} from "./types.js" */
import { term } from "../base/language.js";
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

/** @param {string} rank */
export const rankName = (rank) => RANKS[rank] ?? rank;
/** @param {string} suit */
export const suitName = (suit) => SUITS[suit];
/** @param {string} card */
export const cardName = (card) => CARDS[card[0]](suitName(card[1]));
/** @param {number} count @param {string} thing */
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;
/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
/** @param {string} text */
export const sentence = (text) => capitalised(/[.?!…]$/.test(text) ? text : `${text}.`);

/** @param {number} seconds */
export function duration(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** @param {import("./challenges.js").Challenge} win */
export function describeWin({ moves, seconds, helped }) {
  const time = seconds ? ` and ${duration(seconds)}` : "";
  return `${counted(moves, "move")}${time}${helped ? ", with help" : ""}`;
}

/** What a new game would cost. @param {import("./replies.js").Listed | undefined} game @param {string} title @param {string} inView */
export function describeLoss(game, title, inView) {
  if (!game) return "";
  if (game.id === inView) return "This unfinished game will count as lost.";
  const facts = `${title}, deal ${game.deal}, ${counted(game.home, "card")} home`;
  return `Another game of yours is unfinished (${facts}). It will count as lost.`;
}

/** The player's own date, as 2026-12-25. @param {Date} day */
export function dateOf(day) {
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** @param {string} date As 2026-12-25. @param {"numeric"} [year] */
export function dayName(date, year) {
  return new Date(`${date}T12:00`).toLocaleDateString("en-GB", {
    day: "numeric",
    month: "short",
    year,
  });
}

/** What kind of deal this is. Only a number that the player chose is given. @param {Game} game */
export function dealName(
  { kind, practice, date, deal, level, exercise, setup },
  isReviewed = false,
) {
  if (exercise) return exercise.title;
  const isChosen = kind === "linked" || deal === settings.chosenDeal;
  const name = deal ? isChosen && `Deal ${deal}` : setup ? "Own table" : "Own deck";
  const named = (/** @type {string} */ what) => (name ? `${name} · ${what}` : capitalised(what));
  if (isReviewed) return named("review");
  if (date) return `Daily, ${dayName(date)} · winnable`;
  if (practice) return named("practice");
  if (level === "any") return named("any deal");
  return named(name ? level : `${level} deal`);
}

/** Nothing, where there is no limit. @param {View} view */
export function passesLeft({ passes_left, piles }) {
  if (passes_left === null) return "";
  const isInAPass = piles.some(({ kind, cards }) => kind === "stock" && cards.length);
  const more = passes_left - Number(isInAPass);
  if (!more) return isInAPass ? "Last pass" : "No more passes";
  return `${more} more ${more === 1 ? "pass" : "passes"}`;
}

/** @param {Pile} pile @param {View} view */
export function describePile(pile, view) {
  const { name, kind, cards } = pile;
  if (kind === "stock") {
    const hasWaste = view.piles.some((other) => other.kind === "waste" && other.cards.length);
    const redeal = hasWaste && view.passes_left !== 0 && "Turn the waste over";
    const size = cards.length ? counted(cards.length, "card") : "empty";
    const parts = [`${name}: ${size}`, passesLeft(view), cards.length ? "Draw" : redeal];
    return parts.filter(Boolean).join(". ");
  }
  if (kind === "foundation") {
    const held = cards.map((card) => rankName(card?.[0] ?? "")).join(", ");
    // A long list is left out of the sentence, since the table shows it. A screen reader needs it.
    const open =
      pile.takes.length > MOST_NAMED ? `: ${[...pile.takes].map(rankName).join(", ")}` : "";
    return `${name}: ${held || "empty"}. ${pile.needs}${open}`;
  }
  const size = kind === "waste" ? counted(cards.length, "card") : "";
  const faceDown = cards.filter((card) => !card).length;
  const rest = cards.length ? size || (faceDown ? `${faceDown} face down` : "") : "";
  return [`${name}: ${faceUp(pile, view) || (cards.length ? "turning" : "empty")}`, rest]
    .filter(Boolean)
    .join(". ");
}

/** A pile's visible cards from the top down. @param {Pile} pile @param {View} view */
function faceUp(pile, view) {
  const shown = pile.kind === "waste" ? pile.cards.slice(-Math.max(pile.fan, 1)) : pile.cards;
  const plays = (/** @type {string} */ card) => view.plays.some((play) => play.card === card);
  const isSpent = pile.fan_only && !pile.fan;
  const said = (/** @type {string} */ card) =>
    [cardName(card), isSpent && "spent", plays(card) && "playable", view.decisive[card]]
      .filter(Boolean)
      .join(", ");
  return shown
    .flatMap((card) => (card ? said(card) : []))
    .reverse()
    .join(", on ");
}

/** What each foundation needs, and what can be played. @param {View} view */
export function describeNeeds(view) {
  const needs = view.piles.filter((pile) => pile.kind === "foundation").map((pile) => pile.needs);
  const playable = [...new Set(view.plays.map((play) => cardName(play.card)))];
  const more = playable.length > MOST_NAMED ? `, and ${playable.length - MOST_NAMED} more` : "";
  const named = playable.slice(0, MOST_NAMED).join(", ");
  const now = named ? `Playable now: ${named}${more}` : "No card is playable now";
  return [...needs, now].map(sentence).join(" ");
}

/** Everything on the table. @param {View} view */
export function describeTable(view) {
  return view.piles.map((pile) => sentence(describePile(pile, view))).join(" ");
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
    .map(({ card }) => `The ${cardName(card)} is now playable`);
  const news = changed.map((pile) => `${pile.name}: ${newsOf(pile, view)}`);
  return [whatHappened(change), ...news, ...new Set(freed)].filter(Boolean).map(sentence).join(" ");
}

/** @param {Pile} pile @param {View} view */
function newsOf(pile, view) {
  if (pile.kind === "stock" && pile.cards.length) return counted(pile.cards.length, "card");
  if (pile.kind === "stock") return ["empty", passesLeft(view)].filter(Boolean).join(". ");
  return faceUp(pile, view) || "empty";
}

/** @param {Change} change */
function whatHappened({ before, game, intent, play }) {
  const target = game.view.piles.find((pile) => pile.id === play?.target);
  if (play && target) return `${cardName(play.card)} to ${target.name.toLowerCase()}`;
  if (intent.type === "undo") return "Undone";
  if (intent.type === "redo") return "Redone";
  if (intent.type === "seek") return game.played ? `Move ${game.played}` : "Back at the start";
  if (intent.type === "pick") return `The ${cardName(intent.card)} starts a row`;
  if (game.home > before.home) return `${counted(game.home - before.home, "card")} played home`;
  return game.view.piles.some((pile) => pile.fan) ? "" : "Waste turned over";
}

/** What the player is asked when it is time to pick a suit. @param {Game} game */
export const suitQuestion = ({ suits }) =>
  suits.length === 3 ? "Which suit takes the second row?" : "Which suit takes the third row?";

/** How many of a suit's cards lie in the reserves. @param {Game["suits"][number]} option */
export const suitFacts = ({ on_top, buried }) => [
  on_top ? `${on_top.length} on top` : "None on top",
  buried ? `${buried.length} buried` : "None buried",
];

/** @param {Game} game */
export function describeSuits(game) {
  const facts = game.suits
    .filter((option) => option.is_offered)
    .map((option) => `${suitName(option.suit)} in the reserves: ${suitFacts(option).join(", ")}`);
  return [suitQuestion(game), ...facts].map(sentence).join(" ");
}
