// Release 2.0 filed practice games as scratch, which no export holds.
/** @import {Row} from "../model/replies.js" */
/** @import {Database} from "./database.js" */
import { RequestError } from "../model/requests.js";
import { mapRows, rowOf, save } from "./store.js";

const BATCH = 100;

/**
 * Has Python file them anew, once. They are sent again, as the server may have let them expire.
 * @param {Database} database @param {(documents: object[]) => Promise<Row[]>} rowsOf
 */
export async function refileScratch(database, rowsOf) {
  const documents = await database.read(async (tx) =>
    (await tx.objectStore("meta").get("refiled"))
      ? undefined
      : mapRows(tx, ["scratch"], ({ document }) => document),
  );
  if (!documents) return;
  try {
    while (documents.length) {
      const rows = await rowsOf(documents.splice(0, BATCH));
      await database.write(async (tx) => {
        for (const row of rows.filter(({ section }) => section !== "scratch")) {
          // Another tab may have played or deleted it meanwhile, which has filed it too.
          if ((await rowOf(tx, row.id))?.section === "scratch") await save(tx, row);
        }
      });
    }
    await database.write((tx) => tx.objectStore("meta").put(true, "refiled"));
  } catch (error) {
    if (!(error instanceof RequestError)) throw error; // It waits for the next visit.
  }
}
