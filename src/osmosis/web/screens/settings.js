/** @import {Settings} from "../model/settings.js" */
/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */

import { h, hasKeyboard } from "../base/dom.js";
import { choose, chooseIn, settings } from "../model/settings.js";
import { choice, folded, options, pair, panel, toggle } from "../shell/parts.js";
import { memoryKey, remembersIn, shown } from "../table/stage.js";
import { languagePicker } from "./language.js";
import { readiness } from "./readiness.js";

const THEMES = {
  green: "Green",
  wine: "Wine",
  dark: "Dark",
  light: "Light",
  system: "System",
  contrast: "High contrast",
};
const BACKS = { ruby: "Ruby", sea: "Sea", night: "Night" };
const QUICK_PLAY =
  "A button that draws and plays up to your next choice, unless passes are limited. It has its own best times";
const SPEEDS = { slow: "Slow", normal: "Normal", fast: "Fast", none: "None" };

/** @param {App} app @param {Sheet} sheet */
export async function showSettings(app, sheet) {
  const { game } = app.session;
  const looks = [sampled("Table", "theme", THEMES), sampled("Card backs", "back", BACKS)];
  const usual = [
    switchFor("leftHanded", "Left-handed layout"),
    switchFor("largePrint", "Large-print cards"),
    switchFor("sound", "Sound"),
    switchFor("quickPlay", "Quick play", QUICK_PLAY),
  ];
  const games = game.about.family === "osmosis" ? "Osmosis and Peek" : game.about.game;
  const strip =
    game.view.draw === 1
      ? `Shows the stock cards that you have seen. For ${games} in draw one`
      : `Shows the stock cards that you have seen. For ${games} in draw three`;
  const rarer = [
    switchFor("fourColours", "Four-colour suits"),
    switchFor("timer", "Timer"),
    game.about.scoring && switchFor("score", "Score"),
    game.about.scoring === "standard" &&
      switchFor("timedScore", "Timed scoring", "Time costs points, and a quick win earns a bonus"),
    toggle("Mark playable cards", `For ${games} only`, shown.marks, (isOn) =>
      chooseIn(game.about.family, "markPlayable", isOn),
    ),
    toggle("Memory strip", strip, remembersIn(game), (isOn) =>
      chooseIn(memoryKey(game), "memory", isOn),
    ),
    switchFor("autoplay", "Automatic play", "Plays the safe cards for you after each move"),
    switchFor(
      "watch",
      "Say when a game is lost",
      "Tells you as soon as it cannot be won. This counts as help",
    ),
    hasKeyboard() && switchFor("shortcuts", "Single-key shortcuts"),
  ];
  const more = folded(
    "More settings",
    choice("Animation", options(SPEEDS), settings.speed, (speed) => choose({ speed })),
    panel(...rarer),
  );
  sheet.show(
    pair(looks, [panel(...usual), languagePicker(app, sheet), more]),
    await readiness(app.device, sheet.closed),
  );
}

/**
 * @param {{[Name in keyof Settings]: Settings[Name] extends boolean ? Name : never}[keyof Settings]} name
 * @param {string} label
 */
const switchFor = (name, label, detail = "") =>
  toggle(label, detail, settings[name], (isOn) => choose({ [name]: isOn }));

/** The style sheets dress each sample as they would the page. @param {string} legend @param {"theme" | "back"} name @param {Record<string, string>} labels */
function sampled(legend, name, labels) {
  const samples = options(labels).map((option) => ({
    ...option,
    sample: h("span", { class: `sample ${name}`, [`data-${name}`]: option.value }),
  }));
  return choice(legend, samples, settings[name], (value) => choose({ [name]: value }));
}
