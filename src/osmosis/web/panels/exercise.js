// A lesson or a puzzle on the table: its words, the answer to a wrong move, and its end.
/** @import {Action, Panel} from "../shell/message-bar.js" */
/** @import {Check, Briefing, Remark, Themed} from "../model/replies.js" */
/** @import {App, Change} from "../model/types.js" */
/** @import {RatingMove} from "./rating.js" */

import { sentences, tr, trc } from "../base/language.js";
import { isSeek } from "../model/intents.js";
import { choose, settings } from "../model/settings.js";
import { announce, removeMessage, setPanel, showMessage } from "../shell/message-bar.js";
import { guarded } from "../shell/tasks.js";
import { highlightCards } from "../table/highlights.js";
import { checker } from "./checking.js";
import { describeRating, followRating, isPuzzle, newRatingMove } from "./rating.js";
import { ratingBadge, seal, wave } from "./solved.js";
import { Steps } from "./steps.js";

/** For so many ms a refusal stands in the place of the task. */
const REFUSAL = 4000;

/**
 * Opens the puzzle that the rating picks. Those after it keep to its theme, if one is given.
 * @param {App} app @param {Themed["theme"]} [theme] @param {string} [leaving]
 */
export async function openPuzzle({ backend, navigation }, theme, leaving) {
  choose({ puzzleTheme: theme ?? "" });
  await navigation.open({ exercise: await backend.call("next_puzzle", { theme, leaving }) });
}

/** After one of the player's own mistakes comes another, while any is left. @param {App} app @param {string} leaving */
async function openNext(app, leaving) {
  const own = leaving.startsWith("mistake") ? await app.backend.call("learning", {}) : undefined;
  const next = own?.mistakes.find(({ solved }) => !solved);
  if (next) await app.navigation.open({ exercise: next.name });
  else await openPuzzle(app, settings.puzzleTheme || undefined, leaving);
}

/** @param {App} app @param {AbortSignal} until */
export function guideExercise(app, until) {
  const { session, backend, navigation } = app;
  const leave = {
    label: trc("button", "Leave"),
    run: () => guarded(() => navigation.leaveExercise()),
  };
  const done = { ...leave, label: trc("button", "Done") };
  /** While a wrong move stands. @type {{after: number, cost?: RatingMove} | undefined} */
  let wrong;
  /** Why that move loses or, when asked for, why the answer is right. @type {Steps | undefined} */
  let steps;
  /** While the exercise stands solved. @type {HTMLElement | undefined} */
  let sealed;

  /** @param {Panel} panel */
  const say = (panel) => until.aborted || setPanel("exercise", panel);

  const check = checker(
    session,
    {
      question: (game) => backend.call("check", game),
      answered: tell,
      failed({ message: text }) {
        const again = { label: tr("Check again"), run: () => follow(), primary: true };
        say({ title: tr("That move could not be checked."), text, actions: [again, leave] });
      },
      pause: 0,
    },
    until,
  );

  function draw() {
    const { exercise } = session.game;
    if (!exercise || until.aborted) return;
    if (steps) steps.draw();
    else highlightCards(exercise.cards);
    if (steps && wrong) say(aboutTheWrongMove(steps, wrong));
    else if (exercise.solved) say(praise(exercise));
    else {
      const actions = isPuzzle(exercise)
        ? [nextPuzzle(exercise, trc("button", "Skip")), leave]
        : [leave];
      say({ text: exercise.text, actions });
    }
  }

  /** @param {Remark[]} [remarks] */
  function explain(remarks) {
    steps?.erase();
    steps = remarks?.length ? new Steps(remarks, draw) : undefined;
    draw();
  }

  /** @param {Steps} why @param {NonNullable<typeof wrong>} move @returns {Panel} */
  function aboutTheWrongMove(why, { after, cost }) {
    const takeBack = {
      label: tr("Take it back"),
      run: () => session.act({ type: "seek", to: after }),
    };
    const title = sentences(tr("That loses."), cost && describeRating(cost));
    return {
      title: why.isFirst ? title : undefined,
      text: why.text,
      extra: why.element,
      actions: [...why.actions(leave, takeBack), why.isLast ? [] : takeBack].flat(),
    };
  }

  /** @param {Briefing} exercise @returns {Panel} */
  function praise(exercise) {
    const onward = { ...wayOn(exercise), primary: true };
    if (steps) {
      const actions = [
        ...steps.actions({ label: trc("button", "Hide"), run: () => explain() }, onward),
        done,
      ];
      return { text: steps.text, extra: steps.element, actions };
    }
    // Only the choice of one card is solved before the game is won.
    const aside = session.game.won
      ? { label: trc("title of a screen", "Learn"), run: () => app.run("learn") }
      : { label: tr("Why?"), run: () => guarded(showWhy) };
    sealed ??= seal();
    return {
      title: tr("Solved!"),
      text: exercise.text,
      extra: sealed,
      actions: [onward, aside, done],
    };
  }

  async function showWhy() {
    const found = await session.ask((game) => backend.call("check", game));
    if (found && !until.aborted) explain(found.remarks);
  }

  /** @param {Briefing} exercise @param {string} label @returns {Action} */
  function nextPuzzle({ name }, label) {
    return { label, run: () => guarded(() => openNext(app, name)) };
  }

  /** @param {Briefing} exercise @returns {Action} */
  function wayOn(exercise) {
    const { next } = exercise;
    if (session.game.date) return { label: tr("Back to Today"), run: () => app.run("daily") };
    if (!next?.startsWith("lesson")) return nextPuzzle(exercise, tr("Next puzzle"));
    const run = () => guarded(() => navigation.open({ exercise: next }));
    return { label: tr("Next lesson"), run };
  }

  /** Tells of a move that loses, and of what the moves have done to the rating. @param {Check} [found] */
  async function tell(found) {
    const { game } = session;
    const moved = await newRatingMove(app);
    if (until.aborted) return;
    if (found && found.lost_after !== null && game === session.game) {
      wrong = { after: found.lost_after, cost: moved };
      explain(found.remarks);
    } else if (moved && sealed) {
      sealed.append(ratingBadge(moved));
      announce(describeRating(moved));
    } else if (moved) showMessage(describeRating(moved));
  }

  /** @param {Change} [change] */
  function follow(change) {
    const { played, won, can_finish, exercise } = session.game;
    const solved = Boolean(exercise?.solved);
    if (wrong && played <= wrong.after) wrong = undefined;
    if (!solved) sealed = undefined;
    if (wrong) return draw();
    explain();
    if (solved && !won && change && !change.before.exercise?.solved) wave();
    check.cancel();
    if (can_finish && change && !isSeek(change.intent)) session.act({ type: "finish" });
    else if (played && !solved) check.soon();
    else if (change) tell();
  }

  followRating(app);
  session.stored.on(follow, until);
  session.refused.on(({ refusal }) => {
    draw(); // the press took the marks off the table
    setTimeout(removeMessage, REFUSAL, refusal.reason);
  }, until);
  until.addEventListener("abort", () => {
    steps?.erase();
    setPanel("exercise", null);
  });
  follow();
}
