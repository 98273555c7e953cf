// The review steps through a practice copy of a game, so the game itself is never touched.
/** @import {Game} from "../model/types.js" */
/** @import {Action} from "./dock.js" */
import { goBack, seat } from "../desk.js";
import { h, icon } from "../dom.js";
import { call } from "../model/api.js";
import { act, ask, game, isIdle, lockTable, settled, stored } from "../model/session.js";
import { wishes } from "../model/settings.js";
import { sentence } from "../model/words.js";
import { pointOut } from "../table/marks.js";
import { buttonOf } from "../table/piles.js";
import { guarded } from "../trouble.js";
import { beginActivity, endActivity } from "./activity.js";
import { note, setPanel } from "./dock.js";
import { abridged } from "./why.js";

/**
 * @typedef {object} TurningPoint
 * @property {number} number
 * @property {string} move
 * @property {string} better
 * @property {"mistake" | "bad luck"} blame
 * @property {string} explanation
 */

/**
 * @typedef {object} Review
 * @property {"won" | "never-winnable" | "lost" | "alive" | "unknown"} outcome
 * @property {string} summary
 * @property {(boolean | null)[]} winnable After each number of moves.
 * @property {TurningPoint | null} turning_point
 * @property {Game} game
 */

const leave = { label: "Done", run: () => guarded(goBack) };

/**
 * Reviews the game on the table or, given its id, one from the history as it was decided.
 * @param {string} [id]
 * @param {() => void} [makeWay] Called once the review has come, before it takes the focus.
 */
export async function review(id, makeWay) {
  note("Going through the game…");
  await settled();
  const query = new URLSearchParams(wishes());
  if (id) query.set("as_decided", "true");
  /** @type {Review} */
  const found = await call("POST", `/games/${id ?? game.id}/review?${query}`, {});
  await seat(found.game);
  const until = beginActivity();
  const point = found.turning_point;
  const line = timeline(found);
  let isAnswered = false;

  function draw() {
    line.draw();
    /** @type {Action[]} */
    const actions = point
      ? [{ label: "Try again from here", run: () => retry(point), primary: true }]
      : [{ label: "Play on from here", run: endActivity }].filter(() => !game.won);
    if (point && !isAnswered) actions.push({ label: "Answer", run: () => answer(point) });
    const text = sentence(point && isAnswered ? point.explanation : found.summary);
    setPanel("activity", abridged({ text, extra: line.element, actions: [...actions, leave] }));
    if (point && game.played === point.number - 1) pointOut(isAnswered ? point.better : point.move);
  }

  /** @param {TurningPoint} point */
  function answer(point) {
    isAnswered = true;
    act({ type: "seek", to: point.number - 1 });
    draw();
  }

  lockTable("This is a review: step through it with the timeline");
  stored.on(draw, until);
  line.element.addEventListener("keydown", ({ key }) => key === "Escape" && leave.run());
  draw();
  if (point) act({ type: "seek", to: point.number - 1 });
  makeWay?.();
  line.element.querySelector("input")?.focus();
}

/** A slider over the moves, coloured by whether the game could still be won. @param {Review} review */
function timeline({ winnable, turning_point }) {
  const last = winnable.length - 1;
  const states = winnable.map((can) => (can ? "winnable" : can === false ? "lost" : "unknown"));
  const slider = h("input", {
    type: "range",
    min: 0,
    max: last,
    "aria-label": "Timeline",
  });
  slider.addEventListener("input", () => act({ type: "seek", to: slider.valueAsNumber }));
  const stops = states.flatMap((state, index) => {
    const at = `${(100 * index) / winnable.length}%`;
    return index && state !== states[index - 1]
      ? [`var(--${states[index - 1]}) ${at}`, `var(--${state}) ${at}`]
      : [];
  });
  const colours = [`var(--${states[0]})`, ...stops, `var(--${states[last]})`];
  slider.style.setProperty("--track", `linear-gradient(to right, ${colours.join(", ")})`);
  const caption = h("span", { class: "caption" });
  /** @param {"undo" | "redo"} type @param {string} name @param {string} picture */
  const stepper = (type, name, picture) =>
    h("button", { class: "tool", "aria-label": name, click: () => act({ type }) }, icon(picture));
  return {
    element: h(
      "div",
      { class: "timeline" },
      stepper("undo", "Previous move", "left"),
      h("div", {}, caption, slider),
      stepper("redo", "Next move", "right"),
    ),
    draw() {
      const isTurning = turning_point?.number === game.played + 1;
      const says = { winnable: "still winnable", lost: "cannot be won", unknown: "not known" };
      const state = game.won ? "won" : says[states[game.played]];
      caption.textContent = isTurning
        ? `Before move ${game.played + 1}, which lost it`
        : `Move ${game.played} of ${last}: ${state}`;
      slider.ariaValueText = caption.textContent;
      if (isIdle()) slider.valueAsNumber = game.played;
    },
  };
}

/** Hands the table back just before the losing move, and checks each move from there. @param {TurningPoint} point */
async function retry(point) {
  const until = beginActivity();
  let lastAlive = point.number - 1;
  let timer = 0;
  /** @param {string} title @param {string} text @param {Action[]} actions */
  const say = (title, text, ...actions) =>
    setPanel("activity", { title, text, actions: [...actions, leave] });
  const takeBack = { label: "Take it back", run: () => act({ type: "seek", to: lastAlive }) };
  const prompt = () => say("Your turn.", "Find a move that keeps the game winnable.");

  async function check() {
    const solution = await ask("solution");
    if (!solution || until.aborted) return;
    if (solution.verdict === "unwinnable") {
      return say("That loses.", "No play wins from here.", { ...takeBack, primary: true });
    }
    if (solution.verdict === "unknown") return say("Hard to say.", "The search ran out.", takeBack);
    lastAlive = game.played;
    say("That keeps it alive.", "The game can still be won: play on.");
  }

  prompt();
  buttonOf("stock")?.focus();
  act({ type: "seek", to: lastAlive });
  stored.on(() => {
    clearTimeout(timer);
    if (game.won) endActivity();
    else if (game.played <= lastAlive) {
      lastAlive = game.played;
      prompt();
    } else timer = setTimeout(() => until.aborted || guarded(check), 200);
  }, until);
}
