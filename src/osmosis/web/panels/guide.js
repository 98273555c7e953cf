// Learning by doing: a sentence at a time in a first game, and the memory strip's marks.
/** @import {Session} from "../model/session.js" */
/** @import {Game} from "../model/types.js" */
/** @import {Panel} from "../shell/message-bar.js" */

import { h } from "../base/dom.js";
import { choose, settings, settingsChanged } from "../model/settings.js";
import { isLearnt, tipFor } from "../model/tips.js";
import { setPanel } from "../shell/message-bar.js";
import { chip } from "../table/chips.js";
import { spotlight } from "../table/highlights.js";
import { shown } from "../table/stage.js";

/** @param {Session} session */
export function startGuide(session) {
  const isInPlay = () => !(session.walk || session.game.exercise || session.game.stuck);
  const isGuided = () => !settings.guided && session.game.about.has_lessons && isInPlay();

  function draw() {
    const { game } = session;
    if (isInPlay() && shown.remembers && !settings.stripExplained && hasSeenStock(game)) {
      spotlight([]);
      return setPanel("guide", legend(game));
    }
    const tip = isGuided() && !isLearnt(game) ? tipFor(game) : undefined;
    const actions = [{ label: "No tips", run: () => choose({ guided: true }) }];
    setPanel("guide", tip ? { text: tip.text, actions } : null);
    spotlight(tip?.pile ? [tip.pile] : []);
  }

  session.stored.on(({ game, intent }) => {
    if (isGuided() && isLearnt(game)) choose({ guided: true });
    if (intent.type === "draw-to" && !settings.stripExplained) choose({ stripExplained: true });
    draw();
  });
  // The table of a game that has just been opened is drawn after the news of it.
  session.opened.on(() => queueMicrotask(draw));
  settingsChanged.on((changes) => {
    if (["guided", "stripExplained", "byGame"].some((name) => name in changes)) draw();
  });
  if (session.isOpen) draw();
}

/** @param {Game} game */
const hasSeenStock = ({ memory }) => [...memory.waste, ...memory.stock].some(Boolean);

/** @param {Game} game @returns {Panel} */
function legend({ view }) {
  /** @param {string} text @param {import("../table/chips.js").Marks} marks */
  const entry = (text, marks) =>
    h("li", {}, h("span", { "aria-hidden": "true" }, chip("7H", marks)), text);
  return {
    text: "Tap a small card to turn the stock to it.",
    extra: h(
      "ul",
      { class: "legend" },
      entry("Fits now", { wanted: true }),
      entry("Top of waste", { here: true }),
      view.draw > 1 && entry("Coming up", { ahead: true }),
      entry("In a hint", { noted: true }),
    ),
    actions: [{ label: "Got it", run: () => choose({ stripExplained: true }) }],
  };
}
