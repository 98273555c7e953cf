// Moves that are not answered yet, and the seconds since the last move, outlast a reload.
/** @import {Session} from "./session.js" */
/** @import {Intent} from "./types.js" */
import { readLocal, writeLocal } from "../base/local.js";

/** `sending` counts the intents that were on their way. @typedef {{version: number, intents: Intent[], sending: number, seconds?: number}} Unsaved */

/** @param {Session} session */
export function keepUnsaved(session) {
  /** The name of the note that this page has written. */
  let noted = "";

  /** A page that is hidden may be closed with no further event. */
  function write(isLeaving = document.hidden) {
    const { game, waiting, clock, isOpen, walk } = session;
    if (noted) writeLocal(noted);
    const hasAny = waiting.intents.length || clock.seconds > game.seconds;
    noted = isLeaving && isOpen && !walk && hasAny ? `unsaved.${game.id}` : "";
    if (noted) writeLocal(noted, { version: game.version, ...waiting, seconds: clock.seconds });
  }

  session.opened.on(({ id, version }) => {
    /** @type {Unsaved | null} */
    const note = session.walk ? null : readLocal(`unsaved.${id}`);
    if (!note || noted === `unsaved.${id}`) return;
    writeLocal(`unsaved.${id}`);
    // One version on, the request that was on its way did arrive.
    const done = [0, note.sending][version - note.version];
    if (done === undefined) return;
    session.clock.advanceTo(note.seconds ?? 0);
    queueMicrotask(() => {
      for (const intent of note.intents.slice(done)) session.act(intent);
    });
  });
  session.updated.on(() => write());
  document.addEventListener("visibilitychange", () => write());
  addEventListener("pagehide", () => write(true));
}
