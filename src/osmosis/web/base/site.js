// Where this copy of the game is served from.

/** The folder of the pages. Every address is relative to it, so the site can stand under any path. */
export const ROOT = new URL("..", import.meta.url);

/** False in a copy that `osmosis site` wrote, which has only files behind it. */
export const HAS_SERVER = !globalThis.document?.documentElement.hasAttribute("data-static");

/** A browser's storage is shared by a whole host, so each path uses names of its own. */
export const STORAGE_NAME = ROOT.pathname === "/" ? "osmosis" : `osmosis${ROOT.pathname}`;

/** One of the site's files, or "" if it cannot be had. @param {string} address */
export const fetchText = (address) =>
  fetch(new URL(address, ROOT))
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
