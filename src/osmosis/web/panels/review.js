// The review: a walk through a game, which changes nothing in it.
/** @import {ReviewReply} from "../model/replies.js" */
/** @import {App} from "../model/types.js" */
/** @import {Action} from "../shell/message-bar.js" */
import { h } from "../base/dom.js";
import { isMistake, lossName } from "../model/losses.js";
import { counted, sentence } from "../model/words.js";
import { setPanel } from "../shell/message-bar.js";
import { isSheetOpen } from "../shell/sheet.js";
import { guarded } from "../shell/tasks.js";
import { drawCause, passesOf } from "../table/cause.js";
import { pointOut } from "../table/highlights.js";
import { beginActivity } from "./activity.js";
import { searchFurther } from "./further.js";
import { timeline } from "./timeline.js";
import { abridged } from "./why.js";

/** @param {App} app @param {ReviewReply} review */
export function showReview(app, review) {
  const { session, navigation } = app;
  const until = beginActivity(session);
  const { turning_point: point, cause, key_moves: keys } = review;
  const line = timeline(session, review);
  const extra = h("div", { class: "review" }, line.element);
  const leave = () => guarded("Opening your game", () => navigation.leaveReview());
  const seekBefore = (/** @type {{number: number}} */ { number }) =>
    session.act({ type: "seek", to: number - 1 });
  /** While the answer is showing. @type {AbortController | undefined} */
  let answering;
  const further = searchFurther(app, review, until, { redraw: draw, found: showInstead });

  /** @param {ReviewReply} better */
  function showInstead(better) {
    const isUnmoved = session.isIdle && session.game.played === startOf(review);
    if (isUnmoved) session.act({ type: "seek", to: startOf(better) });
    showReview(app, better);
  }

  function draw() {
    const upNext = session.game.played + 1;
    if (point && session.isIdle && point.number !== upNext) hideAnswer();
    const key = keys.find(({ number }) => number === upNext);
    const actions = [...further.actions(), ...aboutTheMoves(), ...wayOn(app, review)];
    // Beside a drawn answer, a phone has room for three buttons.
    if (!answering || actions.length < 3) actions.push({ label: "Done", run: leave });
    const title =
      isMistake(review.loss) && !answering ? sentence(lossName(review.loss)) : undefined;
    const panel = { title, text: sentence(key?.explanation ?? text()), extra, actions };
    line.draw();
    setPanel("activity", point ? panel : abridged(panel));
    if (key) pointOut(key.move);
    if (point?.number !== upNext) return;
    if (answering) pointOut(point.better);
    else pointOut(point.move, "blamed");
  }

  function text() {
    if (point && answering) return `${cause?.text ?? ""} ${point.explanation}`.trim();
    const summary = further.text();
    return keys.length ? `${summary} It took ${counted(keys.length, "real decision")}.` : summary;
  }

  /** @returns {Action[]} */
  function aboutTheMoves() {
    const { remedy } = review;
    if (point && remedy && answering) {
      const run = () => guarded("Opening it", () => navigation.openLesson(remedy.lesson));
      return [
        { label: "Hide", run: toggleAnswer },
        { label: "Lesson", run },
      ];
    }
    if (point) return [{ label: answering ? "Hide" : "Answer", run: toggleAnswer }];
    const next = keys.find(({ number }) => number > session.game.played + 1) ?? keys.at(0);
    return next ? [{ label: "Next decision", run: () => seekBefore(next), primary: true }] : [];
  }

  function toggleAnswer() {
    if (answering) hideAnswer();
    else showAnswer();
    draw();
  }

  function showAnswer() {
    answering = new AbortController();
    if (point) seekBefore(point);
    if (!cause) return;
    drawCause(cause, answering.signal);
    extra.prepend(passesOf(cause, point?.move) ?? "");
    extra.classList.toggle("answered", Boolean(point));
  }

  function hideAnswer() {
    answering?.abort();
    answering = undefined;
    extra.querySelector(".passes")?.remove();
    extra.classList.remove("answered");
  }

  session.stored.on(draw, until);
  until.addEventListener("abort", hideAnswer);
  line.element.addEventListener("keydown", ({ key }) => key === "Escape" && leave());
  if (cause && !point) showAnswer(); // of a deal that could never be won there is no second try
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
    const run = () => guarded("Opening the game", () => navigation.playOn());
    return [{ label: "Play on from here", run }];
  }
  const move = Math.min(game.played, wasThrown ? winnable.lastIndexOf(true) : Infinity);
  const run = () =>
    guarded("The new try", () => navigation.playAgain(game.id, { ...walk, move }, wasThrown));
  const label = move === game.played ? "Try again" : `Try move ${move + 1} again`;
  return [{ label, run, primary: wasThrown }];
}
