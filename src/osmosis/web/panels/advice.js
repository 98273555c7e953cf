// The coach's hint, and the solver's verdict and winning line.
/** @import {Action} from "../shell/message-bar.js" */
/** @import {Solution} from "../model/replies.js" */
/** @import {Session} from "../model/session.js" */
/** @import {App} from "../model/types.js" */

import { sentences, tr, trc } from "../base/language.js";
import { intentFor } from "../model/intents.js";
import { clearMessage, focusBar, setPanel, showMessage } from "../shell/message-bar.js";
import { isSheetOpen } from "../shell/sheet.js";
import { guarded } from "../shell/tasks.js";
import { highlightCards, pointOut } from "../table/highlights.js";
import { paced } from "../table/motion.js";
import { beginActivity, endActivity } from "./activity.js";
import { describeRating, isRatingAtStake, newRatingMove } from "./rating.js";
import { withReason } from "./why.js";

/** @param {App} app */
export async function hint(app) {
  const { session, backend } = app;
  if (session.walk) return showMessage(tr("A review has no hints. Try the game again to get them"));
  if (session.game.exercise) {
    const check = await session.ask((game) => backend.call("check", game));
    if (!check) return;
    if (check.lost_after !== null)
      return showMessage(tr("No move wins from here. Take the losing one back"));
    if (await isRatingAtStake()) return askBeforeHinting(app);
  }
  await showHint(app);
}

/** @param {App} app */
function askBeforeHinting(app) {
  const run = () => guarded(() => showHint(app));
  setPanel("passing", {
    text: tr("A hint counts as a miss, and lowers your puzzle rating."),
    actions: [
      { label: tr("Show the hint"), run },
      { label: tr("Keep trying"), run: clearMessage },
    ],
  });
}

/** @param {App} app */
async function showHint(app) {
  const { session, backend } = app;
  const advice = await session.ask((game) => backend.call("hint", game));
  const cost = advice && session.game.exercise && (await newRatingMove(app));
  if (!advice) return;
  clearMessage();
  showMessage(cost ? sentences(advice.reason, describeRating(cost)) : advice.reason);
  if (advice.move) pointOut(advice.move);
  highlightCards(advice.cards);
}

/** @param {App} app */
export async function canIWin({ session, backend }) {
  const solution = await session.ask((game) => backend.call("solution", game));
  if (solution) tell(session, solution);
}

/** @param {App} app */
export async function showMe({ session, backend }) {
  const solution = await session.ask((game) => backend.call("solution", game));
  if (solution) (solution.moves.length ? play : tell)(session, solution);
}

/** The button that takes back the losing move, and keeps all before it. @param {App} app @returns {Action} */
export function takeBack({ session, backend }) {
  async function find() {
    const found = await session.ask(async (game) => ({
      to: await backend.call("moves_to_keep", game),
    }));
    const lost = session.game.setup
      ? tr("This game was lost from its start")
      : tr("This deal could never be won");
    if (found?.to === null) showMessage(lost);
    else if (found) session.act({ type: "seek", to: found.to });
  }
  return { label: tr("Take it back"), run: () => guarded(find) };
}

/** @param {Session} session @param {Solution} solution */
function tell(session, solution) {
  const { verdict, reason } = solution;
  const [title, text] = {
    winnable: [tr("Yes."), tr("This game can still be won. We looked at the hidden cards.")],
    unwinnable: [
      tr("No."),
      tr("This game cannot be won from here. We looked at the hidden cards."),
    ],
    unknown: [
      tr("Hard to say."),
      tr("There are too many ways to play on for us to check them all."),
    ],
  }[verdict];
  /** @type {Action[]} */
  const actions = [{ label: tr("Play on"), run: clearMessage }];
  if (verdict === "winnable")
    actions.push({ label: tr("Show me"), run: () => play(session, solution) });
  setPanel("passing", withReason({ title, text, actions }, reason));
}

/** Plays the winning line, until the player makes a move of their own. @param {Session} session @param {Solution} solution */
function play(session, { moves }) {
  clearMessage();
  const until = beginActivity(session);
  const start = session.game.played;
  let [isPaused, timer, stepsAsked] = [false, 0, 0];

  function step() {
    const move = moves[session.game.played - start];
    if (move && session.isIdle)
      session.act({ ...intentFor(session.game.view, move), bySolver: true });
    else stepsAsked++;
  }

  const stepIfWatched = () => (isSheetOpen() ? pause(true) : step());

  function proceed() {
    clearTimeout(timer);
    if (session.game.won) return endActivity();
    const isDraw = intentFor(session.game.view, moves[session.game.played - start]).type === "turn";
    if (stepsAsked) {
      stepsAsked--;
      step();
    } else if (isPaused) pointOut(moves[session.game.played - start]);
    else if (session.isIdle)
      timer = setTimeout(stepIfWatched, Math.max(paced(isDraw ? 220 : 520), 120));
  }

  /** @param {boolean} pauses */
  function pause(pauses) {
    isPaused = pauses;
    const stepOnce = () => {
      pause(true);
      step();
    };
    setPanel("activity", {
      text: tr("Here is one way to win. We looked at the hidden cards."),
      actions: [
        {
          label: isPaused ? trc("button: plays the winning moves", "Play") : trc("button", "Pause"),
          run: () => pause(!isPaused),
          primary: true,
          isToggle: true,
        },
        { label: trc("button: plays one move", "Step"), run: stepOnce },
        { label: trc("button: the player goes on by hand", "Take over"), run: endActivity },
      ],
    });
    if (session.isIdle) proceed();
  }

  session.intended.on((intent) => intent.bySolver || endActivity(), until);
  session.refused.on(endActivity, until);
  session.stored.on(proceed, until);
  until.addEventListener("abort", () => clearTimeout(timer));
  pause(false);
  focusBar();
}
