// Lets a test read and fill a browser's store, through the page's own modules.
import { Database } from "../../src/osmosis/web/data/database.js";
import { save } from "../../src/osmosis/web/data/store.js";

async function using(mode, work) {
  const database = new Database("osmosis");
  return database[mode](work).finally(() => database.closeUntil(new Promise(() => {})));
}

export const rows = () => using("read", (tx) => tx.objectStore("rows").getAll());
export const outbox = () => using("read", (tx) => tx.objectStore("outbox").getAll());
export const saveAll = (changed) =>
  using("write", (tx) =>
    Promise.all([tx.objectStore("meta").delete("shown"), ...changed.map((row) => save(tx, row))]),
  );
