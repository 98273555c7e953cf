// Learning by doing: a sentence at a time in a first game, and what the suits and the strip show.
/** @import {Session} from "../model/session.js" */
/** @import {Game} from "../model/types.js" */
/** @import {Panel} from "../shell/message-bar.js" */

import { h } from "../base/dom.js";
import { tr, trc } from "../base/language.js";
import { cardOf } from "../model/intents.js";
import { choose, settings, settingsChanged } from "../model/settings.js";
import { canBeTried, isLearnt, LAST_TIP, tipFor } from "../model/tips.js";
import { suitQuestion } from "../model/words.js";
import { setPanel, showMessage } from "../shell/message-bar.js";
import { chip } from "../table/chips.js";
import { spotlight } from "../table/highlights.js";
import { shown } from "../table/stage.js";

/** @param {Session} session */
export function startGuide(session) {
  const isInPlay = () => !(session.walk || session.game.exercise || session.game.stuck);
  const isGuided = () => !settings.guided && session.game.about.has_lessons && isInPlay();

  /** Whether the card that shows the rule has been refused, or the player has passed it over. */
  let hasTried = false;

  function draw() {
    const { game } = session;
    const needsLegend = shown.remembers && !settings.stripExplained && hasSeenStock(game);
    const tip = isGuided() && !needsLegend && !isLearnt(game) ? tipFor(game, hasTried) : undefined;
    const actions = [
      { label: trc("button: turns the tips off", "No tips"), run: () => choose({ guided: true }) },
    ];
    spotlight(tip?.pile && !game.suits.length ? [tip.pile] : []);
    if (!isInPlay()) setPanel("guide", null);
    else if (game.suits.length) setPanel("guide", question(game));
    else if (needsLegend) setPanel("guide", legend(game));
    else setPanel("guide", tip ? { text: tip.text, actions } : null);
  }

  session.stored.on(({ before, game, intent }) => {
    hasTried = canBeTried(before) && canBeTried(game);
    if (isGuided() && isLearnt(game)) {
      choose({ guided: true });
      if (game.is_first_deal && !isLearnt(before)) showMessage(LAST_TIP);
    }
    if (intent.type === "draw-to" && !settings.stripExplained) choose({ stripExplained: true });
    draw();
  });
  session.refused.on(({ intent }) => {
    const { game, piles } = session;
    hasTried ||= intent?.type === "play" && cardOf(piles, intent) === game.card_to_try;
    if (isGuided()) draw();
  });
  // The table of a game that has just been opened is drawn after the news of it.
  session.opened.on(() => queueMicrotask(draw));
  settingsChanged.on((changes) => {
    if (["guided", "stripExplained", "byGame"].some((name) => name in changes)) draw();
  });
  if (session.isOpen) draw();
}

/** @param {Game} game @returns {Panel} */
const question = (game) => ({
  title: suitQuestion(game),
  // Translators: "each" is a suit's button.
  text: tr("Each shows its cards in the reserves."),
  actions: [],
});

/** @param {Game} game */
const hasSeenStock = ({ memory }) => [...memory.waste, ...memory.stock].some(Boolean);

/** @param {Game} game @returns {Panel} */
function legend({ view }) {
  /** @param {string} text @param {import("../table/chips.js").Marks} marks */
  const entry = (text, marks) =>
    h("li", {}, h("span", { "aria-hidden": "true" }, chip("7H", marks)), text);
  return {
    text: tr("Tap a small card to turn the stock to it."),
    extra: h(
      "ul",
      { class: "legend" },
      entry(trc("key to the marks on small cards", "Fits now"), { wanted: true }),
      entry(trc("key to the marks on small cards", "Top of waste"), { here: true }),
      view.draw > 1 && entry(trc("key to the marks on small cards", "Coming up"), { ahead: true }),
      entry(trc("key to the marks on small cards", "In a hint"), { noted: true }),
    ),
    actions: [{ label: tr("Got it"), run: () => choose({ stripExplained: true }) }],
  };
}
