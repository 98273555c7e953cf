// Turns whatever goes wrong outside the queue of moves into a sentence.
import { note } from "./dock/dock.js";
import { Trouble } from "./model/api.js";
import { settled } from "./model/session.js";

/**
 * @param {() => unknown} task
 * @param {(message: string) => void} [tell]
 */
export async function guarded(task, tell = note) {
  try {
    await task();
  } catch (error) {
    if (error instanceof Trouble) return tell(error.message);
    if (!/import/i.test(String(error))) throw error;
    tell(await afterMissingScript());
  }
}

let wasOffline = false;

/** Only a reload brings a script that went with an upgrade, or that once failed to load. */
async function afterMissingScript() {
  const page = await fetch("/").then(
    (answer) => (answer.ok ? answer.text() : ""),
    () => "",
  );
  if (!page) {
    wasOffline = true;
    return "The server cannot be reached.";
  }
  const isUpgraded = !page.includes(new URL(".", import.meta.url).pathname);
  if (!isUpgraded && !wasOffline) return "That did not load. Please reload the page.";
  await settled();
  location.reload();
  return "";
}
