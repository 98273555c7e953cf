// Choosing a language. Each has its own pages, so a change is a visit to another page.
import { catalogue } from "../base/language.js";
import { fetchText, folderOf, pageName, ROOT } from "../base/site.js";
import { HOME_GAME } from "../model/address.js";
import { choose, settings } from "../model/settings.js";
import { isCached } from "./offline.js";

/** Their names, by their tags. @type {Record<string, string>} */
export const LANGUAGES = { en: "English", ...BUILD.languages };

/** The first of the browser's languages that we have, in any country's form. */
function browsersLanguage() {
  const plain = (/** @type {string} */ tag) => {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  };
  const ours = new Map(Object.keys(LANGUAGES).map((tag) => [plain(tag), tag]));
  const wellFormed = navigator.languages.filter((tag) =>
    /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/i.test(tag),
  );
  return wellFormed.map((tag) => ours.get(plain(tag))).find(Boolean) ?? "en";
}

/** With no network, only the stored language can be had. @param {string} language */
export const canOpen = async (language) =>
  Boolean(await fetchText(`${folderOf(language)}help/${HOME_GAME}.txt`));

/** This same address in another language. A bookmark in the history names the game, so it goes along. @param {string} language */
function open(language) {
  const address = `${ROOT}${folderOf(language)}${pageName()}${location.search}${location.hash}`;
  history.replaceState(history.state, "", address);
  location.reload();
}

/**
 * Leaves for the player's language, and says whether it did. Unless they have chosen one, the
 * English pages follow the browser, and a page in another language stays as it is.
 */
export async function leaveForOwnLanguage() {
  const byDefault = catalogue.language === "en" ? browsersLanguage() : catalogue.language;
  const wanted = settings.language in LANGUAGES ? settings.language : byDefault;
  if (wanted === catalogue.language || (isCached() && !(await canOpen(wanted)))) return false;
  open(wanted);
  return true;
}

/** @param {string} language */
export function changeLanguage(language) {
  choose({ language });
  open(language);
}
