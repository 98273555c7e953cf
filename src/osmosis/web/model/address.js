// The game that a tab's address stands for. index.html runs this module ahead of the others, so
// that the game is on its way while they load.
/** @import {Game} from "./types.js" */
import { call, persist, Trouble } from "./api.js";
import { wishes } from "./settings.js";

/** Makes a reload come back to this game. @param {Game} game */
export function remember({ id, rules, deal, kind }) {
  // A tab follows its rule set's regular game, even if another tab has dealt a new one.
  const place = kind === "regular" ? { rules } : { id };
  history.replaceState(place, "", kind === "linked" ? `/?rules=${rules}&deal=${deal}` : "/");
}

/** @returns {Promise<{game: Game, complaint?: string}>} */
async function arrive() {
  const query = new URLSearchParams(location.search);
  const { id, rules = query.get("rules") ?? undefined } = history.state ?? {};
  const deal = query.get("deal") ?? undefined;
  const table = (which = {}) => call("POST", `/table${wishes()}`, which);
  const asked = () =>
    id && !deal ? call("GET", `/games/${id}${wishes()}`) : table({ rules, deal });
  try {
    return { game: await persist(asked) };
  } catch (error) {
    if (!(error instanceof Trouble) || error.status === 429) throw error;
    const complaint = id ? "" : `That link could not be opened. ${error.message}`;
    return { game: await persist(() => table()), complaint };
  }
}

export const arrival = arrive();
