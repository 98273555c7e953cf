// Which game is on the table, and the ways to change it for another.
/** @import {Game} from "./model/types.js" */
import { remember } from "./model/address.js";
import { call } from "./model/api.js";
import { game, open, settled } from "./model/session.js";
import { choose, settings, wishes } from "./model/settings.js";
import { learn } from "./table/table.js";

/** The game that a practice game was opened from. */
let leftBehind = "";

/** Puts a game on the table. @param {Game} next */
export async function seat(next) {
  await Promise.all([learn(next.about.family), settled()]);
  const { rules, kind, about } = next;
  if (game?.kind !== "practice") leftBehind = kind === "practice" ? game?.id : "";
  remember(next);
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

/** Goes to a tab's game, under the rules last played in it. @param {HTMLElement} tab */
export const switchTo = ({ dataset: { game = "", rules } }) =>
  resume({ rules: settings.variants[game] ?? rules });

export const goBack = () =>
  game.kind === "practice" && leftBehind
    ? reopen(leftBehind)
    : resume(game.replaced ? { rules: game.rules } : {});
