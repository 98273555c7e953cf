// A first game's few steps of introduction, on the live table.
/** @import {Session} from "../model/session.js" */

import { choose } from "../model/settings.js";
import { setPanel } from "../shell/message-bar.js";
import { spotlight } from "../table/highlights.js";
import { stepsFor } from "./guide-steps.js";

/** @typedef {{text: string, piles: string[]}} GuideStep */

/** @param {Session} session */
export function startGuide({ game, opened }) {
  const steps = stepsFor(game);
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
