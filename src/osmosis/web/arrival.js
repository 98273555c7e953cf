// index.html runs this module ahead of the others, so that the game is on its way while they load.
/** @import {Game} from "./model/types.js" */
import { fetchGame, readAddress } from "./model/address.js";
import { Backend } from "./model/backend.js";
import { sendToServer } from "./model/server.js";
import { settings } from "./model/settings.js";
import { persist, Trouble } from "./model/trouble.js";

export const backend = new Backend(sendToServer, () => settings.memory);
export const address = readAddress();

/** @param {import("./model/address.js").Bookmark} bookmark */
async function patiently(bookmark) {
  const say = (text = "") => document.getElementById("outage")?.replaceChildren(text);
  const tell = (/** @type {Trouble} */ trouble) => say(`${trouble.message} Trying again…`);
  return persist(() => fetchGame(backend, bookmark), tell).finally(say);
}

/** @returns {Promise<{game: Game, complaint?: string}>} */
async function arrive() {
  try {
    return { game: await patiently(address.game) };
  } catch (error) {
    if (!(error instanceof Trouble && error.isRefusal) || error.status === 429) throw error;
    const complaint = `That link could not be opened. ${error.message}`;
    return { game: await patiently({}), complaint };
  }
}

export const arrival = arrive();
arrival.catch(() => {}); // main.js tells of it, once it has loaded
