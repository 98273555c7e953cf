/** @import {Task} from "../model/replies.js" */
/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */
import { h } from "../base/dom.js";
import { pair } from "../shell/parts.js";

const MOST_MISTAKES = 4;

/** @param {App} app @param {Sheet} sheet */
export async function showLearn({ backend, session, navigation }, sheet) {
  await session.idle();
  const { lessons, puzzles, mistakes } = await backend.call("learning", {});

  /** @param {Task} task @param {string} state */
  function item({ name, title, solved }, state = solved ? "Solved" : "") {
    const click = () => sheet.leaveFor("Opening it", () => navigation.open({ exercise: name }));
    const said = h("span", { class: solved && "solved" }, state);
    return h("li", {}, h("button", { class: "item", type: "button", click }, title, " ", said));
  }

  /** @param {string} title @param {HTMLElement[]} items */
  const list = (title, items) =>
    h("section", { class: "tasks" }, h("h3", {}, title), h("ol", {}, ...items));

  const themes = puzzles.map(({ title, solved, total, next }) =>
    item({ name: next, title, solved: solved === total }, `${solved} of ${total}`),
  );
  const own = mistakes.slice(0, MOST_MISTAKES).map((task) => item(task));
  const none = h("p", { class: "aside" }, "A game that you could have won comes back as a puzzle.");
  sheet.show(
    pair(
      [
        list(
          "Lessons, a minute each",
          lessons.map((task) => item(task)),
        ),
      ],
      [list("Puzzles", themes), own.length ? list("From your own games", own) : none],
    ),
  );
}
