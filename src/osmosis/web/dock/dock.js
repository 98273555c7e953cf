// The line under the table, where the game speaks without covering a card.
import { byId, h } from "../dom.js";
import { sentence } from "../model/words.js";

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {() => unknown} run
 * @property {boolean} [primary]
 */

/** @typedef {{title?: string, text: string, actions: Action[], extra?: HTMLElement}} Panel */

const DOUBLE_PRESS = 450;

/** The first of these that has a panel is the one shown. */
const LAYERS = /** @type {const} */ (["passing", "activity", "outcome", "guide", "aside"]);

/** @type {Partial<Record<(typeof LAYERS)[number], Panel | null>>} */
const panels = {};
let passingNote = "";
/** @type {string | undefined} */
let drawnTitle;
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

/** Takes back whatever was said in passing. */
export function hush() {
  note();
  setPanel("passing", null);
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
  drawActions(actions, panel?.actions ?? [], drawnTitle !== panel?.title);
  drawnTitle = panel?.title;
  if (hadFocus && !dock.contains(document.activeElement)) {
    (actions.querySelector("button") ?? lastFocus)?.focus();
  }
}

/**
 * Buttons are reused, so that a press or the focus outlasts a change of text.
 * @param {HTMLElement} row @param {Action[]} actions @param {boolean} isNewSubject
 */
function drawActions(row, actions, isNewSubject) {
  const couldBePressed = isNewSubject && row.children.length > 0;
  while (row.children.length > actions.length) row.lastElementChild?.remove();
  while (row.children.length < actions.length) row.append(h("button", { type: "button" }));
  for (const [index, button] of [...row.querySelectorAll("button")].entries()) {
    const { label, primary, run } = actions[index];
    button.className = primary ? "button primary" : "button";
    button.onclick = () => button.ariaDisabled || run();
    if (button.textContent === label) continue;
    button.textContent = label;
    if (!couldBePressed) continue;
    // The second half of a double press must not land on whatever has taken the button's place.
    button.ariaDisabled = "true";
    setTimeout(() => button.removeAttribute("aria-disabled"), DOUBLE_PRESS);
  }
}
