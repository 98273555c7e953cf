// Turns whatever goes wrong outside the queue of moves into a sentence.
import { note } from "./dock/dock.js";
import { Trouble } from "./model/api.js";

/**
 * @param {() => unknown} task
 * @param {(message: string) => void} [tell]
 */
export async function guarded(task, tell = note) {
  try {
    await task();
  } catch (error) {
    if (error instanceof Trouble) return tell(error.message);
    // A script that does not load is either out of reach, or gone with an upgrade.
    const page = await fetch("/").then((response) => response.text(), String);
    const ownFolder = new URL(".", import.meta.url).pathname;
    if (page.includes("/static/") && !page.includes(ownFolder)) return location.reload();
    tell("That did not load. Check the connection, and reload the page.");
    throw error;
  }
}
