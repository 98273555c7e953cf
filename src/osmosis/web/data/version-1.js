// Takes in what release 1.1 stored, which is version 1 of the database.
/** @import {Row} from "../model/replies.js" */
/** @import {Database, Transaction} from "./database.js" */
import { writeLocal } from "../base/local.js";
import { randomHex } from "../base/random.js";
import { forget, put, rowOf, save, tombstoneOf } from "./store.js";

const BATCH = 500;

/**
 * Each batch moves in one transaction, so an upgrade that is cut short goes on at the next visit.
 * @param {Database} database @param {(documents: object[]) => Promise<Row[]>} rowsOf
 */
export async function takeInVersion1(database, rowsOf) {
  if (!(await database.read(async (tx) => tx.objectStoreNames.contains("games")))) return;
  for (;;) {
    const old = await database.read((tx) => tx.objectStore("games").getAll(null, BATCH));
    if (!old.length) return database.write(takeInTheRest);
    const rows = await rowsOf(old.map(({ kept }) => kept));
    await database.write(async (tx) => {
      for (const row of rows) {
        const stored = await tx.objectStore("games").get(row.id); // Another tab may have moved it.
        if (stored) await (stored.toSend || stored.refusal ? save : put)(tx, row);
        await tx.objectStore("games").delete(row.id);
      }
    });
  }
}

/** Unsent feedback, moves that nobody had answered, and deletions. @param {Transaction} tx */
async function takeInTheRest(tx) {
  const [other, outbox] = [tx.objectStore("other"), tx.objectStore("outbox")];
  for await (const { key, value } of other.iterate()) {
    if (key !== "state") writeLocal(String(key).replace("waiting ", "unsaved."), value);
  }
  const state = await other.get("state");
  await other.clear();
  if (!state) return;
  for (const { message, contact, game } of state.feedback) {
    const document = game && (await rowOf(tx, game))?.document;
    await outbox.put({ id: randomHex(16), kind: "feedback", message, contact, document });
  }
  if (state.hasDeleted) await outbox.put({ id: randomHex(16), kind: "deletion" });
  await tx.objectStore("meta").put({ at: state.deletedAt, isUnsent: state.hasDeleted }, "deletion");
}

/**
 * Version 1 gave a deletion as a time, and the first sync settles it. One made elsewhere removes
 * the games that the server had confirmed: those that it still has will come back.
 * @param {Transaction} tx @param {number} deletedAt As the server has it.
 */
export async function takeInOldDeletion(tx, deletedAt) {
  const own = await tx.objectStore("meta").get("deletion");
  if (!own || deletedAt <= own.at) return;
  const unsent = new Set(await tx.objectStore("outbox").getAllKeys());
  const confirmed = (await tx.objectStore("rows").getAllKeys()).filter((id) => !unsent.has(id));
  await Promise.all(confirmed.map((id) => forget(tx, String(id))));
}

/** Whether a deletion of version 1 has yet to be settled. @param {Transaction} tx */
export const hasOldDeletion = async (tx) => Boolean(await tx.objectStore("meta").get("deletion"));

/** A deletion that version 1 never sent is applied to the server's earlier games as they arrive. @param {Transaction} tx @param {Row[]} rows @param {boolean} isLast */
export async function sendOldDeletion(tx, rows, isLast) {
  const own = await tx.objectStore("meta").get("deletion");
  for (const row of own?.isUnsent ? rows : []) {
    const isEarlier = Number(row.document.touched_at) <= own.at;
    if (isEarlier && !(await rowOf(tx, row.id))) await save(tx, tombstoneOf(row));
  }
  if (own && isLast) await tx.objectStore("meta").delete("deletion");
}
