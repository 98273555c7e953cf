/** @import {Task} from "../model/replies.js" */
/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */
import { h } from "../base/dom.js";
import { dateOf } from "../model/words.js";
import { openPuzzle } from "../panels/exercise.js";
import { button, buttons, folded, pair } from "../shell/parts.js";

const MOST_MISTAKES = 3;

/** @param {App} app @param {Sheet} sheet */
export async function showLearn(app, sheet) {
  const { backend, session, navigation } = app;
  await session.idle();
  const found = await backend.call("learning", { today: dateOf(new Date()) });
  const { lessons, puzzles, mistakes, rating, puzzle_of_the_day } = found;
  const left = lessons.filter(({ solved }) => !solved);
  const opening = (/** @type {() => unknown} */ open) => () => sheet.leaveFor("Opening it", open);

  /** @param {string} title @param {string} state @param {boolean} solved @param {() => unknown} open */
  function item(title, state, solved, open) {
    const said = h("span", { class: solved && "solved" }, state);
    const click = opening(open);
    return h("li", {}, h("button", { class: "item", type: "button", click }, title, " ", said));
  }

  /** @param {Task} task */
  const task = ({ name, title, solved }) =>
    item(title, solved ? "Solved" : name === left[0]?.name ? "Up next" : "", solved, () =>
      navigation.open({ exercise: name }),
    );

  /** @param {string} title @param {HTMLElement[]} items */
  const list = (title, items) =>
    h("section", { class: "tasks" }, h("h3", {}, title), h("ol", {}, ...items));

  const themes = puzzles.map(({ theme, title, solved, total }) =>
    item(title, `${solved} of ${total}`, solved === total, () => openPuzzle(app, theme)),
  );
  const done = lessons.length - left.length;
  const all = h("ol", { class: "tasks" }, ...lessons.map(task));
  const rated = h("p", { class: "rating" }, h("strong", {}, String(rating)), " Your puzzle rating");
  const practising = [
    buttons(
      rated,
      button(
        "Next puzzle",
        opening(() => openPuzzle(app)),
        "primary",
      ),
    ),
    list("Puzzles", [task({ ...puzzle_of_the_day, title: "Puzzle of the day" }), ...themes]),
  ];
  const learning = [
    list("Lessons, a minute each", left.slice(0, 1).map(task)),
    folded(`All ${lessons.length} lessons, ${done} solved`, all),
    mistakes.length > 0 && list("From your own games", mistakes.slice(0, MOST_MISTAKES).map(task)),
  ];
  const isNew = !done && puzzles.every(({ solved }) => !solved);
  sheet.show(isNew ? pair(learning, practising) : pair(practising, learning));
}
