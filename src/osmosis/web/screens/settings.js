/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */
import { h, hasKeyboard } from "../base/dom.js";
import { choose, chooseIn, settings } from "../model/settings.js";
import { choice, folded, options, pair, toggle } from "../shell/parts.js";
import { memoryKey, shown } from "../table/table.js";
import { readiness } from "./readiness.js";

const THEMES = {
  system: "System",
  light: "Light",
  dark: "Dark",
  green: "Green",
  wine: "Wine",
  contrast: "High contrast",
};
const BACKS = { sea: "Sea", ruby: "Ruby", night: "Night" };
const SPEEDS = { slow: "Slow", normal: "Normal", fast: "Fast", none: "None" };

const SWITCHES = /** @type {const} */ ([
  ["leftHanded", "Left-handed layout", ""],
  ["largePrint", "Large-print cards", ""],
  ["fourColours", "Four-colour suits", ""],
  ["timer", "Timer", ""],
  ["autoplay", "Automatic play", "After each of your moves, plays what cannot cost the game"],
  ["watch", "Say when a game is lost", "As soon as it can no longer be won. Counts as help"],
  ["sound", "Sound", ""],
  ["shortcuts", "Single-key shortcuts", ""],
]);

/** @param {App} app @param {Sheet} sheet */
export async function showSettings(app, sheet) {
  const offered = SWITCHES.filter(([name]) => name !== "shortcuts" || hasKeyboard());
  const switches = offered.map(([name, label, detail]) =>
    toggle(label, detail, settings[name], (isOn) => choose({ [name]: isOn })),
  );
  const { family } = app.session.game.about;
  const marking = toggle("Mark playable cards", "In this game", shown.marks, (isOn) =>
    chooseIn(family, "markPlayable", isOn),
  );
  const about = "In this game: the stock cards seen, as the next pass will bring them";
  const memory = toggle("Memory strip", about, shown.remembers, (isOn) =>
    chooseIn(memoryKey(app.session.game), "memory", isOn),
  );
  const dress = folded(
    "Table, card backs and animation",
    sampled("Table", "theme", THEMES),
    sampled("Card backs", "back", BACKS),
    choice("Animation", options(SPEEDS), settings.speed, (speed) => choose({ speed })),
  );
  const [looks, play] = [[dress, ...switches.slice(0, 4), marking, memory], switches.slice(4)].map(
    (some) => h("div", {}, ...some),
  );
  sheet.show(pair([looks], [play]), await readiness(app.device(), sheet.closed));
}

/** The style sheets dress each sample as they would the page. @param {string} legend @param {"theme" | "back"} name @param {Record<string, string>} labels */
function sampled(legend, name, labels) {
  const samples = options(labels).map((option) => ({
    ...option,
    sample: h("span", { class: `sample ${name}`, [`data-${name}`]: option.value }),
  }));
  return choice(legend, samples, settings[name], (value) => choose({ [name]: value }));
}
