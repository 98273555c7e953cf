// With no server, a first visitor's game was dealt when the site was written. See site/folder.py.
/** @import {Message, Effects} from "./runner.js" */
import { randomHex } from "../base/random.js";
import { FOLDER, fetchText } from "../base/site.js";
import { HOME_GAME } from "../model/address.js";
import { isCached } from "./offline.js";

/** @param {Message} message @returns {Promise<Effects | undefined>} Nothing, if it asks for something else. */
export async function firstDeal({ operation, arguments: given, documents }) {
  const { rules = HOME_GAME, deal, date } = /** @type {Record<string, string>} */ (given);
  const hasPage = document.querySelector(`[data-rules="${CSS.escape(rules)}"]`);
  if (operation !== "resume" || deal || date || documents.length || !hasPage || isCached()) return;
  const number = Math.floor(Math.random() * BUILD.shared.ready_deals);
  const text = await fetchText(`${FOLDER}first-deals/${rules}-${number}.json`);
  // Other visitors get the same file, and each game needs an id of its own.
  if (text) return JSON.parse(text.replaceAll(JSON.parse(text).reply.id, randomHex(16)));
}
