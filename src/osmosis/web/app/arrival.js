// The game that the page opens with.
/** @import {Device} from "../data/device.js" */
/** @import {Bookmark} from "../model/address.js" */
/** @import {Game} from "../model/types.js" */
import { byId, setText } from "../base/dom.js";
import { sentences, tr } from "../base/language.js";
import { FRONT, fetchText, HAS_SERVER } from "../base/site.js";
import { install, isCached } from "../data/offline.js";
import { fetchGame, gameOfPage, HOME_PAGE, pageOf } from "../model/address.js";
import { gameOf } from "../model/games.js";
import { persist, RequestError } from "../model/requests.js";
import { showProgress } from "./loading.js";

/** @param {Device} device @param {Bookmark} bookmark @returns {Promise<{game: Game, refusal?: RequestError}>} */
export async function firstGame(device, bookmark) {
  if (HAS_SERVER) reloadWhenOutdated(device);
  else device.offline.changed.on(() => device.offline.state === "failed" && reloadIfReplaced());
  if (!HAS_SERVER && !isCached()) showProgress(device.runner.python);
  if (!HAS_SERVER || isCached()) device.offline.prepareIfSafe();
  try {
    const shown = await device.backend.lastShown();
    const game = shown && isAt(bookmark, shown) ? shown : await patiently(device, bookmark);
    const isAsked = Object.values(bookmark).some(Boolean) || pageOf(game.rules) === HOME_PAGE;
    return { game: isAsked ? game : await patiently(device, gameOfPage()) };
  } catch (error) {
    if (!(error instanceof RequestError && error.isRefusal) || error.status === 429) throw error;
    return { game: await nearest(device, bookmark), refusal: error };
  }
}

/**
 * The game to open when a link is bad: the player's own under the link's rules, or else under those
 * of this page.
 * @param {Device} device @param {Bookmark} bookmark
 */
function nearest(device, { rules = "" }) {
  return patiently(device, { rules })
    .catch(() => patiently(device, { rules: gameOf(rules) }))
    .catch(() => patiently(device, gameOfPage()));
}

/** @param {Bookmark} bookmark @param {Game} game */
function isAt({ id, rules, deal, date, exercise }, game) {
  if (game.replaced) return false;
  if (id || deal || date || exercise) return id === game.id;
  return game.kind === "regular" && game.rules === (rules ?? game.rules);
}

/** @param {Device} device @param {Bookmark} bookmark */
function patiently({ backend }, bookmark) {
  const say = (text = "") => setText(byId("outage"), text);
  const tell = (/** @type {RequestError} */ error) =>
    say(sentences(error.message, tr("Trying again…")));
  return persist(() => fetchGame(backend, bookmark), tell).finally(say);
}

/**
 * An upgraded server runs no operations for an old page. So the page reloads, unless it has its own
 * Python.
 * @param {Device} device
 */
function reloadWhenOutdated({ server, runner, offline }) {
  const reloading = new AbortController();
  async function check() {
    const isComing = runner.python.state === "up" || runner.python.state === "starting";
    if (!server.isOtherRelease || isComing) return;
    reloading.abort();
    if (isCached()) await install().catch(() => {});
    location.reload();
  }
  for (const { changed } of [server, offline]) changed.on(check, reloading.signal);
}

/** A host may replace the whole folder before this page has its Python. */
async function reloadIfReplaced() {
  const [script] = /static\/main-\w+/.exec(await fetchText(FRONT, { cache: "reload" })) ?? [];
  if (script && !import.meta.url.includes(script) && !isCached()) location.reload();
}
