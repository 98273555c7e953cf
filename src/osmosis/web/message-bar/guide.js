// A first game's few steps of introduction, on the live table.
/** @import {Session} from "../model/session.js" */
import { choose } from "../model/settings.js";
import { spotlight } from "../table/marks.js";
import { setPanel } from "./bar.js";

/** @typedef {{text: string, piles: string[]}} GuideStep */

/** @param {Session} session */
export async function startGuide(session) {
  const { game, opened } = session;
  /** @type {{guide?: (game: import("../model/types.js").Game) => GuideStep[]}} */
  const { guide } = await import(`../games/${game.about.family}/help.js`).catch(() => ({}));
  if (!guide || session.game.id !== game.id) return;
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
      holdsStill: true,
      actions: isLast
        ? [{ ...next, label: "Play", run: end }]
        : [{ label: "Skip", run: end }, next],
    });
  }

  opened.on(end, running.signal);
  show(0);
}
