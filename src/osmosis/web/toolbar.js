// The toolbar: its buttons, and the facts of the game.
import { run } from "./commands.js";
import { switchTo } from "./desk.js";
import { byId } from "./dom.js";
import { clock } from "./model/clock.js";
import { game, updated } from "./model/session.js";
import { dealName, duration } from "./model/words.js";
import { guarded } from "./trouble.js";

/** @param {string} selector */
const all = (selector) =>
  /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));

export function startToolbar() {
  for (const button of all("[data-command]")) {
    button.addEventListener("click", () => run(button.dataset.command ?? ""));
  }
  for (const tab of all("[data-game]")) {
    tab.addEventListener("click", () => guarded(() => switchTo(tab)));
  }
  // A click leaves the focus where it was, so that the space bar goes on drawing.
  for (const button of all("header button, #draw-on")) {
    button.addEventListener("mousedown", (event) => event.preventDefault());
  }
  updated.on(draw);
  setInterval(drawTime, 250);
}

/** @param {string} id @param {string} text */
function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

const drawTime = () => write("time", duration(clock.seconds));

function draw() {
  document.title = `${game.about.game} Solitaire`;
  write("rules", game.about.title);
  write("deal", dealName(game));
  write("home", String(game.home));
  write("moves", String(game.played));
  byId("timer").hidden = game.kind === "practice";
  drawTime();
  // Not `disabled`: that would drop the focus, and a press that follows a move still on its way.
  byId("undo").ariaDisabled = String(!game.played);
  byId("redo").ariaDisabled = String(game.played === game.length);
  for (const tab of all("[data-game]")) {
    tab.ariaCurrent = String(tab.dataset.game === game.about.game);
  }
}
