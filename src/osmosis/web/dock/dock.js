// The line under the table, where the game speaks without covering a card.
import { byId, h, icon } from "../dom.js";
import { sentence } from "../model/words.js";

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {() => unknown} run
 * @property {boolean} [primary]
 * @property {string} [icon] Shown in place of the label.
 */

/** @typedef {{title?: string, text: string, actions: Action[], extra?: HTMLElement}} Panel */

/** The first of these that has a panel is the one shown. */
const LAYERS = /** @type {const} */ (["choice", "activity", "outcome", "guide", "aside"]);

/** @type {Partial<Record<(typeof LAYERS)[number], Panel | null>>} */
const panels = {};
let passingNote = "";
/** Where the focus goes back to when the dock's buttons go. @type {HTMLElement | null} */
let lastFocus = null;

const current = () => LAYERS.map((layer) => panels[layer]).find(Boolean);
/** @param {Panel | null} [panel] */
const spoken = (panel) => `${panel?.title ?? ""} ${panel?.text ?? ""}`.trim();

/** Says something to screen readers alone. @param {string} text */
export function announce(text) {
  const log = byId("speech");
  log.append(h("p", {}, text));
  if (log.children.length > 4) log.firstElementChild?.remove();
}

/** Says something until the next move; with no text, takes it back. */
export function note(text = "") {
  if (!text && !passingNote) return;
  passingNote = text && sentence(text);
  if (text) announce(passingNote);
  draw();
}

/** @param {(typeof LAYERS)[number]} layer @param {Panel | null} panel */
export function setPanel(layer, panel) {
  if (!panel && !panels[layer]) return;
  const before = spoken(current());
  panels[layer] = panel;
  const now = spoken(current());
  if (now && now !== before) {
    passingNote = "";
    announce(now);
  }
  draw();
}

export function focusDock() {
  if (document.activeElement instanceof HTMLElement) lastFocus = document.activeElement;
  byId("actions").querySelector("button")?.focus();
}

function draw() {
  const panel = current();
  const [dock, extra, actions] = [byId("dock"), byId("extra"), byId("actions")];
  const hadFocus = dock.contains(document.activeElement);
  const title = panel?.title ? [h("strong", {}, panel.title), " "] : [];
  byId("message").replaceChildren(...(passingNote ? [passingNote] : [...title, panel?.text ?? ""]));
  dock.classList.toggle("speaking", Boolean(panel || passingNote));
  if (extra.firstChild !== panel?.extra)
    extra.replaceChildren(...(panel?.extra ? [panel.extra] : []));
  drawActions(actions, panel?.actions ?? []);
  if (hadFocus && !dock.contains(document.activeElement)) {
    (actions.querySelector("button") ?? lastFocus)?.focus();
  }
}

/** Buttons are reused, so that a press or the focus outlasts a change of text. @param {HTMLElement} row @param {Action[]} actions */
function drawActions(row, actions) {
  while (row.children.length > actions.length) row.lastElementChild?.remove();
  while (row.children.length < actions.length) row.append(h("button", { type: "button" }));
  for (const [index, button] of [...row.querySelectorAll("button")].entries()) {
    const action = actions[index];
    button.className = action.primary ? "button primary" : "button";
    button.onclick = action.run;
    if (button.ariaLabel === action.label) continue;
    button.ariaLabel = action.label;
    button.replaceChildren(action.icon ? icon(action.icon) : action.label);
  }
}
