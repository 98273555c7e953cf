// The export file, written and read a batch of games at a time.
/** @import {Imported, Row} from "../model/replies.js" */
/** @import {Backend} from "./backend.js" */
/** @import {Database} from "./database.js" */

import { tr } from "../base/language.js";
import { RequestError } from "../model/requests.js";
import { page } from "./store.js";

/** @param {Pick<Database, "read">} database */
export async function exportGames(database) {
  const { format, version, sections } = BUILD.transfer;
  /** A browser can keep blobs on the disk, as it cannot keep strings. @type {BlobPart[]} */
  const parts = [`{"format":"${format}","version":${version}`];
  for (const section of sections) {
    parts.push(`,"${section}":[`);
    /** @type {Row | undefined} */
    let last;
    do {
      const rows = await database.read((tx) => page(tx, section, last));
      const lines = rows.map(({ document }) => `\n${JSON.stringify(document)}`);
      parts.push(new Blob([last && lines.length ? "," : "", lines.join(",")]));
      last = rows.at(-1);
    } while (last);
    parts.push("\n]");
  }
  return new Blob([...parts, "}\n"], { type: "application/json" });
}

/**
 * Every game is checked before any is taken. Importing a file again changes nothing.
 * @param {Backend} backend @param {string} text @param {(share: number) => void} onProgress
 */
export async function importGames(backend, text, onProgress) {
  const { outline, entries } = parse(text);
  await backend.call("check_export", { outline });
  const count = entries.length;
  /** @type {Blob[]} */
  const checked = [];
  while (entries.length) {
    const first = count - entries.length + 1;
    const documents = await backend.call("check_games", { entries: takeBatch(entries), first });
    checked.push(new Blob([JSON.stringify(documents)]));
    onProgress(first / count / 2);
  }
  /** @type {Imported} */
  const total = { added: 0, known: 0, branches: 0, solved: 0, practice: 0 };
  for (const [index, blob] of checked.entries()) {
    const part = await backend.call("import_games", { documents: JSON.parse(await blob.text()) });
    for (const name of /** @type {(keyof Imported)[]} */ (Object.keys(total)))
      total[name] += part[name];
    onProgress(0.5 + index / checked.length / 2);
  }
  return total;
}

/** So many games, or fewer if they are large. One that is too large never reaches Python. @param {unknown[]} entries */
function takeBatch(entries) {
  const { batch, game_bytes } = BUILD.transfer;
  let [count, bytes] = [0, 0];
  while (count < Math.min(batch, entries.length) && bytes < game_bytes) {
    const { length } = JSON.stringify(entries[count++]);
    if (length > game_bytes) {
      throw new RequestError(
        422,
        tr("Nothing was imported: the file holds a game of over 1 MB, and no real one is so large"),
      );
    }
    bytes += length;
  }
  return entries.splice(0, count);
}

/** The file's games, and its top level without them. @param {string} text */
function parse(text) {
  let outline;
  try {
    outline = { ...JSON.parse(text) };
  } catch {
    const isOurs = text.includes(BUILD.transfer.format);
    const why = isOurs
      ? tr("This export is damaged or cut short")
      : tr("This file is not an Osmosis export");
    throw new RequestError(422, why);
  }
  const lists = BUILD.transfer.sections.map((name) => outline[name]).filter(Array.isArray);
  return { entries: lists.flatMap((list) => list.splice(0)), outline };
}
