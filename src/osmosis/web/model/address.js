// The game that a tab's address stands for. index.html runs this module ahead of the others, so
// that the game is on its way while they load.
/** @import {Game} from "./types.js" */
import { call, persist, Trouble } from "./api.js";
import { wishes } from "./settings.js";

/** The link that opens the same cards for anyone. @param {Game} game */
export const linkTo = ({ rules, deal, date }) =>
  `/?rules=${rules}&${date ? `date=${date}` : `deal=${deal}`}`;

/** Makes a reload come back to this game. @param {Game} game */
export function remember(game) {
  const { id, rules, kind } = game;
  // A tab follows its rule set's regular game, even if another tab has dealt a new one.
  const place = { regular: { rules }, practice: { id }, daily: {}, linked: {} }[kind];
  const address = kind === "daily" || kind === "linked" ? linkTo(game) : "/";
  history.replaceState({ ...place, sheet: history.state?.sheet }, "", address);
}

/** @returns {Promise<{game: Game, complaint?: string}>} */
async function arrive() {
  const query = new URLSearchParams(location.search);
  const { id, rules = query.get("rules") ?? undefined } = history.state ?? {};
  const [deal, date] = ["deal", "date"].map((name) => query.get(name) ?? undefined);
  const table = (which = {}) => call("POST", `/table${wishes()}`, which);
  const asked = () => (id ? call("GET", `/games/${id}${wishes()}`) : table({ rules, deal, date }));
  try {
    return { game: await persist(asked) };
  } catch (error) {
    if (!(error instanceof Trouble) || error.status === 429) throw error;
    const complaint = id ? "" : `That link could not be opened. ${error.message}`;
    return { game: await persist(() => table()), complaint };
  }
}

export const arrival = arrive();
