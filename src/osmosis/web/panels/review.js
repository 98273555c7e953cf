// The review: a walk through a game, which changes nothing in it.
/** @import {ReviewReply} from "../model/replies.js" */
/** @import {App} from "../model/types.js" */
/** @import {Action} from "../shell/message-bar.js" */
import { h } from "../base/dom.js";
import { sentences, tr, trc, trn } from "../base/language.js";
import { isMistake, lossName } from "../model/losses.js";
import { setPanel } from "../shell/message-bar.js";
import { isSheetOpen } from "../shell/sheet.js";
import { guarded } from "../shell/tasks.js";
import { pointOut } from "../table/highlights.js";
import { beginActivity } from "./activity.js";
import { searchFurther } from "./further.js";
import { Steps } from "./steps.js";
import { timeline } from "./timeline.js";

/** @param {App} app @param {ReviewReply} review */
export function showReview(app, review) {
  const { session, navigation } = app;
  const until = beginActivity(session);
  const { turning_point: point, key_moves: keys } = review;
  const line = timeline(session, review);
  const extra = h("div", { class: "review" }, line.element);
  const done = {
    label: trc("button", "Done"),
    run: () => guarded(() => navigation.leaveReview()),
  };
  /** The moves played in the position that the answer speaks of. */
  const answerAt = point ? point.number - 1 : 0;
  const seek = (/** @type {number} */ to) =>
    (session.isIdle && to === session.game.played) || session.act({ type: "seek", to });
  /** While the answer is showing. @type {Steps | undefined} */
  let steps;
  const further = searchFurther(app, review, until, { redraw: draw, found: showInstead });

  /** @param {ReviewReply} better */
  function showInstead(better) {
    const isUnmoved = session.isIdle && session.game.played === startOf(review);
    if (isUnmoved) session.act({ type: "seek", to: startOf(better) });
    showReview(app, better);
  }

  function draw() {
    const upNext = session.game.played + 1;
    if (session.isIdle && session.game.played !== answerAt) hideAnswer();
    line.draw();
    if (steps) return drawAnswer(steps);
    const key = keys.find(({ number }) => number === upNext);
    const actions = [...further.actions(), ...aboutTheMoves(), ...wayOn(app, review), done];
    const title = isMistake(review.loss)
      ? trc("why a game was lost, as a title", "{Reason}.", { reason: lossName(review.loss) })
      : undefined;
    setPanel("activity", { title, text: key?.explanation ?? summary(), extra, actions });
    if (key) pointOut(key.move);
    if (point?.number === upNext) pointOut(point.move, "blamed");
  }

  /** @param {Steps} answer */
  function drawAnswer(answer) {
    const { remedy } = review;
    const hide = { label: trc("button", "Hide"), run: toggleAnswer };
    const [onward] = point ? wayOn(app, review) : [];
    const actions = answer.actions(hide, onward ?? done);
    if (answer.isLast && remedy) {
      const run = () => guarded(() => navigation.openLesson(remedy.lesson));
      actions.push({ label: trc("button", "Lesson"), run });
    }
    if (onward || !answer.isLast) actions.push(done);
    answer.draw();
    setPanel("activity", { text: answer.text, extra, actions });
  }

  function summary() {
    const count = keys.length;
    if (!count) return further.text();
    // Translators: "it" is the win.
    const took = trn("It took {n} real decision.", "It took {n} real decisions.", count);
    return sentences(further.text(), took);
  }

  /** @returns {Action[]} */
  function aboutTheMoves() {
    if (review.answer.length)
      return [
        {
          label: point ? trc("button: shows the answer", "Answer") : tr("Why?"),
          run: toggleAnswer,
        },
      ];
    const next = keys.find(({ number }) => number > session.game.played + 1) ?? keys.at(0);
    return next
      ? [{ label: tr("Next decision"), run: () => seek(next.number - 1), primary: true }]
      : [];
  }

  function toggleAnswer() {
    if (steps) hideAnswer();
    else {
      steps = new Steps(review.answer, draw);
      extra.prepend(steps.element);
      seek(answerAt);
    }
    draw();
  }

  function hideAnswer() {
    steps?.erase();
    steps?.element.remove();
    steps = undefined;
  }

  session.stored.on(draw, until);
  session.refused.on(() => steps?.draw(), until); // the press took the marks off the table
  until.addEventListener("abort", hideAnswer);
  line.element.addEventListener("keydown", ({ key }) => key === "Escape" && done.run());
  extra.prepend(further.progress);
  draw();
  if (!isSheetOpen()) line.element.querySelector("input")?.focus();
}

/** Unless the address says otherwise, a review opens where a lost game could last be won. @param {ReviewReply} review @param {number} [move] */
export function startOf({ winnable, game }, move) {
  const isLost = winnable[0] && winnable.includes(false);
  return Math.min(move ?? (isLost ? winnable.lastIndexOf(true) : game.length), game.length);
}

/** A game still in play goes on itself. Any other is tried again as practice. @param {App} app @param {ReviewReply} review @returns {Action[]} */
function wayOn({ session, navigation }, { winnable, outcome }) {
  // The solver may know that a win was lost, and not by which move.
  const wasThrown = winnable[0] === true && winnable.includes(false);
  const { game, walk } = session;
  if (game.won) return [];
  if (!wasThrown && outcome !== "won" && !(walk?.as_decided && game.result) && !game.replaced) {
    const run = () => guarded(() => navigation.playOn());
    return [{ label: tr("Play on from here"), run }];
  }
  const move = Math.min(game.played, wasThrown ? winnable.lastIndexOf(true) : Infinity);
  const run = () => guarded(() => navigation.playAgain(game.id, { ...walk, move }, wasThrown));
  const label =
    move === game.played
      ? trc("button", "Try again")
      : tr("Try move {move} again", { move: move + 1 });
  return [{ label, run, primary: wasThrown }];
}
