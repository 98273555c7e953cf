// Learn: the next thing to do, the path of lessons, the puzzles and the player's own mistakes.
/** @import {Task} from "../model/replies.js" */
/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */
import { h, icon } from "../base/dom.js";
import { dateOf } from "../model/words.js";
import { openPuzzle } from "../panels/exercise.js";
import { button, entry, feature, gallery, meter, panel, section, tile } from "../shell/parts.js";
import { guarded } from "../shell/tasks.js";
import { tablePicture } from "../table/picture.js";

const MISTAKES_AT_A_TIME = 5;

/** @param {App} app @param {Sheet} sheet */
export async function showLearn(app, sheet) {
  const { backend, session, navigation } = app;
  await session.idle();
  const [{ lessons, puzzles, mistakes, older_mistakes, rating }, nextPuzzle] = await Promise.all([
    backend.call("learning", { today: dateOf(new Date()) }),
    backend.call("next_puzzle", {}),
  ]);
  const opening = (/** @type {() => unknown} */ open) => () => sheet.leaveFor(open);
  const openTask = (/** @type {Task} */ { name }) =>
    opening(() => navigation.open({ exercise: name }));
  const openNext = opening(() => openPuzzle(app));

  /** @type {{name: string, frame: HTMLElement}[]} */
  const frames = [];
  /** An empty table, which gets its cards once they are known. @param {string} name */
  function picture(name) {
    const frame = h("div", { class: "table-picture" });
    frames.push({ name, frame });
    return frame;
  }

  const nextLesson = lessons.find(({ solved }) => !solved);
  const rated = `Your rating is ${rating}`;
  const first = nextLesson
    ? feature(
        {
          picture: picture(nextLesson.name),
          kicker: `Lesson ${lessons.indexOf(nextLesson) + 1} of ${lessons.length}`,
          title: nextLesson.title,
          detail: "It takes about a minute.",
        },
        button("Start the lesson", openTask(nextLesson), "primary", "play"),
      )
    : feature(
        { picture: picture(nextPuzzle), kicker: rated, title: "A puzzle at your level" },
        button("Next puzzle", openNext, "primary", "play"),
      );

  const path = lessons.map((lesson, index) => {
    const { name, title, solved } = lesson;
    const stop = solved
      ? h("span", { class: "stop solved", role: "img", "aria-label": "Solved" }, icon("check"))
      : h("span", { class: "stop" }, String(index + 1));
    const step = { type: "button", "aria-current": lesson === nextLesson && "step" };
    return h(
      "li",
      {},
      h("button", { ...step, click: openTask(lesson) }, picture(name), stop, " ", title),
    );
  });

  const themes = puzzles.map(({ theme, title, solved, total, next }) =>
    tile({
      lead: picture(next),
      title,
      end: h("span", {}, `${solved} of ${total}`, meter(solved / total)),
      click: opening(() => openPuzzle(app, theme)),
    }),
  );
  const anyPuzzle = { lead: "puzzle", title: "Next puzzle", detail: rated, click: openNext };
  const parts = [
    section("Lessons", h("ol", { class: "path" }, ...path)),
    section(
      "Puzzles",
      gallery(...themes),
      nextLesson && panel(entry({ ...anyPuzzle, end: icon("right") })),
    ),
  ];
  /** @param {Task} task */
  const mistake = (task) =>
    entry({
      lead: task.solved ? "check" : "review",
      title: task.title,
      end: task.solved ? "Solved" : icon("right"),
      click: openTask(task),
    });
  const list = panel();
  const more = button("Show more", () => guarded(showMore));
  let [waiting, older] = [mistakes, older_mistakes];
  /** Adds a few mistakes, from older games once the recent ones are all listed. */
  async function showMore() {
    more.disabled = true;
    try {
      while (older && !waiting.length)
        ({ mistakes: waiting, older } = await backend.call("own_mistakes", { before: older }));
    } finally {
      more.disabled = false;
    }
    const added = waiting.splice(0, MISTAKES_AT_A_TIME).map(mistake);
    list.append(...added);
    [list.hidden, more.hidden] = [!list.children.length, !(waiting.length || older)];
    if (more.isConnected) added.at(0)?.focus();
  }
  if (mistakes.length) await showMore();
  else list.hidden = true;
  const own = !(list.hidden && !older) && section("From your own games", list, more);

  sheet.dialog.classList.add("learn");
  sheet.show(first, ...(nextLesson ? [...parts, own] : [parts[1], own, parts[0]]));
  const tables = await backend.call("exercise_tables", { names: frames.map(({ name }) => name) });
  for (const { name, frame } of frames) frame.replaceWith(tablePicture("osmosis", tables[name]));
}
