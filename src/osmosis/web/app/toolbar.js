// The toolbar: its buttons, and the facts of the game.
/** @import {Session} from "../model/session.js" */
/** @import {App, Game} from "../model/types.js" */

import { byId, h, setText } from "../base/dom.js";
import { isWin } from "../model/challenges.js";
import { gameOf } from "../model/games.js";
import { scoreName, scoreNow } from "../model/score.js";
import { dealLabels, duration } from "../model/words.js";
import { guarded } from "../shell/tasks.js";
import { run } from "./commands.js";

/** @param {string} selector */
const all = (selector) =>
  /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));

/** @param {App} app */
export function startToolbar(app) {
  const { session } = app;
  for (const button of all("[data-command]")) {
    button.addEventListener("click", () => run(app, button.dataset.command ?? ""));
  }
  for (const tab of all("[data-rules]")) {
    tab.addEventListener("click", () =>
      guarded(() => app.navigation.switchTo(tab.dataset.rules ?? "")),
    );
  }
  // A click leaves the focus where it was, so that the space bar goes on drawing.
  for (const button of all("header button")) {
    button.addEventListener("mousedown", (event) => event.preventDefault());
  }
  session.updated.on(() => draw(app));
  setInterval(() => drawTime(session), 250);
}

/** @param {string} id @param {string} text */
const write = (id, text) => setText(byId(id), text);

/** A narrow toolbar shows only the variant, since a tab names the game. @param {Game} game */
function drawRules({ exercise, about: { title, variant } }) {
  const [rules, text] = [byId("rules"), exercise ? variant : title];
  rules.dataset.variant = variant;
  rules.ariaLabel = text;
  if (setText(rules, text)) rules.replaceChildren(h("span", {}, text));
}

/** A narrow toolbar leaves out the deal's number. @param {Game} game @param {boolean} isReviewed */
function drawDeal(game, isReviewed) {
  const labels = dealLabels(game, isReviewed);
  if (write("deal", labels.join(" · ")) && game.deal && labels.length > 1) {
    byId("deal").replaceChildren(h("span", {}, `${labels[0]} · `), labels[1]);
  }
}

/** @param {Session} session */
function drawTime({ clock, game, isOpen }) {
  write("time", duration(clock.seconds));
  if (isOpen) drawScore(game, clock.seconds);
}

/** A score takes the place of the count of cards home. @param {Game} game @param {number} seconds */
function drawScore(game, seconds) {
  const name = scoreName(game.about);
  write("score-name", name);
  write("score", scoreNow(game, seconds) ?? "");
  byId("scored").toggleAttribute("hidden", !name);
  byId("unscored").toggleAttribute("hidden", Boolean(name));
}

/** @param {App} app */
function draw({ session, navigation }) {
  const { game, walk } = session;
  const challenge = navigation.challenges.find(isWin);
  drawRules(game);
  drawDeal(challenge ? { ...game, level: "winnable" } : game, Boolean(walk));
  const home = session.piles.flatMap(({ kind, cards }) => (kind === "foundation" ? cards : []));
  write("home", String(home.length));
  write("moves", String(game.played));
  write("moves-to-beat", challenge ? `/${challenge.moves}` : "");
  const isAlike = Boolean(challenge?.quick) === game.quick;
  write("time-to-beat", challenge?.seconds && isAlike ? `/${duration(challenge.seconds)}` : "");
  byId("timer").hidden = game.kind === "practice" && !challenge;
  drawTime(session);
  // Not `disabled`: that would drop the focus, and a press that follows a move still on its way.
  byId("undo").ariaDisabled = String(!game.played);
  byId("redo").hidden = game.played === game.length;
  for (const tab of all("[data-rules]")) {
    tab.ariaCurrent = String(tab.dataset.rules === gameOf(game.rules) && !game.exercise);
  }
}
