// An activity, such as a review, has the dock and the table to itself. There is one at a time.
import { lockTable, opened } from "../model/session.js";
import { clearMarks } from "../table/marks.js";
import { setPanel } from "./dock.js";

/** @type {AbortController | undefined} */
let running;

/** @returns {AbortSignal} Aborted when the activity ends, as it does if another game is opened. */
export function beginActivity() {
  endActivity();
  running = new AbortController();
  opened.on(endActivity, running.signal);
  return running.signal;
}

export function endActivity() {
  running?.abort();
  running = undefined;
  lockTable();
  clearMarks();
  setPanel("activity", null);
}
