// What a tab shows, as its address and its entries in the browser's history.
/** @import {Backend} from "../data/backend.js" */
/** @import {Challenge} from "./challenges.js" */
/** @import {Game} from "./types.js" */
import { randomHex } from "../base/random.js";
import { FOLDER, FRONT, HAS_SERVER, pageName, ROOT } from "../base/site.js";
import { challengeIn } from "./challenges.js";
import { byGameId, gameOf } from "./games.js";
import { hasStatus } from "./requests.js";
import { settings } from "./settings.js";
import { dateOf } from "./words.js";

/**
 * The way back to a game.
 * @typedef {object} Bookmark
 * @property {string} [rules]
 * @property {string} [deal]
 * @property {string} [date]
 * @property {string} [id]
 * @property {string} [exercise] The name of a lesson or a puzzle.
 * @property {boolean} [isPractice]
 * @property {Bookmark} [from] The game that a practice game was opened from.
 * @property {ReviewAddress} [fromReview] The review that this lesson was opened from.
 * @property {boolean} [isSecondTry] Whether the solver checks each move of this practice game.
 * @property {boolean} [isRematch] Whether this practice game is played against friends' results.
 */

/** @typedef {{id: string, as_decided: boolean, move?: number}} ReviewAddress */

export const HOME_GAME = "osmosis";
export const HOME_PAGE = "index";

/** A game's page is named by its id, except for the front page. */
export function pageOf(rules = HOME_GAME) {
  const game = gameOf(rules);
  return game === HOME_GAME ? HOME_PAGE : game;
}

/** The game that this page is named after, unless it is the front page. */
const gameInPath = () => pageName().replace(/(index)?(\.html)?$/, "") || undefined;

/** This page's game, under the rules that were last played there. @returns {Bookmark} */
export function gameOfPage() {
  const page = pageOf(gameInPath());
  const last = Object.values(settings.variants).find((id) => pageOf(id) === page);
  return { rules: last ?? gameInPath() ?? HOME_GAME };
}

/** The link that opens the same cards for anyone. @param {{rules?: string, deal?: string | null, date?: string | null}} game */
export const linkTo = ({ rules, deal, date }) =>
  `${FRONT}?rules=${rules}&${date ? `date=${date}` : `deal=${deal}`}`;

/** "puzzle-17" is at /?puzzle=17. @param {string} name */
export const linkToExercise = (name) => `${FRONT}?${name.replace("-", "=")}`;

/** Whether the server is one that no other device can reach at this address. */
export const isOwnMachine = () =>
  /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** @param {Pick<Game, "id" | "rules" | "kind" | "deal" | "date"> & Partial<Game>} game @returns {Bookmark} */
export function bookmarkOf({ id, rules, kind, deal, date, exercise }) {
  if (kind === "practice") return { id, rules, isPractice: true, exercise: exercise?.name };
  if (kind === "linked") return { id, rules, deal: deal ?? undefined };
  return { id, rules, date: date ?? undefined };
}

/**
 * The bookmarked game. If it was replaced, this gives the game that replaced it. For deleted
 * practice, it gives the game that the practice was opened from.
 * @param {Backend} backend @param {Bookmark} bookmark @returns {Promise<Game>}
 */
export async function fetchGame(backend, { id, rules, deal, date, exercise, isPractice, from }) {
  const today = dateOf(new Date());
  if (exercise && !id) {
    const game = exercise.match(/^mistake-([0-9a-f]{16})$/)?.[1];
    return backend.call("open_exercise", { name: exercise, day: date ?? today, game });
  }
  if (!id || !isPractice) return backend.call("resume", { rules, deal, date, game: id, today });
  try {
    return await backend.call("game", { id });
  } catch (error) {
    if (!hasStatus(error, 404)) throw error;
    return fetchGame(backend, from ?? {});
  }
}

/** @returns {{game: Bookmark, left: Record<string, Bookmark>, review?: ReviewAddress, challenge?: Challenge}} */
export function readAddress() {
  const query = new URLSearchParams(location.search.replaceAll("&amp;", "&"));
  // A link may have taken the end of a sentence along, such as a full stop or a bracket.
  const get = (/** @type {string} */ name) => query.get(name)?.replace(/[\p{P}\p{S}\s]+$/u, "");
  const [rules, deal, date, id] = ["rules", "deal", "date", "review"].map(get);
  const move = Number.parseInt(query.get("move") ?? "", 10);
  const kind = ["lesson", "puzzle", "mistake"].find((name) => query.has(name));
  const exercise = kind && `${kind}-${get(kind)?.toLowerCase()}`;
  const as_decided = query.has("decided");
  // The front page names no rules, so that it opens the game that was played last.
  const page = gameInPath();
  const isBare = page && !(rules || deal || date || exercise);
  return {
    game:
      history.state?.game ??
      (isBare ? gameOfPage() : { rules: rules ?? page, deal, date, exercise }),
    left: byGameId(history.state?.left ?? {}, (/** @type {Bookmark} */ left) => left.rules),
    review: id !== undefined ? { id, as_decided, move: move >= 0 ? move : undefined } : undefined,
    challenge: challengeIn(location.search),
  };
}

/** @typedef {Omit<ReturnType<typeof readAddress>, "challenge"> & {link?: string, hasSheet: boolean}} Showing */

/**
 * Each game and each review that the player goes to is an entry in the history, so that Back returns
 * to what was on the table before. An open sheet is one more, which goes when the sheet closes.
 */
export class Address {
  #showing;
  /** Names the present entry. A sheet's entry has the name of the one under it. */
  #entry = history.state?.entry ?? randomHex(4);
  /** What that entry stands for, once it is on the table. @type {string | undefined} */
  #place;
  #isLeavingSheet = false;
  /** How many entries are being opened. Meanwhile the table is older than the address. */
  #following = 0;

  /**
   * @param {() => Showing} showing
   * @param {{closeSheet: () => void, follow: () => Promise<unknown>}} onBack Also for Forward.
   */
  constructor(showing, { closeSheet, follow }) {
    this.#showing = showing;
    history.scrollRestoration = "manual"; // a reload opens on the table, and a sheet moves nothing
    addEventListener("popstate", async ({ state }) => {
      const [isOurs, entry] = [this.#isLeavingSheet, state?.entry ?? this.#entry];
      const isElsewhere = entry !== this.#entry;
      [this.#isLeavingSheet, this.#entry] = [false, entry];
      this.#following++;
      try {
        if (isElsewhere || !isOurs) closeSheet();
        if (isElsewhere) await follow();
      } finally {
        if (isElsewhere) this.#place = undefined;
        this.#following--;
        this.write();
      }
    });
  }

  write() {
    if (this.#isLeavingSheet || this.#following) return;
    const { game, left, review, link, hasSheet } = this.#showing();
    const place = placeOf(game, review);
    const isNew = place !== (this.#place ?? place);
    // If a sheet opens during a reload, Chromium can give its state to the page's first entry.
    const isFirst = Reflect.get(window, "navigation")?.currentEntry?.index === 0;
    const isOnSheet = !isFirst && Boolean(history.state?.isSheet);
    if (isOnSheet && !hasSheet && !isNew) {
      this.#isLeavingSheet = true;
      return history.back();
    }
    const entry = isNew ? randomHex(4) : this.#entry;
    // A link names no language, so that it opens in its reader's own. The address does.
    const url = (review ? reviewLink(review) : (link ?? addressOf(game))).replace(
      ROOT.href,
      ROOT + FOLDER,
    );
    const staysOnSheet = isOnSheet && !isNew;
    try {
      const state = { game, left, entry, isSheet: staysOnSheet };
      history[isNew && !isOnSheet ? "pushState" : "replaceState"](state, "", url);
      [this.#entry, this.#place] = [entry, place];
      if (hasSheet && !staysOnSheet) history.pushState({ ...state, isSheet: true }, "", url);
    } catch {
      // Safari limits how often this may be done, which dragging a review's timeline can pass.
    }
  }
}

/**
 * A key for an entry in the history. A new game has the same key as the one that it replaces.
 * @param {Bookmark} game @param {ReviewAddress} [review]
 */
function placeOf({ id, rules, deal, date, isPractice }, review) {
  return review ? `review ${review.id}` : isPractice ? `${id}` : `${rules} ${deal} ${date}`;
}

/** @param {Bookmark} game */
function addressOf(game) {
  if (game.exercise) return linkToExercise(game.exercise);
  if (game.deal || game.date) return linkTo(game);
  const page = pageOf(game.rules);
  return page === HOME_PAGE ? FRONT : `${ROOT}${page}${HAS_SERVER ? "" : ".html"}`;
}

/** @param {ReviewAddress} review */
const reviewLink = ({ id, as_decided, move }) =>
  `${FRONT}?review=${id}${as_decided ? "&decided" : ""}${move === undefined ? "" : `&move=${move}`}`;
