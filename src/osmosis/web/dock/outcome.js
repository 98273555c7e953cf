// What the dock says by itself: a win, a dead end, an offer to finish, the way back from a side trip.
/** @import {Game} from "../model/types.js" */
/** @import {Action, Panel} from "./dock.js" */
import { commands, run } from "../commands.js";
import { game, updated } from "../model/session.js";
import { settings } from "../model/settings.js";
import { counted, duration } from "../model/words.js";
import { setPanel } from "./dock.js";

export function startOutcome() {
  updated.on(() => {
    setPanel("outcome", outcome(game));
    setPanel("aside", aside(game));
  });
}

/** Someone who came by a link has no game to go back to. */
const wayBack = () => ({
  back: Object.keys(settings.variants).length ? "Back to my game" : "Play another deal",
});

/** @param {Game} game @returns {Panel | null} */
function aside({ kind, replaced }) {
  if (replaced) {
    return { text: "A new game has taken this one’s place.", actions: offer({ back: "Go to it" }) };
  }
  if (kind === "regular") return null;
  const actions = offer(wayBack());
  return {
    text: "",
    actions: kind === "practice" ? [...offer({ review: "Review" }), ...actions] : actions,
  };
}

/** @param {Game} game @returns {Panel | null} */
function outcome(game) {
  if (game.replaced) return null;
  /** @type {Record<string, string>} */
  const next = game.kind === "regular" ? { again: "New game" } : wayBack();
  if (game.won) {
    const time = settings.timer && game.kind !== "practice" ? ` and ${duration(game.seconds)}` : "";
    return {
      title: "You won!",
      text: `All 52 cards home in ${counted(game.played, "move")}${time}.`,
      actions: offer({ ...next, review: "Review", share: "Share" }, true),
    };
  }
  if (game.stuck) {
    const why = game.about.solvable ? "The review shows whether it could have been won." : "";
    return {
      title: "No moves left.",
      text: `${game.home} of 52 cards got home. ${why}`,
      actions: offer({ review: "Review", restart: "Restart", ...next }, true),
    };
  }
  if (!game.can_finish) return null;
  return {
    text: "Nothing is left to decide.",
    actions: offer({ finish: "Finish the game" }, true),
  };
}

/** @param {Record<string, string>} labels By command. @returns {Action[]} */
function offer(labels, leads = false) {
  return Object.entries(labels)
    .filter(([name]) => commands[name].when?.(game) ?? true)
    .map(([name, label], index) => ({ label, run: () => run(name), primary: leads && !index }));
}
