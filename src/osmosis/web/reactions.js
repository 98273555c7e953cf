// How the page answers what happens in a game: words, sounds, the memory strip and the celebration.
/** @import {Session} from "./model/session.js" */
/** @import {Change} from "./model/types.js" */
import { byId } from "./dom.js";
import { announce, hush, note } from "./message-bar/bar.js";
import { settings, settingsChanged } from "./model/settings.js";
import { dealName, describeChange, describeTable } from "./model/words.js";
import { timeToLand } from "./table/table.js";

/** Play goes on without an ornament that fails to load. @template T @param {Promise<T>} loading */
const ifLoaded = (loading) => loading.catch(() => undefined);
const sound = () => (settings.sound ? ifLoaded(import("./table/sound.js")) : undefined);

/** @param {Session} session */
export function startReactions(session) {
  const catchUp = () => document.hidden || session.refresh().catch(() => {});
  session.opened.on((game) => {
    hush();
    announce(`${game.about.title}. ${dealName(game)}. ${describeTable(game.view)}`);
  });
  session.intended.on(hush);
  session.updated.on(async (change) => {
    if (change) announce(describeChange(change));
    if (settings.memory) (await ifLoaded(import("./table/memory.js")))?.drawMemory(session.game);
  });
  session.stored.on((change) => session.walk || react(change));
  session.refused.on(async ({ refusal }) => {
    note(refusal.reason);
    (await sound())?.soundRefusal();
  });
  session.delayed.on((why) => {
    if (byId("outage").textContent === why) return;
    byId("outage").textContent = why;
    if (!why) note(); // whatever else failed meanwhile is old news
  });
  settingsChanged.on(({ memory }) => memory && catchUp());
  document.addEventListener("visibilitychange", catchUp);
}

/** @param {Change} change */
async function react(change) {
  const { game, intent } = change;
  if (intent.type === "draw-on" && !game.view.plays.some((play) => play.source === "waste")) {
    if (!game.stuck) note("No card of the stock can be played now.");
  }
  (await sound())?.soundChange(change);
  const party = game.won && (await ifLoaded(import("./table/celebration.js")));
  if (party) setTimeout(party.celebrate, timeToLand());
}
