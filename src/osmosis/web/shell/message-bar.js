// The line under the table, where the game speaks without covering a card.

import { byId, DOUBLE_PRESS, h, setText, textOf } from "../base/dom.js";
import { sentences } from "../base/language.js";
import { table } from "../table/stage.js";

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {() => unknown} run
 * @property {boolean} [primary]
 * @property {boolean} [isToggle] Whether it has only changed its label, like Play and Pause.
 */

/** @typedef {{title?: string, text: string, actions: Action[], extra?: HTMLElement, kind?: "won" | "stuck"}} Panel A kind makes it a result card. */

/** The first of these that has a panel is the one shown. */
const LAYERS = /** @type {const} */ ([
  "passing",
  "activity",
  "exercise",
  "outcome",
  "notice",
  "watch",
  "guide",
  "aside",
]);

/** These give way to a message, since their buttons and pictures would seem to belong to it. */
const UNASKED = /** @type {const} */ (["passing", "notice", "guide"]);

/** @type {Partial<Record<(typeof LAYERS)[number], Panel | null>>} */
const panels = {};
let message = "";
/** Where the focus was when the bar took it. @type {Element | null} */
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
export function showMessage(text = "") {
  if (!text && !message) return;
  message = text && sentences(text);
  if (text) announce(message);
  draw();
}

/** Takes a note back, unless another has come since. @param {string} text */
export function removeMessage(text) {
  if (message === sentences(text)) showMessage();
}

/** @param {(typeof LAYERS)[number]} layer @param {Panel | null} panel */
export function setPanel(layer, panel) {
  if (!panel && !panels[layer]) return;
  const before = spoken(current());
  panels[layer] = panel;
  const now = spoken(current());
  if (now && now !== before) {
    message = "";
    announce(now);
  }
  draw();
}

/** Takes back whatever was said in passing. */
export function clearMessage() {
  showMessage();
  setPanel("passing", null);
}

export function focusBar() {
  lastFocus = document.activeElement;
  byId("actions").querySelector("button")?.focus();
}

function draw() {
  const panel = message && UNASKED.some((layer) => current() === panels[layer]) ? null : current();
  const [bar, extra, actions] = [byId("message-bar"), byId("extra"), byId("actions")];
  const focused = bar.querySelector(":focus");
  const label = focused && textOf(focused);
  const title = panel?.title ? [h("strong", {}, panel.title), " "] : [];
  byId("message").replaceChildren(...(message ? [message] : [...title, panel?.text ?? ""]));
  bar.dataset.kind = panel?.kind ?? "";
  // The table and the toolbar make room for some panels.
  Object.assign(byId("app").dataset, {
    bar: bar.dataset.kind,
    extra: panel?.extra?.classList[0] ?? "",
  });
  if (extra.firstChild !== panel?.extra)
    extra.replaceChildren(...(panel?.extra ? [panel.extra] : []));
  drawActions(actions, panel?.actions ?? []);
  if (!focused) return;
  const primary = actions.querySelector(".primary");
  // With no step to recommend it is the player's turn, and the space bar must draw, not leave.
  if (!focused.isConnected || (!primary && textOf(focused) !== label)) passFocus(primary);
}

/** @param {Element | null} primary */
function passFocus(primary) {
  const next = primary ?? (lastFocus?.isConnected ? lastFocus : table.piles.buttonOf("stock"));
  if (!primary) lastFocus = null;
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/**
 * Buttons are reused, so that a press or the focus outlasts a change of text.
 * @param {HTMLElement} row @param {Action[]} actions
 */
function drawActions(row, actions) {
  const couldBePressed = row.children.length > 0;
  while (row.children.length > actions.length) row.lastElementChild?.remove();
  while (row.children.length < actions.length) row.append(h("button", { type: "button" }));
  for (const [index, button] of [...row.querySelectorAll("button")].entries()) {
    const { label, primary, isToggle, run } = actions[index];
    button.className = primary ? "button primary" : "button";
    button.onclick = () => button.ariaDisabled || run();
    if (!setText(button, label) || !couldBePressed || isToggle) continue;
    // A press on its way must not land on whatever has just taken the button's place.
    button.ariaDisabled = "true";
    const arm = () => textOf(button) === label && button.removeAttribute("aria-disabled");
    setTimeout(arm, DOUBLE_PRESS);
  }
}
