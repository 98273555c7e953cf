// A table that is being set up, card by card. Nothing here says what is legal: Python reads it.
/** @import {RuleSet, SetupReply} from "./replies.js" */

/**
 * @typedef {object} Draft
 * @property {string} rules
 * @property {Record<string, (string | null)[]>} piles Null is an unseen card. The stock runs from
 *   its next card, and is followed by all the cards that have no place.
 * @property {Record<string, number>} faceDown How many cards of each column have been turned over.
 * @property {number} hand How many cards of the waste are left from the last draw.
 * @property {number | null} passes Null until the player says.
 * @property {string} place The pile that takes the next card, or HOME.
 */

/** A game's rules, and how many cards its deal gives each pile. @typedef {RuleSet & {sizes: Record<string, number>}} Shape */

export const RANKS = "A23456789TJQK";
/** All four foundations are one place, since a card's suit says where it goes. */
export const HOME = "foundation";
const FIRST_HOME = "foundation-1";
const PACK_SIZE = 52;

/** @param {string} rules @returns {Draft} */
export const blank = (rules) => ({
  rules,
  piles: {},
  faceDown: {},
  hand: 3,
  passes: null,
  place: HOME,
});

/** @param {string} pile */
export const kindOf = (pile) => pile.split("-")[0];
/** @param {string} pile */
export const placeOf = (pile) => (kindOf(pile) === HOME ? HOME : pile);
/** @param {Draft} draft @param {string} pile */
export const cardsIn = ({ piles }, pile) => piles[pile] ?? [];
/** @param {Draft} draft @param {string} card */
export const pileWith = ({ piles }, card) =>
  Object.keys(piles).find((pile) => piles[pile].includes(card));
/** @param {Draft} draft */
export const cardsLeft = ({ piles }) => PACK_SIZE - Object.values(piles).flat().length;
/** Whether the order of the stock does not matter. @param {Shape} shape */
export const isLoose = ({ draw, passes }) => draw === 1 && !passes;

/** The rank that starts a foundation, once that is known. @param {Draft} draft @param {Shape} shape */
export const baseOf = (draft, shape) =>
  shape.sizes[FIRST_HOME] ? cardsIn(draft, FIRST_HOME)[0]?.[0] : RANKS[0];

/** The places in the order that they are asked for. @param {Shape} shape */
function placesOf(shape) {
  const own = Object.keys(shape.sizes).filter((pile) => /^(reserve|column)/.test(pile));
  return [HOME, ...own, ...(isLoose(shape) ? [] : ["waste", "stock"])];
}

/** @param {Draft} draft @param {Shape} shape @returns {Draft} */
export function movedOn(draft, shape) {
  const places = placesOf(shape);
  return { ...draft, place: places[(places.indexOf(draft.place) + 1) % places.length] };
}

/** @param {Draft} draft @param {string} pile @param {(string | null)[]} cards @returns {Draft} */
function withPile(draft, pile, cards) {
  const faceDown = { ...draft.faceDown, [pile]: Math.min(draft.faceDown[pile] ?? 0, cards.length) };
  return { ...draft, piles: { ...draft.piles, [pile]: cards }, faceDown };
}

/**
 * Lays a card in the chosen place. Where there is no room, it takes the place of an unseen one.
 * @param {Draft} draft @param {Shape} shape @param {string | null} card
 * @returns {Draft | undefined} Nothing, if it cannot go there.
 */
export function withCard(draft, shape, card) {
  const { place } = draft;
  if (place === HOME) return card ? withCardHome(draft, shape, card) : undefined;
  const cards = cardsIn(draft, place);
  const room = kindOf(place) === "reserve" ? shape.sizes[place] - cards.length : PACK_SIZE;
  if (room > 0 && cardsLeft(draft) > 0) {
    const after = withPile(draft, place, [...cards, card]);
    const next = movedOn(after, shape);
    return room === 1 && next.place !== HOME ? next : after;
  }
  const unseen = card ? cards.indexOf(null) : -1;
  const named = cards.map((other, index) => (index === unseen ? card : other));
  return unseen < 0 ? undefined : withPile(draft, place, named);
}

/** @param {Draft} draft @param {Shape} shape @param {string} card */
function withCardHome(draft, shape, card) {
  const [rank, suit] = card;
  const homes = Object.keys(shape.sizes).filter((pile) => kindOf(pile) === HOME);
  const pile =
    homes.find((id) => cardsIn(draft, id)[0]?.[1] === suit) ??
    homes.find((id) => !cardsIn(draft, id).length) ??
    FIRST_HOME;
  const [cards, base] = [cardsIn(draft, pile), baseOf(draft, shape) ?? rank];
  let grown = rank === base ? [card, ...cards] : [...cards, card];
  if (shape.family !== "osmosis") {
    // A foundation is built in sequence, so its top card brings the others.
    const ranks = (RANKS + RANKS).slice(RANKS.indexOf(base));
    const run = [...ranks.slice(0, ranks.indexOf(rank) + 1)].map((each) => each + suit);
    grown = run.filter((each) => (pileWith(draft, each) ?? pile) === pile);
  }
  const after = withPile(draft, pile, grown);
  return cardsLeft(after) < 0 ? undefined : after;
}

/** Takes a card off the table. @param {Draft} draft @param {Shape} shape @param {string} pile @param {number} index */
export function without(draft, shape, pile, index) {
  const cards = cardsIn(draft, pile);
  const isSeed = pile === FIRST_HOME && !index && shape.sizes[pile];
  if (isSeed) {
    // Every foundation rests on the rank of this card.
    const rest = Object.entries(draft.piles).filter(([id]) => kindOf(id) !== HOME);
    return { ...draft, piles: Object.fromEntries(rest) };
  }
  const isInSequence = kindOf(pile) === HOME && shape.family !== "osmosis";
  const kept = cards.filter((_, at) => (isInSequence ? at < index : at !== index));
  const down = draft.faceDown[pile] ?? 0;
  const faceDown = { ...draft.faceDown, [pile]: down - Number(index < down) };
  return withPile({ ...draft, faceDown }, pile, kept);
}

/** Turns the cards so far in the chosen column face down, or back up. @param {Draft} draft @returns {Draft} */
export function turnedOver(draft) {
  const { place, faceDown } = draft;
  const { length } = cardsIn(draft, place);
  return { ...draft, faceDown: { ...faceDown, [place]: faceDown[place] === length ? 0 : length } };
}

/** The draft as JSON that Python's reader takes. @param {Draft} draft @param {Shape} shape */
export function asText(draft, shape) {
  const ids = Object.keys(shape.sizes);
  const piles = Object.fromEntries(ids.map((pile) => [pile, cardsIn(draft, pile)]));
  piles.stock = [...piles.stock, ...Array(cardsLeft(draft)).fill(null)];
  const covered = Object.fromEntries(ids.map((pile) => [pile, draft.faceDown[pile] ?? 0]));
  covered.waste = Math.max(piles.waste.length - Math.min(draft.hand, shape.draw), 0);
  const passes_left = (shape.passes ?? 0) > 1 ? (draft.passes ?? shape.passes) : null;
  return JSON.stringify({ piles, covered, passes_left });
}

/** @param {SetupReply} reply @returns {Draft} */
export function fromReply({ rules, piles, covered, passes_left }) {
  const stock = piles.stock.slice(0, piles.stock.findLastIndex(Boolean) + 1);
  const { waste = 0, ...faceDown } = covered;
  const hand = piles.waste.length ? piles.waste.length - waste : 3;
  return { ...blank(rules), piles: { ...piles, stock }, faceDown, hand, passes: passes_left };
}
