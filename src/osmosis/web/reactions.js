// How the page answers what happens in a game: words, sounds, the memory strip and the celebration.
/** @import {Change} from "./model/types.js" */
import { announce, hush, note } from "./dock/dock.js";
import { byId } from "./dom.js";
import { outage } from "./model/api.js";
import { game, intended, opened, refresh, refused, stored, updated } from "./model/session.js";
import { settings, settingsChanged } from "./model/settings.js";
import { dealName, describeChange, describeTable, sentence } from "./model/words.js";
import { timeToLand } from "./table/table.js";
import { guarded } from "./trouble.js";

const sound = () => import("./table/sound.js");

export function startReactions() {
  opened.on(() => {
    hush();
    announce(`${game.about.title}. ${dealName(game)}. ${describeTable(game.view)}`);
  });
  intended.on(hush);
  updated.on(async (change) => {
    if (change) announce(describeChange(change));
    if (settings.memory) (await import("./table/memory.js")).drawMemory(game);
  });
  stored.on((change) => guarded(() => react(change)));
  refused.on(async ({ refusal }) => {
    note(refusal.reason);
    if (settings.sound) (await sound()).soundRefusal();
  });
  outage.on((cause) => {
    if (!cause) note();
    byId("outage").textContent = cause && `${sentence(cause)} Trying again; your moves are kept.`;
  });
  settingsChanged.on(({ memory }) => memory && guarded(refresh));
  document.addEventListener("visibilitychange", () => {
    if (game && !document.hidden) guarded(refresh, () => {});
  });
}

/** @param {Change} change */
async function react(change) {
  const { game, intent } = change;
  if (intent.type === "draw-on" && !game.view.plays.some((play) => play.source === "waste")) {
    if (!game.stuck) note("No card of the stock can be played now.");
  }
  if (settings.sound) (await sound()).soundChange(change);
  if (game.won) setTimeout((await import("./table/celebration.js")).celebrate, timeToLand());
}
