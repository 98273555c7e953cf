// Small values in localStorage, which can be written while the page closes. It may be blocked.
import { STORAGE_NAME } from "./site.js";

/** `site` may name a copy under another path. @param {string} name @returns {any} */
export function readLocal(name, site = STORAGE_NAME) {
  try {
    return JSON.parse(localStorage.getItem(`${site}.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** With no value, it removes the entry. @param {string} name @param {unknown} [value] */
export function writeLocal(name, value, site = STORAGE_NAME) {
  try {
    if (value === undefined) localStorage.removeItem(`${site}.${name}`);
    else localStorage.setItem(`${site}.${name}`, JSON.stringify(value));
  } catch {
    // The page tells the player once that nothing will be kept.
  }
}

/** The names of the entries that begin so. @param {string} start */
export function localNames(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) =>
      key.startsWith(`${STORAGE_NAME}.${start}`),
    );
    return keys.map((key) => key.slice(STORAGE_NAME.length + 1));
  } catch {
    return [];
  }
}
