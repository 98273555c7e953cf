import assert from "node:assert/strict";
import { test } from "node:test";
import { forceCloseDatabase } from "fake-indexeddb";
import { unwrap } from "idb";
import { Backend } from "../../src/osmosis/web/data/backend.js";
import { Database } from "../../src/osmosis/web/data/database.js";
import { deleteAll } from "../../src/osmosis/web/data/deletion.js";
import { unsent } from "../../src/osmosis/web/data/outbox.js";
import { load, page, save, summaries } from "../../src/osmosis/web/data/store.js";
import { Sync } from "../../src/osmosis/web/data/sync.js";
import { exportGames } from "../../src/osmosis/web/data/transfer.js";
import { RequestError } from "../../src/osmosis/web/model/requests.js";
import { all, row } from "./data.js";

const ROWS = [
  row("a", { started: 1, summary: ["a"], cards: "peek 1", rules: "peek" }),
  row("b", { started: 2, summary: ["b"], group: "regular" }),
  row("c", { started: 2, summary: ["c"] }),
  row("d", { section: "scratch", cards: "peek 1", group: "practice" }),
  row("e", { section: "branches", cards: "peek 1", group: "practice" }),
];

async function holding(t, rows = ROWS) {
  const database = new Database(t.name);
  await database.write((tx) => Promise.all(rows.map((one) => save(tx, one))));
  return database;
}

/** A server that takes whatever `hear` does not throw at. */
const serverThat = (hear) => ({
  async ask(_, { body }) {
    hear(body);
    const delivered = body.messages?.map(({ id }) => id);
    return { player: "p", roster: { player: "p" }, since: 0, rows: [], delivered, refused: {} };
  },
});

const manyRows = (length) => Array.from({ length }, (_, n) => row(`game ${n}`, { started: n }));

test("a query finds a deal, a group or a page of the newest", async (t) => {
  const database = await holding(t);
  async function found(reads, query) {
    const whole = { reads: { ...BUILD.operations.rules.reads, ...reads }, ...query };
    const loaded = database.read((tx) => load(tx, { ids: [], dealKeys: [], groups: [], ...whole }));
    return Object.keys(await loaded)
      .sort()
      .join("");
  }
  assert.equal(await found({}, { ids: ["d", "z"] }), "ade");
  assert.equal(await found({ same_deal: 0 }, { ids: ["d"] }), "d");
  assert.equal(await found({ same_deal: 2 }, { dealKeys: ["peek 1"] }), "ae");
  assert.equal(await found({ most: 1 }, { groups: ["regular", "practice"] }), "bd");
  assert.equal(await found({ newest: 2 }), "bc");
  assert.equal(await found({ newest: 2 }, { before: [2, "c"] }), "ab");
  assert.deepEqual(await database.read((tx) => summaries(tx, "osmosis")), [["b"], ["c"]]);
  assert.deepEqual(await database.read((tx) => page(tx, "games", ROWS[1])), [ROWS[2]]);
});

test("the export holds every game that is kept for good, however many pages they fill", async (t) => {
  const many = manyRows(501);
  const file = JSON.parse(await (await exportGames(await holding(t, [...ROWS, ...many]))).text());
  assert.deepEqual([file.games.length, file.branches, file.solved], [504, [ROWS[4].document], []]);
});

test("deleting leaves tombstones to send, and no figures or unsent feedback", async (t) => {
  const database = await holding(t);
  await database.write((tx) => tx.objectStore("outbox").put({ id: "f", kind: "feedback" }));
  await deleteAll(database);
  assert.deepEqual(
    (await all(database, "rows")).map(({ document }) => document),
    ROWS.map(({ id }) => ({ id, deleted: true, stamps: { a: 1 } })),
  );
  assert.deepEqual(await all(database, "summaries"), []);
  const kinds = (await all(database, "outbox")).map(({ kind }) => kind);
  assert.deepEqual(kinds.sort(), ["deletion", ...ROWS.map(() => "tombstone")]);
});

test("a deletion goes in the first request, whole", async (t) => {
  const [database, bodies] = [await holding(t, manyRows(300)), []];
  await deleteAll(database);
  await new Sync(
    database,
    serverThat((body) => bodies.push(body)),
    "",
  ).run();
  assert.equal(Object.keys(bodies[0].deleted).length, 300);
  assert.deepEqual(await all(database, "outbox"), []);
});

for (const status of [413, 422, 500]) {
  test(`an entry that brings a ${status} is set aside until the next visit, and holds up no other`, async (t) => {
    const [database, taken] = [await holding(t, manyRows(60)), new Set()];
    await database.write((tx) => tx.objectStore("outbox").put({ id: "f", kind: "feedback" }));
    const visit = (bad) => {
      function hear({ documents, messages }) {
        const ids = [...documents, ...messages].map(({ id }) => id);
        if (ids.some((id) => bad.includes(id))) throw new RequestError(status, "No");
        for (const id of ids) taken.add(id);
      }
      return new Sync(database, serverThat(hear), "").run();
    };
    await visit(["f", "game 17"]);
    assert.equal(taken.size, 59);
    assert.deepEqual(await database.read(unsent), {
      games: true,
      deletion: false,
      feedback: true,
      refusal: "No.",
    });
    await visit([]);
    assert.deepEqual([taken.size, await all(database, "outbox")], [61, []]);
  });
}

test("no entry is blamed for a server that refuses everything", async (t) => {
  const database = await holding(t);
  const server = { ask: () => Promise.reject(new RequestError(500, "No")) };
  await assert.rejects(new Sync(database, server, "").run(), { status: 500 });
  assert.equal((await database.read(unsent)).refusal, undefined);
});

test("practice that release 2.0 filed as scratch is exported and sent again", async (t) => {
  const database = await holding(t, [
    row("played", { section: "scratch" }),
    row("dealt", { section: "scratch" }),
  ]);
  await database.write((tx) =>
    Promise.all(["meta", "outbox"].map((name) => tx.objectStore(name).clear())),
  );
  const filed = ({ id }) => row(id, { section: id === "played" ? "practice" : "scratch" });
  await new Backend(database, {
    run: async (call) => ({ changed: call.arguments.documents.map(filed), wanted: [] }),
  }).ready();
  const { practice } = JSON.parse(await (await exportGames(database)).text());
  const ids = [practice, await all(database, "outbox")].map((list) => list.map(({ id }) => id));
  assert.deepEqual(ids, [["played"], ["played"]]);
});

test("a write that fails stores nothing", async (t) => {
  const database = await holding(t, []);
  const failing = database.write(async (tx) => {
    await save(tx, ROWS[0]);
    throw new DOMException("", "QuotaExceededError");
  });
  await assert.rejects(failing, { status: 507, message: /storage is full/ });
  assert.deepEqual(await all(database, "rows"), []);
});

test("a connection that the browser has closed is opened again", async (t) => {
  const database = await holding(t, []);
  forceCloseDatabase(await database.read(async (tx) => unwrap(tx.db)));
  await Promise.all(ROWS.map((one) => database.write((tx) => save(tx, one))));
  assert.deepEqual(await all(database, "rows"), ROWS);
});

test("an operation is run again with the games of the deals that it asks about", async (t) => {
  const database = await holding(t, [row("a"), row("b"), row("c")]);
  const given = [];
  const run = async ({ documents }) => {
    given.push(documents.map(({ id }) => id));
    return { reply: null, changed: [row("new")], wanted: ["osmosis a", "osmosis c"] };
  };
  await new Backend(database, { run }).call("new_game", {});
  assert.deepEqual(given, [[], ["a", "c"]]);
});

test("an operation is run again if another tab changed its game meanwhile", async (t) => {
  const database = await holding(t, [row("a", { document: { moves: "" } })]);
  const adding = (move, meanwhile) =>
    new Backend(database, {
      async run({ documents: [{ moves }] }) {
        if (!moves) await meanwhile?.();
        return {
          reply: null,
          changed: [row("a", { document: { moves: moves + move } })],
          wanted: [],
        };
      },
    }).call("moves", { id: "a" });
  await adding("1", () => adding("2"));
  assert.equal((await all(database, "rows"))[0].document.moves, "21");
});

test("a closing page sends the game that changed last, however many changed before", async (t) => {
  const bodies = [];
  const sync = new Sync(
    await holding(t, []),
    serverThat((body) => bodies.push(body)),
    "A browser",
  );
  await sync.run();
  await sync.run(); // It now knows its player.
  const others = Array.from({ length: 60 }, (_, n) => row(`game ${n}`));
  sync.noteSaved([row("a"), ...others, row("a")]);
  sync.sendWhileClosing();
  const [first, second] = bodies.at(-1).documents;
  assert.deepEqual([first.id, second.id], ["a", "game 59"]);
});
