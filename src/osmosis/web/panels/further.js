// A review that is undecided goes on with a longer search, which the player can stop.
/** @import {ReviewReply} from "../model/replies.js" */
/** @import {App} from "../model/types.js" */
import { h } from "../base/dom.js";
import { sentences, tr, trc } from "../base/language.js";
import { RequestError } from "../model/requests.js";
import { showMessage } from "../shell/message-bar.js";

/**
 * Starts the next search, if there is one, and gives the parts of the panel that tell of it.
 * @param {App} app @param {ReviewReply} review @param {AbortSignal} until
 * @param {{redraw: () => void, found: (better: ReviewReply) => void}} panel
 */
export function searchFurther({ session, backend }, review, until, { redraw, found }) {
  const { next_step: step, last_step: last, game, summary } = review;
  const progress = h("progress", { hidden: true, "aria-label": tr("Searching") });
  /** @type {AbortController | undefined} */
  let running;

  async function search() {
    if (step === null) return;
    const own = new AbortController();
    [running, progress.hidden] = [own, false];
    try {
      const better = await backend.call(
        "review",
        { id: game.id, ...session.walk, step },
        own.signal,
      );
      if (own.signal.aborted) return;
      if (better.game.version === game.version) found(better);
      else stop();
    } catch (error) {
      if (own.signal.aborted) return;
      if (!(error instanceof RequestError)) throw error;
      stop();
      showMessage(sentences(tr("The longer search failed."), error.message));
    }
  }

  function stop() {
    running?.abort();
    [running, progress.hidden] = [undefined, true];
    if (!until.aborted) redraw();
  }

  function resume() {
    search();
    redraw();
  }

  until.addEventListener("abort", stop);
  search();
  return {
    progress,
    text: () =>
      running
        ? tr("Not decided yet. Searching further: step {step} of {last}…", {
            step: step ?? last,
            last,
          })
        : summary,
    actions() {
      if (step === null) return [];
      return [
        running
          ? { label: trc("button", "Stop"), run: stop }
          : { label: trc("button: goes on searching", "Search on"), run: resume },
      ];
    },
  };
}
