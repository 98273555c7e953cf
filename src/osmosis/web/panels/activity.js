// An activity, such as a review, has the message bar to itself. There is one at a time.
/** @import {Session} from "../model/session.js" */

import { setPanel } from "../shell/message-bar.js";
import { clearHighlights } from "../table/highlights.js";

/** @type {AbortController | undefined} */
let running;

/** @param {Session} session @returns {AbortSignal} Aborted when the activity ends, as it does if another game is opened. */
export function beginActivity(session) {
  endActivity();
  running = new AbortController();
  session.opened.on(endActivity, running.signal);
  return running.signal;
}

export function endActivity() {
  running?.abort();
  running = undefined;
  clearHighlights();
  setPanel("activity", null);
}
