// A second try at a lost game, in which the solver checks each move.
/** @import {App, Change} from "../model/types.js" */
/** @import {Action} from "../shell/message-bar.js" */

import { tr, trc } from "../base/language.js";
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
    actions.push({ label: trc("button", "Done"), run: () => app.run("back") });
    if (!until.aborted) setPanel("exercise", { title, text, actions });
  }

  function sayAlive() {
    if (hasPlayed) say(tr("That keeps it alive."), tr("The game can still be won."));
    else say(tr("Your turn."), tr("Find a move that keeps the game winnable."));
  }

  const check = checker(
    session,
    {
      question: (game) => backend.call("solution", game),
      answered({ verdict }) {
        if (verdict === "winnable") sayAlive();
        else if (verdict === "unknown")
          say(tr("Hard to say."), tr("There are too many ways to check them all."), back);
        else
          say(tr("That loses."), tr("The game cannot be won from here."), {
            ...back,
            primary: true,
          });
      },
      failed({ message }) {
        const again = { label: tr("Check again"), run: () => follow() };
        say(tr("That move could not be checked."), message, again);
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
    say(tr("Checking…"), "");
    check.soon();
  }

  session.stored.on(follow, until);
  until.addEventListener("abort", () => setPanel("exercise", null));
  follow();
}
