// A first game's few steps of introduction, on the live table.
import { game, opened } from "../model/session.js";
import { choose } from "../model/settings.js";
import { spotlight } from "../table/marks.js";
import { setPanel } from "./dock.js";

/** @typedef {{text: string, piles: string[]}} GuideStep */

export async function startGuide() {
  const { id, about } = game;
  /** @type {{guide?: (game: import("../model/types.js").Game) => GuideStep[]}} */
  const { guide } = await import(`../games/${about.family}/help.js`);
  if (!guide || game.id !== id) return;
  const steps = guide(game);
  const running = new AbortController();

  function end() {
    running.abort();
    spotlight([]);
    setPanel("guide", null);
    choose({ guided: true });
  }

  /** @param {number} index */
  function show(index) {
    const next = { label: "Next", run: () => show(index + 1), primary: true };
    const isLast = index === steps.length - 1;
    spotlight(steps[index].piles);
    setPanel("guide", {
      title: `${index + 1} of ${steps.length}.`,
      text: steps[index].text,
      actions: isLast
        ? [{ ...next, label: "Play", run: end }]
        : [next, { label: "Skip", run: end }],
    });
  }

  opened.on(end, running.signal);
  show(0);
}
