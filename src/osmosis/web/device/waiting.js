// Moves that nobody can answer yet outlast a reload: the server is away, and Python is not up.
/** @import {Session} from "../model/session.js" */
/** @import {Intent} from "../model/types.js" */
/** @import {Storage} from "./storage.js" */

/** Most moves are made sooner than this, and need no note. */
const BRIEF = 150;

/** @typedef {{version: number, intents: Intent[], sending: number}} Waiting */

/** @param {Session} session @param {Storage} storage */
export async function keepWaitingMoves(session, storage) {
  let timer = 0;
  /** The game that there is a note about. */
  let noted = "";

  function write() {
    const { game, waiting } = session;
    const id = noted || game.id;
    const note =
      id === game.id && waiting.intents.length ? { version: game.version, ...waiting } : undefined;
    [timer, noted] = [0, note ? id : ""];
    storage.note(`waiting ${id}`, note).catch(() => {});
  }

  async function resume() {
    const { game, walk } = session;
    if (noted === game.id) return; // this page has dropped that queue itself
    /** @type {Waiting | undefined} */
    const note = walk ? undefined : await storage.read((shelf) => shelf.note(`waiting ${game.id}`));
    if (!note || session.game !== game || !session.isIdle) return;
    // One version on, the request that was on its way did arrive.
    const done = [0, note.sending][game.version - note.version] ?? Infinity;
    noted = game.id;
    for (const intent of note.intents.slice(done)) session.act(intent);
    write();
  }

  session.updated.on(() => {
    if (noted) return write();
    if (session.isIdle || session.walk) {
      clearTimeout(timer);
      timer = 0;
    } else timer ||= setTimeout(write, BRIEF);
  });
  session.opened.on(() => resume().catch(() => {}));
  await resume().catch(() => {});
}
