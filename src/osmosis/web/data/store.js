// Reading and writing games within a transaction. osmosis/store/games.py does the same in SQL.
/** @import {Row} from "../model/replies.js" */
/** @import {Transaction} from "./database.js" */
import { entryOf } from "./outbox.js";

/** See `Reads` in play/operations/table.py. @typedef {{games: string, same_deal: number, groups: string[], most: number, newest: number, practice: number, summaries: boolean}} Reads */
/** An operation's reads, with its arguments filled in. @typedef {{reads: Reads, ids: string[], dealKeys: string[], groups: string[], before?: [number, string]}} Query */

const RECENT = 100;

/** The keys of a compound index whose first part is this. @param {string} first */
const startingWith = (first) => IDBKeyRange.bound([first], [first, []]);

/** @param {Transaction} tx @param {string} id @returns {Promise<Row | undefined>} */
export const rowOf = (tx, id) => tx.objectStore("rows").get(id);

/** The documents that a query names, by id. @param {Transaction} tx @param {Query} query */
export async function load(tx, { reads, ids, dealKeys, groups, before }) {
  const rows = tx.objectStore("rows");
  const found = (await Promise.all(ids.map((id) => rowOf(tx, id)))).flatMap((row) => row ?? []);
  const deals = new Set([...dealKeys, ...found.flatMap((row) => row.cards ?? [])]);
  const ofDeals = [...(reads.same_deal ? deals : [])].map((deal) =>
    rows.index("cards").getAll(startingWith(deal), reads.same_deal),
  );
  found.push(...(await Promise.all(ofDeals)).flat());
  for (const group of groups) found.push(...(await rows.index("group").getAll(group, reads.most)));
  for (let [section, wanted] of Object.entries({ games: reads.newest, practice: reads.practice })) {
    if (!wanted) continue;
    const range = IDBKeyRange.bound([section], [section, ...(before ?? [[]])], false, true);
    for await (const { value } of rows.index("section").iterate(range, "prev")) {
      found.push(value);
      if (!--wanted) break;
    }
  }
  return Object.fromEntries(found.map((row) => [row.id, row.document]));
}

/**
 * The id of a group's newest game, or of any of its games if none is among the recent ones.
 * @param {Transaction} tx @param {string} group
 */
export async function newestIn(tx, group) {
  const rows = tx.objectStore("rows");
  const any = await rows.index("group").getKey(group);
  let left = any ? RECENT : 0;
  for await (const { value } of rows.index("section").iterate(startingWith("games"), "prev")) {
    if (!left--) break;
    if (value.group === group) return String(value.id);
  }
  return any && String(any);
}

/** @param {Transaction} tx @param {string} [rules] */
export async function summaries(tx, rules) {
  const found = await tx.objectStore("summaries").index("rules").getAll(rules);
  return found.map(({ summary }) => summary);
}

/** Rows of a section, oldest first. @param {Transaction} tx @param {string} section @param {Row} [after] @returns {Promise<Row[]>} */
export function page(tx, section, after, most = 500) {
  const from = after ? [section, after.started, after.id] : [section];
  const range = IDBKeyRange.bound(from, [section, []], true);
  return tx.objectStore("rows").index("section").getAll(range, most);
}

/** Stores a row as it is. @param {Transaction} tx @param {Row} row */
export function put(tx, row) {
  const [{ id, rules, summary }, apart] = [row, tx.objectStore("summaries")];
  return Promise.all([
    tx.objectStore("rows").put(row),
    summary ? apart.put({ id, rules, summary }) : apart.delete(id),
  ]);
}

/** Stores a change made on this device. @param {Transaction} tx @param {Row} row */
export const save = (tx, row) =>
  Promise.all([put(tx, row), tx.objectStore("outbox").put(entryOf(row))]);

/** Forgets a game on this device alone. @param {Transaction} tx @param {string} id */
export const forget = (tx, id) =>
  Promise.all(["rows", "summaries", "outbox"].map((name) => tx.objectStore(name).delete(id)));

/**
 * Marks a game as deleted. A copy with a change that is not in its stamps survives.
 * @param {Row} row @returns {Row}
 */
export const tombstoneOf = ({ id, document: { stamps } }) => ({
  ...BUILD.tombstone,
  id,
  document: { ...BUILD.tombstone.document, id, stamps },
});

/** What `change` makes of each row of these sections. @template T @param {Transaction} tx @param {string[]} sections @param {(row: Row) => T} change */
export async function mapRows(tx, sections, change) {
  const made = [];
  for (const section of sections) {
    let rows = await page(tx, section);
    for (; rows.length; rows = await page(tx, section, rows.at(-1))) made.push(...rows.map(change));
  }
  return made;
}

/** The sections of all games, without the tombstones. */
export const gameSections = () => [...BUILD.transfer.sections, "scratch"];

/** Whether there is any game that an export would hold. @param {Transaction} tx */
export async function holdsGames(tx) {
  const firsts = BUILD.transfer.sections.map((section) => page(tx, section, undefined, 1));
  return (await Promise.all(firsts)).flat().length > 0;
}

/** The ids of the tombstones. @param {Row[]} rows */
export const deletedIn = (rows) =>
  rows.filter(({ section }) => section === "deleted").map(({ id }) => id);
