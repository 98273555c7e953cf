import assert from "node:assert/strict";
import { test } from "node:test";
import { forceCloseDatabase } from "fake-indexeddb";
import { unwrap } from "idb";
import { Backend } from "../../src/osmosis/web/data/backend.js";
import { Database } from "../../src/osmosis/web/data/database.js";
import { deleteAll, load, page, save, summaries } from "../../src/osmosis/web/data/store.js";
import { Sync } from "../../src/osmosis/web/data/sync.js";
import { exportGames } from "../../src/osmosis/web/data/transfer.js";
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

test("a query finds a deal, a group or a page of the newest", async (t) => {
  const database = await holding(t);
  async function found(reads, query) {
    const whole = { reads: { ...BUILD.operations.rules.reads, ...reads }, ...query };
    const loaded = database.read((tx) => load(tx, { ids: [], cards: [], groups: [], ...whole }));
    return Object.keys(await loaded)
      .sort()
      .join("");
  }
  assert.equal(await found({}, { ids: ["d", "z"] }), "ade");
  assert.equal(await found({ same_deal: 0 }, { ids: ["d"] }), "d");
  assert.equal(await found({ same_deal: 2 }, { cards: ["peek 1"] }), "ae");
  assert.equal(await found({ most: 1 }, { groups: ["regular", "practice"] }), "bd");
  assert.equal(await found({ newest: 2 }), "bc");
  assert.equal(await found({ newest: 2 }, { before: [2, "c"] }), "ab");
  assert.deepEqual(await database.read((tx) => summaries(tx, "osmosis")), [["b"], ["c"]]);
  assert.deepEqual(await database.read((tx) => page(tx, "games", ROWS[1])), [ROWS[2]]);
});

test("the export holds every game that is kept for good, however many pages they fill", async (t) => {
  const many = Array.from({ length: 501 }, (_, n) => row(`game ${n}`, { started: n }));
  const file = JSON.parse(await (await exportGames(await holding(t, [...ROWS, ...many]))).text());
  assert.deepEqual([file.games.length, file.branches, file.solved], [504, [ROWS[4].document], []]);
});

test("deleting leaves tombstones to send, and no figures or unsent feedback", async (t) => {
  const database = await holding(t);
  await database.write((tx) => tx.objectStore("outbox").put({ id: "f", kind: "feedback" }));
  await database.write(deleteAll);
  assert.deepEqual(
    (await all(database, "rows")).map(({ document }) => document),
    ROWS.map(({ id }) => ({ id, deleted: true, stamps: { a: 1 } })),
  );
  assert.deepEqual(await all(database, "summaries"), []);
  const kinds = (await all(database, "outbox")).map(({ kind }) => kind);
  assert.deepEqual(kinds.sort(), ["deletion", ...ROWS.map(() => "game")]);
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

test("an operation is run again if another tab changed its game meanwhile", async (t) => {
  const database = await holding(t, [row("a", { document: { moves: "" } })]);
  const adding = (move, meanwhile) =>
    new Backend(database, {
      async run({ documents: [{ moves }] }) {
        if (!moves) await meanwhile?.();
        return { reply: null, changed: [row("a", { document: { moves: moves + move } })] };
      },
    }).call("moves", { id: "a" });
  await adding("1", () => adding("2"));
  assert.equal((await all(database, "rows"))[0].document.moves, "21");
});

test("a closing page sends the game that changed last, however many changed before", async (t) => {
  const bodies = [];
  const server = {
    async ask(_, { body }) {
      bodies.push(body);
      return { player: "p", since: 0, rows: [], delivered: [], refused: {} };
    },
  };
  const sync = new Sync(await holding(t, []), server, "A browser");
  await sync.run();
  await sync.run(); // It now knows its player.
  const others = Array.from({ length: 60 }, (_, n) => row(`game ${n}`));
  sync.noteSaved([row("a"), ...others, row("a")]);
  sync.sendWhileClosing();
  const [first, second] = bodies.at(-1).documents;
  assert.deepEqual([first.id, second.id], ["a", "game 59"]);
});
