import assert from "node:assert/strict";
import { test } from "node:test";
import { openDB } from "idb";
import { Database } from "../../src/osmosis/web/data/database.js";
import { Sync } from "../../src/osmosis/web/data/sync.js";
import { takeInVersion1 } from "../../src/osmosis/web/data/version-1.js";
import { all, row } from "./data.js";

const rowsOf = async (documents) => documents.map((document) => row(document.id, { document }));

/** A database as release 1.1 left it, opened by this one. */
async function leftWith(t, games, state) {
  const old = await openDB(t.name, 1, {
    upgrade(database) {
      database.createObjectStore("other");
      database.createObjectStore("games", { keyPath: "kept.id" });
    },
  });
  for (const [id, labels] of Object.entries(games))
    await old.put("games", { kept: { id }, ...labels });
  await old.put("other", { since: "", deletedAt: 0, feedback: [], shown: [], ...state }, "state");
  old.close();
  return new Database(t.name);
}

/** Syncs with a server that has these rows, and gives all that it was sent. */
async function synced(database, rows, deletedAt = 0) {
  const sent = { documents: [], messages: [], deleted: {} };
  async function ask(_, { body: { player, since, documents, messages, deleted } }) {
    sent.messages.push(...messages);
    if (player) sent.documents.push(...documents);
    if (player) Object.assign(sent.deleted, deleted);
    const news = { rows: since ? [] : rows, since: 1, more: false, refused: {}, devices: 2 };
    const delivered = messages.map(({ id }) => id);
    return {
      player: "p",
      roster: { player: "p" },
      start_over: !player,
      delivered,
      deleted_at: deletedAt,
      ...news,
    };
  }
  await new Sync(database, { ask }, "").run();
  return sent;
}

const ids = (list) => list.map(({ id }) => id).sort();

test("games and unsent feedback outlast the upgrade, even one that is cut short", async (t) => {
  const games = { sent: {}, unsent: { toSend: "changed" }, refused: { refusal: "Why" } };
  const feedback = [{ message: "Hello", contact: "me", game: "unsent" }];
  const database = await leftWith(t, games, { feedback });
  await assert.rejects(takeInVersion1(database, () => Promise.reject(new Error("No Python"))));
  await Promise.all([takeInVersion1(database, rowsOf), takeInVersion1(database, rowsOf)]);
  assert.deepEqual(ids(await all(database, "rows")), ["refused", "sent", "unsent"]);
  const { documents, messages } = await synced(database, []);
  assert.ok(ids(documents).includes("unsent"));
  assert.deepEqual(
    messages.map(({ message, contact, document }) => [message, contact, document.id]),
    [["Hello", "me", "unsent"]],
  );
  assert.deepEqual([await all(database, "games"), await all(database, "outbox")], [[], []]);
});

test("an unsent deletion removes the server's earlier games, and no later one", async (t) => {
  const database = await leftWith(t, {}, { hasDeleted: true, deletedAt: 100 });
  await takeInVersion1(database, rowsOf);
  const [earlier, later] = [100, 101].map((at) => row(`${at}`, { document: { touched_at: at } }));
  const { deleted, messages } = await synced(database, [earlier, later]);
  assert.deepEqual(deleted, { 100: { a: 1 } });
  assert.deepEqual(
    messages.map(({ kind }) => kind),
    ["deletion"],
  );
  const sections = (await all(database, "rows")).map(({ section }) => section);
  assert.deepEqual(sections, ["deleted", "games"]);
});

test("a deletion made elsewhere removes what the server had, and spares unsent games", async (t) => {
  const database = await leftWith(t, { sent: {}, unsent: { toSend: "changed" } });
  await takeInVersion1(database, rowsOf);
  assert.deepEqual(ids((await synced(database, [], 100)).documents), ["unsent"]);
  assert.deepEqual(ids(await all(database, "rows")), ["unsent"]);
});
