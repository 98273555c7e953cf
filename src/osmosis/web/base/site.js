// Where this copy of the game is served from.
import { catalogue } from "./language.js";

/** The site's folder. Every address is relative to it, so the site can stand under any path. */
export const ROOT = new URL("..", import.meta.url);

/** The folder that holds a language's pages. English has the site's own. @param {string} language */
export const folderOf = (language) => (language === "en" ? "" : `${language.toLowerCase()}/`);
export const FOLDER = folderOf(catalogue.language);

/** The page's address within that folder, such as "klondike.html". */
export const pageName = () => location.pathname.slice(ROOT.pathname.length + FOLDER.length);

/** False in a copy that `osmosis site` wrote, which has only files behind it. */
export const HAS_SERVER = !globalThis.document?.documentElement.hasAttribute("data-static");

/** The front page. Not every host serves a folder's index, so that is relied on only once it has been seen. */
export const FRONT = HAS_SERVER || !pageName() ? String(ROOT) : `${ROOT}index.html`;

/** A browser's storage is shared by a whole host, so each path uses names of its own. */
export const STORAGE_NAME = ROOT.pathname === "/" ? "osmosis" : `osmosis${ROOT.pathname}`;

/** One of the site's files, or "" if it cannot be had. @param {string} address @param {RequestInit} [options] */
export const fetchText = (address, options) =>
  fetch(new URL(address, ROOT), options)
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
