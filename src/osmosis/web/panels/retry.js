// A second try at a lost game, in which the solver checks each move.
/** @import {App, Change} from "../model/types.js" */
/** @import {Action} from "../shell/message-bar.js" */
import { isSeek } from "../model/intents.js";
import { setPanel } from "../shell/message-bar.js";
import { takeBack } from "./advice.js";
import { checker } from "./checking.js";

/** @param {App} app @param {AbortSignal} until */
export function checkMoves(app, until) {
  const { session, backend } = app;
  const back = takeBack(app);
  let hasPlayed = false;

  /** @param {string} title @param {string} text @param {Action[]} actions */
  function say(title, text, ...actions) {
    actions.push({ label: "Done", run: () => app.run("back") });
    if (!until.aborted) setPanel("exercise", { title, text, actions });
  }

  function sayAlive() {
    if (hasPlayed) say("That keeps it alive.", "The game can still be won.");
    else say("Your turn.", "Find a move that keeps the game winnable.");
  }

  const check = checker(
    session,
    {
      question: (game) => backend.call("solution", game),
      answered({ verdict }) {
        if (verdict === "winnable") sayAlive();
        else if (verdict === "unknown")
          say("Hard to say.", "There are too many ways to check them all.", back);
        else say("That loses.", "The game cannot be won from here.", { ...back, primary: true });
      },
      failed({ message }) {
        const again = { label: "Check again", run: () => follow() };
        say("That move could not be checked.", message, again);
      },
    },
    until,
  );

  /** @param {Change} [change] */
  function follow(change) {
    check.cancel();
    if (change) hasPlayed = !isSeek(change.intent);
    if (session.game.won) return setPanel("exercise", null);
    if (change?.intent.bySolver) return sayAlive();
    say("Checking…", "");
    check.soon();
  }

  session.stored.on(follow, until);
  until.addEventListener("abort", () => setPanel("exercise", null));
  follow();
}
