/** @import {ReviewReply} from "../model/replies.js" */
/** @import {Session} from "../model/session.js" */
import { h, icon, setText } from "../base/dom.js";
import { tr, trc } from "../base/language.js";
import { isDoublePress } from "../shell/double-press.js";

/** A slider over the moves, coloured by whether the game could still be won. @param {Session} session @param {ReviewReply} review */
export function timeline(session, { winnable, turning_point, key_moves }) {
  const last = winnable.length - 1;
  const states = winnable.map((can) => (can ? "winnable" : can === false ? "lost" : "unknown"));
  const slider = h("input", {
    type: "range",
    min: 0,
    max: last,
    "aria-label": trc("slider over a game’s moves", "Timeline"),
  });
  slider.addEventListener("input", () => {
    // A slider moves at the press, before there is a click for the guard to stop.
    if (isDoublePress()) slider.valueAsNumber = session.game.played;
    else session.act({ type: "seek", to: slider.valueAsNumber });
  });
  const stops = states.flatMap((state, index) => {
    const at = `${(100 * index) / winnable.length}%`;
    return index && state !== states[index - 1]
      ? [`var(--${states[index - 1]}) ${at}`, `var(--${state}) ${at}`]
      : [];
  });
  const colours = [`var(--${states[0]})`, ...stops, `var(--${states[last]})`];
  slider.style.setProperty("--track", `linear-gradient(to right, ${colours.join(", ")})`);
  const caption = h("span", { class: "caption" });
  const ticks = key_moves.map(({ number }) => {
    const tick = h("i", { class: "key-move" });
    tick.style.left = `${(100 * (number - 0.5)) / winnable.length}%`;
    return tick;
  });
  /** @param {"undo" | "redo"} type @param {string} name @param {string} picture */
  const stepper = (type, name, picture) =>
    h(
      "button",
      { class: "tool", "aria-label": name, click: () => session.act({ type }) },
      icon(picture),
    );
  return {
    element: h(
      "div",
      { class: "timeline" },
      stepper("undo", tr("Previous move"), "left"),
      h("div", {}, caption, slider, ...ticks),
      stepper("redo", tr("Next move"), "right"),
    ),
    draw() {
      const { game } = session;
      const isTurning = turning_point?.number === game.played + 1;
      const move = game.played;
      const captions = {
        won: tr("Move {move} of {last}: won", { move, last }),
        winnable: tr("Move {move} of {last}: still winnable", { move, last }),
        lost: tr("Move {move} of {last}: cannot be won", { move, last }),
        unknown: tr("Move {move} of {last}: not known", { move, last }),
      };
      const text = isTurning
        ? tr("Before move {move}, which lost it", { move: move + 1 })
        : captions[game.won ? "won" : states[move]];
      setText(caption, text);
      slider.ariaValueText = text;
      if (session.isIdle) slider.valueAsNumber = game.played;
    },
  };
}
