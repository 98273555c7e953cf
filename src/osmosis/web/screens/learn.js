// Learn: the next thing to do, the path of lessons, the puzzles and the player's own mistakes.
/** @import {Task} from "../model/replies.js" */
/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */

import { h, icon } from "../base/dom.js";
import { tr, trc } from "../base/language.js";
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
  const rated = tr("Your rating is {rating}", { rating: String(rating) });
  const first = nextLesson
    ? feature(
        {
          picture: picture(nextLesson.name),
          kicker: tr("Lesson {number} of {total}", {
            number: lessons.indexOf(nextLesson) + 1,
            total: lessons.length,
          }),
          title: nextLesson.title,
          detail: tr("It takes about a minute."),
        },
        button(tr("Start the lesson"), openTask(nextLesson), "primary", "play"),
      )
    : feature(
        { picture: picture(nextPuzzle), kicker: rated, title: tr("A puzzle at your level") },
        button(tr("Next puzzle"), openNext, "primary", "play"),
      );

  const path = lessons.map((lesson, index) => {
    const { name, title, solved } = lesson;
    const stop = solved
      ? h(
          "span",
          {
            class: "stop solved",
            role: "img",
            "aria-label": trc("state of a lesson or puzzle", "Solved"),
          },
          icon("check"),
        )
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
      end: h(
        "span",
        {},
        trc("puzzles solved", "{solved} of {total}", { solved, total }),
        meter(solved / total),
      ),
      click: opening(() => openPuzzle(app, theme)),
    }),
  );
  const anyPuzzle = { lead: "puzzle", title: tr("Next puzzle"), detail: rated, click: openNext };
  const parts = [
    section(tr("Lessons"), h("ol", { class: "path" }, ...path)),
    section(
      tr("Puzzles"),
      gallery(...themes),
      nextLesson && panel(entry({ ...anyPuzzle, end: icon("right") })),
    ),
  ];
  /** @param {Task} task */
  const mistake = (task) =>
    entry({
      lead: task.solved ? "check" : "review",
      title: task.title,
      end: task.solved ? trc("state of a lesson or puzzle", "Solved") : icon("right"),
      click: openTask(task),
    });
  const list = panel();
  const more = button(tr("Show more"), () => guarded(showMore));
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
  const own = !(list.hidden && !older) && section(tr("From your own games"), list, more);

  sheet.dialog.classList.add("learn");
  sheet.show(first, ...(nextLesson ? [...parts, own] : [parts[1], own, parts[0]]));
  // Until this function returns, the sheet would replace its content with a note that it is waiting.
  backend.call("exercise_tables", { names: frames.map(({ name }) => name) }).then(
    (tables) =>
      frames.map(({ name, frame }) => frame.replaceWith(tablePicture("osmosis", tables[name]))),
    () => {},
  );
}
