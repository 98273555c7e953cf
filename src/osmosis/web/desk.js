// Which game is on the table, and the address that brings it back after a reload.
/** @import {Game} from "./model/types.js" */
import { call, persist, Trouble } from "./model/api.js";
import { game, open, settled, wishes } from "./model/session.js";
import { choose, settings } from "./model/settings.js";
import { learn } from "./table/table.js";

/** The game that a practice game was opened from. */
let leftBehind = "";

/** Puts a game on the table. @param {Game} next */
export async function seat(next) {
  await Promise.all([learn(next.about.family), settled()]);
  const { id, rules, deal, kind, about } = next;
  if (game?.kind !== "practice") leftBehind = kind === "practice" ? game?.id : "";
  // A tab follows its rule set's regular game, even if another tab has dealt a new one.
  const place = kind === "regular" ? { rules } : { id };
  history.replaceState(place, "", kind === "linked" ? `/?rules=${rules}&deal=${deal}` : "/");
  open(next);
  if (kind === "regular") choose({ variants: { ...settings.variants, [about.game]: rules } });
}

/** Asks the server for a game, and puts it on the table. @param {string} path @param {object} body */
export async function fetchAndSeat(path, body = {}) {
  await settled();
  await seat(await call("POST", path + wishes(), body));
}

/** Takes up a game, or deals it. No other game ends. @param {{rules?: string, deal?: string, date?: string}} which */
export const resume = (which) => fetchAndSeat("/table", which);

/** @param {string} id */
export const reopen = async (id) => seat(await call("GET", `/games/${id}${wishes()}`));

/** Deals in place of the rule set's game in progress. @param {{rules: string, deal?: string, level?: string}} which */
export const dealNew = (which) => fetchAndSeat("/games", which);

/** @param {string} name Such as "Peek". */
export const switchTo = (name) => resume({ rules: settings.variants[name] ?? name.toLowerCase() });

export const goBack = () =>
  game.kind === "practice" && leftBehind ? reopen(leftBehind) : resume({});

/** Opens what the address asks for. @returns {Promise<string>} Why it could not be, if so. */
export async function arrive() {
  const query = new URLSearchParams(location.search);
  const { id, rules = query.get("rules") ?? undefined } = history.state ?? {};
  const deal = query.get("deal") ?? undefined;
  const wanted = { rules: deal ? (rules ?? "osmosis") : rules, deal };
  try {
    await persist(() => (id && !deal ? reopen(id) : resume(wanted)));
    return "";
  } catch (error) {
    if (!(error instanceof Trouble) || error.status === 429) throw error;
    await persist(() => resume({}));
    return id ? "" : `That link could not be opened. ${error.message}`;
  }
}
