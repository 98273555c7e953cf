// Hands the settings that change the look to the style sheets.
import { settings, settingsChanged } from "../model/settings.js";

const wantsContrast = matchMedia("(prefers-contrast: more)");
const wantsDark = matchMedia("(prefers-color-scheme: dark)");
const FLAGS = /** @type {const} */ (["back", "largePrint", "fourColours", "leftHanded", "timer"]);

export function startAppearance() {
  apply();
  settingsChanged.on(apply);
  for (const wish of [wantsContrast, wantsDark]) wish.addEventListener("change", apply);
}

function systemTheme() {
  if (wantsContrast.matches) return "contrast";
  return wantsDark.matches ? "dark" : "light";
}

function apply() {
  const { dataset } = document.documentElement;
  dataset.theme = settings.theme === "system" ? systemTheme() : settings.theme;
  for (const flag of FLAGS) dataset[flag] = String(settings[flag]);
  const bar = getComputedStyle(document.documentElement).backgroundColor;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", bar);
}
