// Sends the device's changes to the server, which merges them, and takes in what is new there.
/** @import {Send} from "../model/backend.js" */
/** @import {Synced} from "../model/replies.js" */
/** @import {Kept, Row, Shelf, Storage} from "./storage.js" */

import { Signal } from "../base/signal.js";
import { deliver } from "../model/feedback.js";
import { hasStatus, RequestError } from "../model/requests.js";

const MOST_GAMES = 50;
const MOST_BYTES = 200_000;

/**
 * Takes the server's copy of a game, unless this one holds changes that the server's has not heard
 * of, as it does after a backup is restored. Then this one is sent, to be merged.
 * @param {Shelf} shelf @param {Kept} kept @returns {Promise<boolean>} Whether it was taken.
 */
export async function adopt(shelf, kept) {
  const own = await shelf.get(kept.id);
  const isUnheard = (/** @type {[string, number]} */ [copy, at]) => !(kept.stamps[copy] >= at);
  if (own?.toSend === "changed" || own?.refusal) return false;
  if (own && Object.entries(own.kept.stamps).some(isUnheard)) {
    shelf.put(own.kept, { toSend: "unconfirmed" });
    return false;
  }
  shelf.put(kept, kept.saved_at ? {} : { toSend: "unconfirmed" });
  return true;
}

export class Sync {
  /** Games have come or gone. @type {Signal<{branches: number, wasDeleted: boolean}>} */
  received = new Signal();
  /** How many devices share these games. */
  devices = 1;
  #storage;
  #send;
  #isFirst = true;
  /** @type {string | undefined} */
  #player;
  /** What this page has changed and the server has not taken yet. @type {Map<string, Kept>} */
  latest = new Map();

  /** @param {Storage} storage @param {Send} send */
  constructor(storage, send) {
    this.#storage = storage;
    this.#send = send;
  }

  /** Until both sides are in step. One tab does this at a time. */
  run() {
    return navigator.locks.request("osmosis syncs", async () => {
      while (await this.#round());
      await this.#sendFeedback();
    });
  }

  /** A page that is closing has no time to read the disk, nor to hear an answer. */
  sendLatest() {
    const body = {
      player: this.#player,
      since: `${Date.now()}-`,
      games: [...this.latest.values()],
    };
    if (!body.player || !body.games.length) return;
    this.#send({ method: "POST", path: "sync", query: {}, body, isLast: true }).catch(() => {});
  }

  /** @returns {Promise<boolean>} Whether there is more to do. */
  async #round() {
    const [{ player, since, deletedAt }, waiting] = await this.#storage.read(async (shelf) => {
      return /** @type {const} */ ([shelf.state, await shelf.all("toSend", undefined, MOST_GAMES)]);
    });
    const sent = fitting(waiting);
    this.#player = player;
    const games = sent.map(({ kept }) => kept);
    const body = { player, since, deleted_at: deletedAt, is_first: this.#isFirst, games };
    /** @type {Synced} */
    const news = await this.#send({ method: "POST", path: "sync", query: {}, body });
    if (player && player !== news.player) {
      this.latest.clear(); // or a deleted game among them could reach the new player
      await this.#storage.write((shelf) => becomePlayer(shelf, news));
      return true;
    }
    const { branches, hasNews, isLacking } = await this.#storage.write(async (shelf) => {
      const taken = await takeIn(shelf, news, sent, deletedAt);
      return { ...taken, isLacking: news.tally !== null && (await tidy(shelf, news.tally)) };
    });
    [this.#player, this.devices] = [news.player, news.devices];
    for (const { id, version } of games) {
      if (this.latest.get(id)?.version === version) this.latest.delete(id);
    }
    this.#isFirst &&= news.more;
    const wasDeleted = news.deleted_at > deletedAt;
    if (hasNews) this.received.emit({ branches: since ? branches : 0, wasDeleted });
    return news.more || isLacking || sent.length < waiting.length || sent.length === MOST_GAMES;
  }

  async #sendFeedback() {
    const post = (/** @type {object} */ body) =>
      this.#send({ method: "POST", path: "feedback", query: {}, body });
    for (const note of await this.#storage.read(({ state }) => state.feedback)) {
      try {
        await deliver(note, post);
      } catch (error) {
        if (hasStatus(error, 429)) return;
        if (!(error instanceof RequestError && error.isRefusal)) throw error;
      }
      await this.#storage.write(({ state }) => state.feedback.shift());
    }
  }
}

/** As many as one request can carry. @param {Row[]} rows */
function fitting(rows) {
  let bytes = 0;
  return rows.filter(({ kept }, index) => {
    bytes += JSON.stringify(kept).length;
    return !index || bytes < MOST_BYTES;
  });
}

/** @param {Shelf} shelf @param {Synced} news @param {Row[]} sent @param {number} sentMark */
async function takeIn(shelf, news, sent, sentMark) {
  const { state } = shelf;
  const arrived = /** @type {Kept[]} */ (news.games);
  Object.assign(state, { player: news.player, since: news.since });
  // A deletion made here meanwhile goes with the next round.
  if (state.deletedAt !== sentMark) return { branches: 0, hasNews: false };

  let [branches, hasNews] = [0, news.deleted_at > sentMark];
  if (hasNews) await shelf.deleteUpTo(news.deleted_at);
  Object.assign(state, { deletedAt: news.deleted_at, hasDeleted: false });

  for (const { kept, revision } of sent) {
    if ((await shelf.get(kept.id))?.revision !== revision) continue; // it has changed again
    const refusal = news.refused[kept.id];
    if (refusal) shelf.put(kept, { refusal });
    else if (arrived.some(({ id }) => id === kept.id)) shelf.put(kept);
    else shelf.remove(kept.id); // it was deleted elsewhere
  }
  for (const kept of arrived) {
    const own = (await shelf.get(kept.id))?.kept;
    if (!(await adopt(shelf, kept))) continue;
    branches += Number(!own && Boolean(kept.branch));
    hasNews ||= own?.version !== kept.version || own?.place !== kept.place;
  }
  return { branches, hasNews };
}

/**
 * Once a visit: clear away what has expired, and see whether the server has lost any game.
 * @param {Shelf} shelf @param {string} serversTally
 */
async function tidy(shelf, serversTally) {
  await shelf.removeUpTo("expiry", Date.now());
  let tally = 0n;
  for await (const { key } of shelf.keys("tally")) tally += BigInt(Number(key));
  if (tally <= BigInt(serversTally)) return false;
  for (const { kept } of await shelf.all("tally")) shelf.put(kept, { toSend: "unconfirmed" });
  return true;
}

/**
 * The cookie has changed: by joining, leaving or being cleared. The games that were played here,
 * and not deleted since, go to the new player.
 * @param {Shelf} shelf @param {Synced} news
 */
async function becomePlayer(shelf, news) {
  await shelf.deleteUpTo(news.deleted_at);
  for (const { kept, toSend } of await shelf.all()) {
    if (kept.moves || toSend) shelf.put({ ...kept, added_at: undefined }, { toSend: "changed" });
    else shelf.remove(kept.id);
  }
  Object.assign(shelf.state, { player: news.player, since: "", deletedAt: 0, hasDeleted: false });
}
