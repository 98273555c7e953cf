// Modules that are fetched when they are first needed.

import { Signal } from "./base/signal.js";
import { RequestError, unreachable } from "./model/requests.js";

/** Only a reload brings a module that went with an upgrade, or that once failed to load. */
export const reloadNeeded = new Signal();

let wasOffline = false;

/**
 * @template T
 * @param {Promise<T>} importing
 */
export async function loaded(importing) {
  try {
    return await importing;
  } catch {
    // The page's files share one address for each release, so this one is gone after an upgrade.
    const own = await fetch(import.meta.url, { method: "HEAD", cache: "no-store" }).catch(() => {});
    if (!own || own.status >= 500) {
      wasOffline = true;
      throw unreachable();
    }
    if (own.ok && !wasOffline) throw new RequestError(404, "Please reload the page");
    reloadNeeded.emit();
    throw new RequestError(404, "The page is reloading");
  }
}

/** One of the release's files that is no module. @param {string} name */
export function loadedText(name) {
  const fetching = fetch(new URL(name, import.meta.url));
  return loaded(fetching.then((answer) => (answer.ok ? answer.text() : Promise.reject())));
}
