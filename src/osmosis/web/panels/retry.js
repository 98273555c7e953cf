// A second try at a lost game, in which the solver checks each move.
/** @import {App, Change} from "../model/types.js" */
/** @import {Action} from "../shell/message-bar.js" */
import { isSeek } from "../model/intents.js";
import { RequestError } from "../model/requests.js";
import { setPanel } from "../shell/message-bar.js";
import { takeBack } from "./advice.js";

/** Quick taps on the stock are checked once, at their end. */
const PAUSE = 200;

/** @param {App} app @param {AbortSignal} until */
export function checkMoves(app, until) {
  const { session, backend } = app;
  const back = takeBack(app);
  let [timer, hasPlayed] = [0, false];

  /** @param {string} title @param {string} text @param {Action[]} actions */
  function say(title, text, ...actions) {
    actions.push({ label: "Done", run: () => app.run("back") });
    if (!until.aborted) setPanel("exercise", { title, text, actions });
  }

  function sayAlive() {
    if (hasPlayed) say("That keeps it alive.", "The game can still be won.");
    else say("Your turn.", "Find a move that keeps the game winnable.");
  }

  async function check() {
    try {
      const solution = await session.ask((game) => backend.call("solution", game));
      if (session.game.won) return;
      if (solution?.verdict === "unwinnable") {
        say("That loses.", "The game cannot be won from here.", { ...back, primary: true });
      } else if (solution?.verdict === "unknown")
        say("Hard to say.", "There are too many ways to check them all.", back);
      else if (solution) sayAlive();
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      say("That move could not be checked.", error.message, {
        label: "Check again",
        run: () => follow(),
      });
    }
  }

  /** @param {Change} [change] */
  function follow(change) {
    clearTimeout(timer);
    if (change) hasPlayed = !isSeek(change.intent);
    if (session.game.won) return setPanel("exercise", null);
    if (change?.intent.bySolver) return sayAlive();
    say("Checking…", "");
    timer = setTimeout(check, PAUSE);
  }

  session.stored.on(follow, until);
  // An answer is dropped when more input follows, and that input may come to nothing.
  session.refused.on(() => follow(), until);
  until.addEventListener("abort", () => {
    clearTimeout(timer);
    setPanel("exercise", null);
  });
  follow();
}
