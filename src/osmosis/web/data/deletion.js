// Deleting every game that this device has seen, and all feedback.
/** @import {Database, Transaction} from "./database.js" */
/** @import {Entry} from "./outbox.js" */
import { randomHex } from "../base/random.js";
import { hasStatus } from "../model/requests.js";
import { entryOf } from "./outbox.js";
import { gameSections, mapRows, tombstoneOf } from "./store.js";

/**
 * Afterwards the outbox holds the deletion, or the server has it.
 * @param {Database} database @param {(entries: Entry[]) => Promise<unknown>} tellServer
 */
export async function deleteAll(database, tellServer) {
  /** @type {Entry} */
  const deletion = { id: randomHex(16), kind: "deletion" };
  try {
    await database.write(async (tx) => {
      const tombstones = await tombstonesOfAll(tx);
      await clear(tx);
      const [rows, outbox] = [tx.objectStore("rows"), tx.objectStore("outbox")];
      await Promise.all(tombstones.flatMap((row) => [rows.put(row), outbox.put(entryOf(row))]));
      await outbox.put(deletion);
    });
  } catch (error) {
    if (!hasStatus(error, 507)) throw error;
    // The storage is too full to record the deletion, so tell the server first and then empty it.
    await tellServer([...(await database.read(tombstonesOfAll)).map(entryOf), deletion]);
    await database.write((tx) => Promise.all([clear(tx), tx.objectStore("rows").clear()]));
  }
}

/**
 * A tombstone for every game, and the earlier tombstones that are still unsent.
 * @param {Transaction} tx
 */
async function tombstonesOfAll(tx) {
  const unsent = new Set(await tx.objectStore("outbox").getAllKeys());
  const earlier = (await mapRows(tx, ["deleted"], tombstoneOf)).filter(({ id }) => unsent.has(id));
  return [...earlier, ...(await mapRows(tx, gameSections(), tombstoneOf))];
}

/** Clears everything about the games except their rows. @param {Transaction} tx */
const clear = (tx) =>
  Promise.all([
    tx.objectStore("summaries").clear(),
    tx.objectStore("outbox").clear(),
    tx.objectStore("meta").delete("shown"),
  ]);
