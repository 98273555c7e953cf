/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "./sheet.js" */
import { h } from "../dom.js";
import { choose, settings } from "../model/settings.js";
import { choice, options, pair } from "./parts.js";
import { readiness } from "./readiness.js";

const THEMES = { system: "System", light: "Light", dark: "Dark", contrast: "High contrast" };
const SPEEDS = { slow: "Slow", normal: "Normal", fast: "Fast", none: "None" };

const SWITCHES = /** @type {const} */ ([
  ["leftHanded", "Left-handed layout", ""],
  ["fourColours", "Four-colour suits", ""],
  ["markPlayable", "Mark playable cards", ""],
  ["timer", "Timer", ""],
  ["autoplay", "Automatic play", "After each of your moves, plays what cannot cost the game"],
  ["memory", "Memory strip", "The stock cards seen so far, as the next pass will bring them"],
  ["sound", "Sound", ""],
  ["shortcuts", "Single-key shortcuts", ""],
]);

/** @param {App} app @param {Sheet} sheet */
export async function show(app, sheet) {
  const switches = SWITCHES.map(([name, label, detail]) => {
    const box = h("input", { type: "checkbox", role: "switch", checked: settings[name] });
    box.addEventListener("change", () => choose({ [name]: box.checked }));
    const words = h("span", {}, label, detail && h("small", {}, ` ${detail}`));
    return h("label", { class: "switch" }, words, box);
  });
  const theme = choice("Table", options(THEMES), settings.theme, (theme) => choose({ theme }));
  const speed = choice("Animation", options(SPEEDS), settings.speed, (speed) => choose({ speed }));
  const [looks, play] = [switches.slice(0, 4), switches.slice(4)].map((some) =>
    h("div", {}, ...some),
  );
  sheet.show(pair([theme, looks], [play, speed]), await readiness(app.device(), sheet.closed));
}
