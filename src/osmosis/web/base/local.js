// Small values in localStorage, which can be written while the page closes. It may be blocked.
import { STORAGE_NAME } from "./site.js";

/** @param {string} name @returns {any} */
export function readLocal(name) {
  try {
    return JSON.parse(localStorage.getItem(`${STORAGE_NAME}.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** With no value, it removes the entry. @param {string} name @param {unknown} [value] */
export function writeLocal(name, value) {
  try {
    if (value === undefined) localStorage.removeItem(`${STORAGE_NAME}.${name}`);
    else localStorage.setItem(`${STORAGE_NAME}.${name}`, JSON.stringify(value));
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
