// The coach's hint, and the solver's verdict and winning line.
/** @import {Action} from "./dock.js" */
import { isSheetOpen } from "../dom.js";
import { intentFor } from "../model/intents.js";
import { act, ask, game, intended, isIdle, lock, refused, stored } from "../model/session.js";
import { sentence } from "../model/words.js";
import { pointOut } from "../table/marks.js";
import { paced } from "../table/motion.js";
import { beginActivity, endActivity } from "./activity.js";
import { focusDock, hush, note, setPanel } from "./dock.js";
import { abridged } from "./why.js";

/** @typedef {{verdict: "winnable" | "unwinnable" | "unknown", moves: string[], reason: string | null}} Solution */

export async function hint() {
  if (lock) return note(lock);
  /** @type {{move: string | null, reason: string} | null} */
  const advice = await ask("hint");
  if (!advice) return;
  note(advice.reason);
  if (advice.move) pointOut(advice.move);
}

export const canIWin = () => solve(tell);

export const showMe = () => solve((solution) => (solution.moves.length ? play : tell)(solution));

/** @param {(solution: Solution) => void} then */
async function solve(then) {
  note("Looking at the hidden cards…");
  const solution = await ask("solution");
  note();
  if (solution) then(solution);
}

/** @param {Solution} solution */
function tell(solution) {
  const { verdict, reason } = solution;
  const [title, text] = {
    winnable: ["Yes.", "Looking at the hidden cards, this game can still be won."],
    unwinnable: ["No.", "Looking at the hidden cards, no play wins from here."],
    unknown: ["Unknown.", "Even looking at the hidden cards, the search ran out of time."],
  }[verdict];
  /** @type {Action[]} */
  const actions = [{ label: "Play on", run: hush }];
  if (verdict === "winnable") actions.push({ label: "Show me", run: () => play(solution) });
  setPanel(
    "passing",
    abridged({ title, text: reason ? `${text} ${sentence(reason)}` : text, actions }),
  );
}

/** Plays the winning line, until the player makes a move of their own. @param {Solution} solution */
function play({ moves }) {
  hush();
  const until = beginActivity();
  const start = game.played;
  let [isPaused, timer, stepsAsked] = [false, 0, 0];

  function step() {
    const move = moves[game.played - start];
    if (move && isIdle()) act({ ...intentFor(game.view, move), bySolver: true });
    else stepsAsked++;
  }

  const stepIfWatched = () => (isSheetOpen() ? pause(true) : step());

  function proceed() {
    clearTimeout(timer);
    if (game.won) return endActivity();
    const isDraw = intentFor(game.view, moves[game.played - start]).type === "turn";
    if (stepsAsked) {
      stepsAsked--;
      step();
    } else if (isPaused) pointOut(moves[game.played - start]);
    else if (isIdle()) timer = setTimeout(stepIfWatched, Math.max(paced(isDraw ? 220 : 520), 120));
  }

  /** @param {boolean} pauses */
  function pause(pauses) {
    isPaused = pauses;
    const stepOnce = () => {
      pause(true);
      step();
    };
    setPanel("activity", {
      text: "A winning line, found by looking at the hidden cards.",
      actions: [
        { label: isPaused ? "Play" : "Pause", run: () => pause(!isPaused), primary: true },
        { label: "Step", run: stepOnce },
        { label: "Take over", run: endActivity },
      ],
    });
    if (isIdle()) proceed();
  }

  intended.on((intent) => intent.bySolver || endActivity(), until);
  refused.on(endActivity, until);
  stored.on(proceed, until);
  until.addEventListener("abort", () => clearTimeout(timer));
  pause(false);
  focusDock();
}
