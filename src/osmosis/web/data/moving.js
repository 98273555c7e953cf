// A browser keeps games for each address apart, so they must be fetched when a site moves.
// Under a new path of the same host, the page reads the old storage itself. Behind a redirect,
// the old page still opens from its cache, and hands the games to a tab at the new address.
/** @import {Database, Transaction} from "./database.js" */
import { openDB } from "idb";
import { readLocal, writeLocal } from "../base/local.js";
import { FRONT, STORAGE_NAME } from "../base/site.js";
import { isCached, SCRIPT } from "./offline.js";
import { holdsGames } from "./store.js";
import { exportGames } from "./transfer.js";

/**
 * What a player has at another address. `onTaken` is called once all of it is stored here.
 * @typedef {{place: string, games: () => Promise<Blob>, settings: unknown, onTaken: () => void}} Belongings
 */

/** What the new tab tells the old one. Pages of different releases exchange these. */
const [READY, TAKEN] = ["osmosis-ready-1", "osmosis-taken-1"];

/** It asks for a script, since some hosts redirect the address of every page. */
export async function hasMoved() {
  if (!isCached()) return false;
  const asking = fetch(SCRIPT, { method: "HEAD", redirect: "manual", cache: "no-store" });
  return (await asking.catch(() => undefined))?.type === "opaqueredirect";
}

/** From now on this address leads to the redirect, and its storage is out of reach. */
export async function followRedirect() {
  await (await navigator.serviceWorker.getRegistration())?.unregister();
  location.reload();
}

/** Must be called in a press, as it opens a tab. @param {Database} database @returns {boolean} Whether the browser allowed that. */
export function handOver(database) {
  const tab = open(`${FRONT}?moved`);
  /** The origin that the redirect led to. Any page that the tab goes on to gets nothing. @type {string} */
  let home;
  /** @type {Blob | undefined} */
  let games;
  addEventListener("message", async ({ source, origin, data }) => {
    if (!tab || source !== tab) return;
    home ??= origin;
    if (data === READY) {
      games = await exportGames(database);
      tab.postMessage({ games, settings: readLocal("settings") }, home);
    } else if (data === TAKEN && origin === home) {
      // A move that was made here in the meantime is still to be taken.
      if ((await games?.text()) !== (await (await exportGames(database)).text())) return;
      writeLocal("taken", true);
      await followRedirect();
    }
  });
  return Boolean(tab);
}

/** Never resolves unless the old page has opened this tab. @returns {Promise<Belongings>} */
export function handedOver() {
  return new Promise((resolve) => {
    addEventListener("message", ({ source, origin, data }) => {
      if (source !== opener || !(data?.games instanceof Blob)) return;
      const onTaken = () => opener?.postMessage(TAKEN, origin);
      const place = origin.replace(/^\w+:\/\//, "");
      resolve({ place, games: async () => data.games, settings: data.settings, onTaken });
    });
    opener?.postMessage(READY, "*");
  });
}

/** The games under this host's other paths that no copy of the site has taken yet. @returns {Promise<Belongings[]>} */
export async function underOtherPaths() {
  const names = Object.keys(localStorage)
    .flatMap((key) => /^osmosis(?:\/.*\/)?(?=\.settings$)/.exec(key) ?? [])
    .filter((name) => name !== STORAGE_NAME && !readLocal("taken", name));
  const hasGames = await Promise.all(
    names.map((name) => read(name, holdsGames).catch(() => false)),
  );
  return names
    .filter((_, index) => hasGames[index])
    .map((name) => ({
      place: decodeURI(name.replace("osmosis", location.host)),
      games: () => exportGames({ read: (work) => read(name, work) }),
      settings: readLocal("settings", name),
      onTaken: () => writeLocal("taken", true, name),
    }));
}

/** Another copy may be in use, so its database is neither made nor upgraded. @template T @param {string} name @param {(tx: Transaction) => Promise<T>} work */
async function read(name, work) {
  const database = await openDB(name, undefined, {
    upgrade(_database, _from, _to, tx) {
      tx.done.catch(() => {});
      tx.abort();
    },
  });
  try {
    return await work(/** @type {any} */ (database.transaction([...database.objectStoreNames])));
  } finally {
    database.close();
  }
}
