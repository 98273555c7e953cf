// What a tab shows, as its address and its entries in the browser's history.
/** @import {Backend} from "../data/backend.js" */
/** @import {Game} from "./types.js" */
import { HAS_SERVER, ROOT } from "../base/site.js";
import { hasStatus } from "./requests.js";
import { settings } from "./settings.js";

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
 * @property {number} [retry] For a second try, the move that it began at.
 */

/** @typedef {{id: string, as_decided: boolean, move?: number}} ReviewAddress */

export const HOME_GAME = "osmosis";
export const HOME_PAGE = "index";

/** A game's page is named after its plainest rules, with which the ids of the others begin. */
export function pageOf(rules = HOME_GAME) {
  const [plainest] = rules.split("-");
  return plainest === HOME_GAME ? HOME_PAGE : plainest;
}

/** The game that this page is named after, unless it is the front page. */
const gameInPath = () =>
  location.pathname.slice(ROOT.pathname.length).replace(/(index)?(\.html)?$/, "") || undefined;

/** This page's game, under the rules that were last played there. @returns {Bookmark} */
export function gameOfPage() {
  const page = pageOf(gameInPath());
  const last = Object.values(settings.variants).find((id) => pageOf(id) === page);
  return { rules: last ?? gameInPath() ?? HOME_GAME };
}

/** The link that opens the same cards for anyone. @param {{rules?: string, deal?: string | null, date?: string | null}} game */
export const linkTo = ({ rules, deal, date }) =>
  `${ROOT}?rules=${rules}&${date ? `date=${date}` : `deal=${deal}`}`;

/** "puzzle-17" is at /?puzzle=17. @param {string} name */
export const linkToExercise = (name) => `${ROOT}?${name.replace("-", "=")}`;

/** @typedef {{moves: number, seconds: number, helped: boolean}} Challenge A win for a friend to beat. */

/** The end of a link that carries one. @param {Challenge} challenge */
export const challengeQuery = ({ moves, seconds, helped }) =>
  `&beat=${moves}-${seconds}${helped ? "-1" : ""}`;

/** Only numbers are read, so a link cannot put words on the page. @param {string} query @returns {Challenge | undefined} */
export function challengeIn(query) {
  const found = /[?&]beat=([1-9]\d{1,4})-(\d{1,7})(-1)?(?![\w-])/.exec(query);
  return found ? { moves: +found[1], seconds: +found[2], helped: Boolean(found[3]) } : undefined;
}

/** Whether the server is one that no other device can reach at this address. */
export const isOwnMachine = () =>
  /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** The code of an invitation from another device. @param {string} url */
export const invitationIn = (url) => /#join=([\w-]*)/.exec(url)?.[1];

/** @param {Pick<Game, "id" | "rules" | "kind" | "deal" | "date"> & Partial<Game>} game @returns {Bookmark} */
export function bookmarkOf({ id, rules, kind, deal, date, exercise }) {
  if (kind === "practice") return { id, rules, isPractice: true, exercise: exercise?.name };
  if (kind === "linked") return { id, rules, deal: deal ?? undefined };
  return { id, rules, date: date ?? undefined };
}

/** A game that is gone or replaced gives way to the one in its place. @param {Backend} backend @param {Bookmark} bookmark @returns {Promise<Game>} */
export async function fetchGame(backend, { id, rules, deal, date, exercise, isPractice, from }) {
  if (exercise && !id) return backend.call("open_exercise", { name: exercise });
  if (!id || !isPractice) return backend.call("resume", { rules, deal, date, game: id });
  try {
    return await backend.call("game", { id });
  } catch (error) {
    if (!hasStatus(error, 404)) throw error;
    return fetchGame(backend, from ?? {});
  }
}

/** @returns {{game: Bookmark, left: Record<string, Bookmark>, review?: ReviewAddress}} */
export function readAddress() {
  const query = new URLSearchParams(location.search);
  const [rules, deal, date, id] = ["rules", "deal", "date", "review"].map(
    (name) => query.get(name) ?? undefined,
  );
  const move = Number.parseInt(query.get("move") ?? "", 10);
  const kind = ["lesson", "puzzle", "mistake"].find((name) => query.has(name));
  // A link may have taken the full stop of a sentence along.
  const exercise = kind && `${kind}-${query.get(kind)?.replace(/\W+$/, "").toLowerCase()}`;
  const as_decided = query.has("decided");
  // The front page names no rules, so that it opens the game that was played last.
  const page = gameInPath();
  const isBare = page && !(rules || deal || date || exercise);
  return {
    game:
      history.state?.game ??
      (isBare ? gameOfPage() : { rules: rules ?? page, deal, date, exercise }),
    left: history.state?.left ?? {},
    review: id ? { id, as_decided, move: move >= 0 ? move : undefined } : undefined,
  };
}

/**
 * Practice, a review and a sheet each add an entry to the history, so that Back leaves them.
 * @typedef {ReturnType<typeof readAddress> & {hasSheet: boolean}} Showing
 */
export class Address {
  #showing;
  #isGoingBack = false;

  /** @param {() => Showing} showing @param {() => void} onBack Also called on Forward. */
  constructor(showing, onBack) {
    this.#showing = showing;
    history.scrollRestoration = "manual"; // a reload opens on the table, and a sheet moves nothing
    addEventListener("popstate", () => {
      const isOurs = this.#isGoingBack;
      this.#isGoingBack = false;
      if (isOurs) this.write();
      else onBack();
    });
  }

  write() {
    if (this.#isGoingBack) return;
    const { game, left, review, hasSheet } = this.#showing();
    const games = game.from ? [game.from, game] : [game];
    const urls = games.map(addressOf);
    if (review) urls.push(reviewLink(review));
    if (hasSheet) urls.push(urls[urls.length - 1]);
    // If a sheet opens during a reload, Chromium can give its state to the page's first entry.
    const isFirst = Reflect.get(window, "navigation")?.currentEntry?.index === 0;
    const depth = isFirst ? 0 : (history.state?.depth ?? 0);
    if (depth >= urls.length) {
      this.#isGoingBack = true;
      return history.go(urls.length - 1 - depth);
    }
    try {
      for (let at = depth; at < urls.length; at++) {
        const state = { game: games[at] ?? game, left, depth: at };
        history[at > depth ? "pushState" : "replaceState"](state, "", urls[at]);
      }
    } catch {
      // Safari limits how often this may be done, which dragging a review's timeline can pass.
    }
  }
}

/** @param {Bookmark} game */
function addressOf(game) {
  if (game.exercise) return linkToExercise(game.exercise);
  if (game.deal || game.date) return linkTo(game);
  const page = pageOf(game.rules);
  return page === HOME_PAGE ? String(ROOT) : `${ROOT}${page}${HAS_SERVER ? "" : ".html"}`;
}

/** @param {ReviewAddress} review */
const reviewLink = ({ id, as_decided, move }) =>
  `${ROOT}?review=${id}${as_decided ? "&decided" : ""}${move === undefined ? "" : `&move=${move}`}`;
