// A lesson or a puzzle on the table: its words, the answer to a wrong move, and its end.
/** @import {Action, Panel} from "../shell/message-bar.js" */
/** @import {Check, Briefing, Themed} from "../model/replies.js" */
/** @import {App, Change} from "../model/types.js" */

import { isSeek } from "../model/intents.js";
import { RequestError } from "../model/requests.js";
import { choose, settings } from "../model/settings.js";
import { removeMessage, setPanel } from "../shell/message-bar.js";
import { guarded } from "../shell/tasks.js";
import { drawCause, passesOf } from "../table/cause.js";
import { highlightCards } from "../table/highlights.js";

/** For so many ms a refusal stands in the place of the task. */
const REFUSAL = 4000;

/** @param {Briefing} exercise */
const isPuzzle = ({ name }) => name.startsWith("puzzle");

/**
 * Opens the puzzle that the rating picks. Those after it keep to its theme, if one is given.
 * @param {App} app @param {Themed["theme"]} [theme] @param {string} [leaving]
 */
export async function openPuzzle({ backend, navigation }, theme, leaving) {
  choose({ puzzleTheme: theme ?? "" });
  await navigation.open({ exercise: await backend.call("next_puzzle", { theme, leaving }) });
}

/** @param {App} app @param {AbortSignal} until */
export function guideExercise(app, until) {
  const { session, backend, navigation } = app;
  const leave = { label: "Leave", run: () => guarded("Leaving", () => navigation.leaveExercise()) };
  const done = { ...leave, label: "Done" };
  /** While a wrong move stands. @type {{after: number, drawing: AbortController} | undefined} */
  let wrong;

  /** @param {Panel} panel */
  const say = (panel) => until.aborted || setPanel("exercise", panel);

  function draw() {
    const { exercise } = session.game;
    if (!exercise || wrong) return;
    highlightCards(exercise.cards);
    if (exercise.solved) return praise(exercise);
    say({
      text: exercise.text,
      actions: isPuzzle(exercise) ? [nextPuzzle("Skip"), leave] : [leave],
    });
  }

  /** @param {Briefing} exercise */
  async function praise(exercise) {
    const { version } = session.game;
    const panel = { title: "Solved!", text: exercise.text, actions: wayOn(exercise) };
    say(panel);
    if (!isPuzzle(exercise)) return;
    const rating = await backend.call("puzzle_rating", {}).catch(() => {});
    if (!rating || version !== session.game.version) return;
    const change = rating.changes[exercise.name] ?? 0;
    const title =
      change < 0
        ? `Solved, but not at the first try. Rating ${rating.points} (−${-change}).`
        : `Solved! Rating ${rating.points} (+${change}).`;
    say({ ...panel, title });
  }

  /** @param {string} label @returns {Action} */
  function nextPuzzle(label) {
    const [theme, leaving] = [settings.puzzleTheme || undefined, session.game.exercise?.name];
    return { label, run: () => guarded("Opening it", () => openPuzzle(app, theme, leaving)) };
  }

  /** @param {Briefing} exercise @returns {Action[]} */
  function wayOn({ name, next }) {
    const all = { label: "Learn", run: () => app.run("learn") };
    if (name.startsWith("mistake")) return [{ ...all, primary: true }, done];
    if (!next?.startsWith("lesson")) return [{ ...nextPuzzle("Next puzzle"), primary: true }, done];
    const open = () => guarded("Opening it", () => navigation.open({ exercise: next }));
    return [{ label: "Next lesson", run: open, primary: true }, all, done];
  }

  async function check() {
    try {
      const found = await session.ask((game) => backend.call("check", game));
      if (found && found.lost_after !== null && !wrong) answer(found.lost_after, found);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      const again = { label: "Check again", run: () => follow(), primary: true };
      say({
        title: "That move could not be checked.",
        text: error.message,
        actions: [again, leave],
      });
    }
  }

  /** @param {number} after @param {Check} check */
  function answer(after, { text, move, cause }) {
    if (until.aborted) return;
    wrong = { after, drawing: new AbortController() };
    highlightCards(cause?.cards ?? []);
    if (cause) drawCause(cause, wrong.drawing.signal);
    const takeBack = () => session.act({ type: "seek", to: after });
    say({
      title: "That loses.",
      text,
      extra: cause ? passesOf(cause, move ?? undefined) : undefined,
      actions: [{ label: "Take it back", run: takeBack, primary: true }, leave],
    });
  }

  /** @param {Change} [change] */
  function follow(change) {
    const { played, won, can_finish } = session.game;
    if (wrong && played <= wrong.after) {
      wrong.drawing.abort();
      wrong = undefined;
    }
    draw();
    if (can_finish && change && !isSeek(change.intent)) session.act({ type: "finish" });
    else if (played && !won && !wrong) check();
  }

  session.stored.on(follow, until);
  // An answer is dropped when more input follows, and that input may come to nothing.
  session.refused.on(() => follow(), until);
  session.refused.on(({ refusal }) => setTimeout(removeMessage, REFUSAL, refusal.reason), until);
  until.addEventListener("abort", () => {
    wrong?.drawing.abort();
    setPanel("exercise", null);
  });
  follow();
}
