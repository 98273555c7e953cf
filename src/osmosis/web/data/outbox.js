// What waits for the server: changed games, deletions and feedback.
/** @import {Row} from "../model/replies.js" */
/** @import {Transaction} from "./database.js" */
import { randomHex } from "../base/random.js";

/**
 * A game's or a tombstone's entry has the game's id, and a new `change` at each write. A deletion
 * stands for all feedback so far. A refused entry holds the one that was set aside.
 * @typedef {"game" | "tombstone" | "deletion" | "feedback" | "refused"} Kind
 * @typedef {{id: string, kind: Kind, change?: string, reason?: string, entry?: Entry} & Record<string, unknown>} Entry
 */

const MOST_BYTES = 180_000;
const MOST_TOMBSTONES = 50_000;

/** @param {Transaction} tx @param {Kind} kind @param {number} [most] @returns {Promise<Entry[]>} */
export const waiting = (tx, kind, most) =>
  tx.objectStore("outbox").index("kind").getAll(kind, most);

/** @param {Row} row @returns {Entry} */
export function entryOf({ id, section, document: { stamps } }) {
  const change = randomHex(8);
  return section === "deleted"
    ? { id, kind: "tombstone", stamps, change }
    : { id, kind: "game", change };
}

/**
 * As many of the first games as fit in one request, and at least one.
 * @template T @param {T[]} games
 */
export function fitting(games, room = MOST_BYTES) {
  let bytes = 0;
  return games.slice(0, BUILD.shared.games_in_a_sync).filter((game, index) => {
    bytes += JSON.stringify(game).length;
    return !index || bytes < room;
  });
}

/**
 * The entries of the next request, each game's with its document. A deletion goes first and whole,
 * so that the server finishes it even if the page closes.
 * @param {Transaction} tx @param {boolean} withGames
 * @returns {Promise<{entries: Entry[], hasMore: boolean}>}
 */
export async function nextEntries(tx, withGames) {
  const tombstones = withGames ? await waiting(tx, "tombstone", MOST_TOMBSTONES) : [];
  const changed = withGames ? await waiting(tx, "game", BUILD.shared.games_in_a_sync + 1) : [];
  const rows = await Promise.all(changed.map(({ id }) => tx.objectStore("rows").get(id)));
  const games = fitting(changed.map((entry, n) => ({ ...entry, document: rows[n]?.document })));
  const messages = [...(await waiting(tx, "deletion", 1)), ...(await waiting(tx, "feedback", 1))];
  const hasMore = games.length < changed.length || tombstones.length === MOST_TOMBSTONES;
  return { entries: [...tombstones, ...games, ...messages], hasMore };
}

/** The fields of a sync that carry these. @param {Entry[]} entries */
export function packed(entries) {
  const of = (/** @type {Kind[]} */ ...kinds) => entries.filter(({ kind }) => kinds.includes(kind));
  return {
    deleted: Object.fromEntries(of("tombstone").map(({ id, stamps }) => [id, stamps])),
    documents: of("game").map(({ document }) => document),
    messages: of("deletion", "feedback"),
  };
}

/** Takes out an entry that was sent, or sets it aside, unless it has changed since. @param {Transaction} tx @param {Entry} sent @param {string} [reason] Why it was refused. */
export async function settle(tx, { id, change }, reason) {
  const outbox = tx.objectStore("outbox");
  const entry = await outbox.get(id);
  if (!entry || entry.kind === "refused" || entry.change !== change) return;
  await (reason ? outbox.put({ id, kind: "refused", reason, entry }) : outbox.delete(id));
}

/** Release 2.0 refused only games, and kept no entry. @param {Entry} refused @returns {Entry} */
const original = ({ id, entry }) => entry ?? { id, kind: "game", change: randomHex(8) };

/** @param {Transaction} tx */
export async function retryRefused(tx) {
  const refused = await waiting(tx, "refused");
  await Promise.all(refused.map((one) => tx.objectStore("outbox").put(original(one))));
}

/** Which kinds of entry the server has yet to take, and why it refused one. @param {Transaction} tx */
export async function unsent(tx) {
  const refused = await waiting(tx, "refused");
  const has = async (/** @type {Kind} */ kind) =>
    refused.some((one) => original(one).kind === kind) || (await waiting(tx, kind, 1)).length > 0;
  return {
    games: await has("game"),
    deletion: (await has("tombstone")) || (await has("deletion")),
    feedback: await has("feedback"),
    refusal: refused[0]?.reason,
  };
}
