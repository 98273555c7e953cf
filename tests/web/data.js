// What the page's data layer needs of a browser and of the build. Import this before web/data.
import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";

const read = (path) => JSON.parse(readFileSync(new URL(`../../${path}`, import.meta.url), "utf8"));

globalThis.navigator ??= {}; // Node 20 has none.
globalThis.BUILD = {
  ...read("build/page/table.json"),
  release: read("src/osmosis/built/build.json").release,
  python: { interpreter: { bytes: 1 }, modules: { bytes: 1 } },
};

/** A row as Python gives it, with only what the page reads. */
export const row = (id, keys = {}) => ({
  id,
  document: { id, stamps: { a: 1 }, touched_at: 1, ...keys.document },
  section: "games",
  started: 0,
  ...{ rules: "osmosis", cards: `osmosis ${id}`, group: null, summary: null },
  ...Object.fromEntries(Object.entries(keys).filter(([name]) => name !== "document")),
});

/** All that an object store holds. */
export const all = (database, name) => database.read((tx) => tx.objectStore(name).getAll());
