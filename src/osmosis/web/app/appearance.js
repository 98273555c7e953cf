// Hands the settings that change the look to the style sheets.
import { settings, settingsChanged } from "../model/settings.js";

const wantsContrast = matchMedia("(prefers-contrast: more)");
const FLAGS = /** @type {const} */ (["back", "largePrint", "fourColours", "leftHanded", "timer"]);

export function startAppearance() {
  apply();
  settingsChanged.on(apply);
  wantsContrast.addEventListener("change", apply);
}

function apply() {
  const { dataset } = document.documentElement;
  const followsContrast = settings.theme === "system" && wantsContrast.matches;
  dataset.theme = followsContrast ? "contrast" : settings.theme;
  for (const flag of FLAGS) dataset[flag] = String(settings[flag]);
  const bar = getComputedStyle(document.documentElement).backgroundColor;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", bar);
}
