/** @import {Settings} from "../model/settings.js" */
/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */

import { h, hasKeyboard } from "../base/dom.js";
import { listed, tr, trc } from "../base/language.js";
import { choose, chooseIn, settings } from "../model/settings.js";
import { choice, folded, options, pair, panel, toggle } from "../shell/parts.js";
import { memoryKey, remembersIn, shown } from "../table/stage.js";
import { languagePicker } from "./language.js";
import { readiness } from "./readiness.js";

const THEMES = {
  green: trc("colour of the table", "Green"),
  wine: trc("colour of the table", "Wine"),
  dark: trc("colour of the table", "Dark"),
  light: trc("colour of the table", "Light"),
  system: trc("colour of the table: follows the device’s light or dark mode", "System"),
  contrast: trc("colour of the table", "High contrast"),
};
const BACKS = {
  ruby: trc("design on the back of the cards", "Ruby"),
  sea: trc("design on the back of the cards", "Sea"),
  night: trc("design on the back of the cards", "Night"),
};
const QUICK_PLAY = tr(
  "A button that draws and plays up to your next choice, unless passes are limited. It has its own best times",
);
const SPEEDS = {
  slow: trc("speed of the animation", "Slow"),
  normal: trc("speed of the animation", "Normal"),
  fast: trc("speed of the animation", "Fast"),
  none: trc("speed of the animation", "None"),
};

/** @param {App} app @param {Sheet} sheet */
export async function showSettings(app, sheet) {
  const { game } = app.session;
  const looks = [
    sampled(trc("the card table", "Table"), "theme", THEMES),
    sampled(tr("Card backs"), "back", BACKS),
  ];
  const usual = [
    switchFor("leftHanded", tr("Left-handed layout")),
    switchFor("largePrint", tr("Large-print cards")),
    switchFor("sound", trc("setting", "Sound")),
    switchFor("quickPlay", tr("Quick play"), QUICK_PLAY),
  ];
  const games =
    game.about.family === "osmosis"
      ? listed([trc("game", "Osmosis"), trc("game", "Peek")])
      : game.about.game;
  const strip =
    game.view.draw === 1
      ? tr("Shows the stock cards that you have seen. For {games} in draw one", { games })
      : tr("Shows the stock cards that you have seen. For {games} in draw three", { games });
  const rarer = [
    switchFor("fourColours", tr("Four-colour suits")),
    switchFor("timer", trc("setting", "Timer")),
    game.about.scoring && switchFor("score", trc("setting", "Score")),
    game.about.scoring === "standard" &&
      switchFor(
        "timedScore",
        tr("Timed scoring"),
        tr("Time costs points, and a quick win earns a bonus"),
      ),
    toggle(tr("Mark playable cards"), tr("For {games} only", { games }), shown.marks, (isOn) =>
      chooseIn(game.about.family, "markPlayable", isOn),
    ),
    toggle(tr("Memory strip"), strip, remembersIn(game), (isOn) =>
      chooseIn(memoryKey(game), "memory", isOn),
    ),
    switchFor("autoplay", tr("Automatic play"), tr("Plays the safe cards for you after each move")),
    switchFor(
      "watch",
      tr("Say when a game is lost"),
      tr("Tells you as soon as it cannot be won. This counts as help"),
    ),
    hasKeyboard() && switchFor("shortcuts", tr("Single-key shortcuts")),
  ];
  const more = folded(
    tr("More settings"),
    choice(trc("setting", "Animation"), options(SPEEDS), settings.speed, (speed) =>
      choose({ speed }),
    ),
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
