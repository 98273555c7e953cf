// A second try at a lost game, in which the solver checks each move.
/** @import {App} from "../model/types.js" */
/** @import {Action} from "../shell/message-bar.js" */
import { RequestError } from "../model/requests.js";
import { setPanel } from "../shell/message-bar.js";
import { beginActivity, endActivity } from "./activity.js";

/** @param {App} app @param {number} lastAlive The most moves after which it is known to be winnable. */
export function checkMoves(app, lastAlive) {
  const { session, backend } = app;
  const until = beginActivity(session);
  const takeBack = {
    label: "Take it back",
    run: () => session.act({ type: "seek", to: lastAlive }),
  };
  let timer = 0;

  /** @param {string} title @param {string} text @param {Action[]} actions */
  function say(title, text, ...actions) {
    if (session.game.can_finish) {
      actions.unshift({ label: "Finish the game", run: () => app.run("finish"), primary: true });
    }
    actions.push({ label: "Done", run: () => app.run("back") });
    if (!until.aborted) setPanel("activity", { title, text, actions });
  }

  async function check() {
    try {
      const solution = await session.ask((game) => backend.call("solution", game));
      if (solution?.verdict === "unwinnable") {
        say("That loses.", "No play wins from here.", { ...takeBack, primary: true });
      } else if (solution?.verdict === "unknown") {
        say("Hard to say.", "The search ran out.", takeBack);
      } else if (solution) {
        lastAlive = session.game.played;
        say("That keeps it alive.", "The game can still be won: play on.");
      }
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      say(
        "That move is unchecked.",
        error.message,
        { label: "Check again", run: follow },
        takeBack,
      );
    }
  }

  function follow() {
    clearTimeout(timer);
    if (session.game.won) return endActivity();
    if (session.game.played <= lastAlive) {
      lastAlive = session.game.played;
      return say("Your turn.", "Find a move that keeps the game winnable.");
    }
    say("Checking…", "");
    timer = setTimeout(check, 200);
  }

  session.stored.on(follow, until);
  // An answer is dropped when more input follows, and that input may come to nothing.
  session.refused.on(follow, until);
  until.addEventListener("abort", () => clearTimeout(timer));
  follow();
}
