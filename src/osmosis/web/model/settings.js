import { readLocal, writeLocal } from "../base/local.js";
import { Signal } from "../base/signal.js";
import { byGameId } from "./games.js";

const VERSION = 2;

const DEFAULTS = {
  theme: globalThis.matchMedia?.("(prefers-contrast: more)").matches ? "contrast" : "green",
  back: "ruby",
  /** Empty until the player chooses one. Meanwhile the page follows the browser. */
  language: "",
  largePrint: false,
  fourColours: false,
  leftHanded: false,
  speed: "normal",
  sound: false,
  soundOffered: false,
  timer: true,
  score: true,
  timedScore: false,
  markPlayable: true,
  autoplay: false,
  quickPlay: false,
  memory: false,
  /** Whether to be told as soon as a game can no longer be won. */
  watch: false,
  shortcuts: true,
  /** @type {import("./replies.js").GameReply["level"]} */
  level: "winnable",
  /** @type {import("./replies.js").GameReply["level"]} */
  vegasLevel: "any",
  /** The deal number that the player last asked for. */
  chosenDeal: "",
  /** The theme that the next puzzle is taken from, if one was chosen. @type {import("./replies.js").Themed["theme"] | ""} */
  puzzleTheme: "",
  guided: false,
  stripExplained: false,
  offeredDrawThree: false,
  offeredQuickPlay: false,
  offeredAfterLoss: false,
  /** Whether the player has asked to be ready for playing offline, in spite of Save-Data. */
  offline: false,
  /** The rules id last played in each game, by the game's id. @type {Record<string, string>} */
  variants: {},
  /** The name that shared results carry, if the player has given one. */
  name: "",
  /** Friends' results, by rules and deal. @type {Record<string, import("./challenges.js").Challenge[] | undefined>} */
  challenges: {},
  /** The switches chosen in one game alone. @type {Record<string, Record<string, boolean>>} */
  byGame: {},
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {Settings} */
export const settings = { ...DEFAULTS, ...stored() };

/** The first release stored each choice for all games at once. */
const inAllGames = stored();

/** @typedef {"markPlayable" | "memory"} GameSwitch */

/** A switch that each game has for itself. @param {string} game @param {GameSwitch} name */
export const isOnIn = (game, name, atFirst = DEFAULTS[name]) =>
  settings.byGame[game]?.[name] ?? inAllGames[name] ?? atFirst;

/** @param {string} game @param {GameSwitch} name @param {boolean} isOn */
export function chooseIn(game, name, isOn) {
  const byGame = { ...settings.byGame, ...stored().byGame };
  choose({ byGame: { ...byGame, [game]: { ...byGame[game], [name]: isOn } } });
}

/** The setting that holds a game's kind of deal. @param {import("./replies.js").About} about */
export const levelSetting = ({ scoring }) => (scoring === "vegas" ? "vegasLevel" : "level");

/** Someone who came by a link has none yet. */
export const hasOwnGame = () => Object.keys(settings.variants).length > 0;

/** @type {Signal<Partial<Settings>>} */
export const settingsChanged = new Signal();

/** @param {Partial<Settings>} changes */
export function choose(changes) {
  Object.assign(settings, changes);
  // Only the changes are written, so that another tab's choices survive.
  writeLocal("settings", { ...stored(), ...changes, version: VERSION });
  settingsChanged.emit(changes);
}

/** The settings that tell of the player's games and friends, and go when those are deleted. */
export const forgetPersonal = () => choose({ challenges: {}, chosenDeal: "", name: "" });

/** Takes over the settings that were stored at another address. @param {unknown} found */
export const adoptSettings = (found) => choose(stored(found ?? {}));

/** @returns {Partial<Settings>} */
function stored(found = readLocal("settings")) {
  /** @type {Record<string, unknown>} */
  const defaults = DEFAULTS;
  const entries = Object.entries(found ?? {});
  /** @type {Partial<Settings>} */
  const known = Object.fromEntries(
    entries.filter(([name, value]) => value !== null && typeof value === typeof defaults[name]),
  );
  return known.variants ? { ...known, variants: byGameId(known.variants, String) } : known;
}
