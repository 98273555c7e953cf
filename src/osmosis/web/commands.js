// Everything that the toolbar, the menu, the dock and the keys can ask for. Whatever is not needed
// to play is loaded only when it is asked for.
/** @import {Game} from "./model/types.js" */
import { dealNew, goBack } from "./desk.js";
import { announce, note } from "./dock/dock.js";
import { act, game, lock } from "./model/session.js";
import { settings } from "./model/settings.js";
import { describeNeeds, describeTable } from "./model/words.js";
import { guarded } from "./trouble.js";

/**
 * @typedef {object} Command
 * @property {string} label
 * @property {() => unknown} run
 * @property {string} [key]
 * @property {string} [detail]
 * @property {(game: Game) => boolean} [when]
 */

/** @param {string} name */
const screen = (name) => async () => (await import(`./screens/${name}.js`)).show();
const advice = () => import("./dock/advice.js");
/** @param {Game} game */
const canSolve = (game) => game.about.solvable && !game.won && !lock;
const PEEKS = "Looks at the hidden cards";

/** @type {Record<string, Command>} */
export const commands = {
  draw: { label: "Draw, or turn the waste over", key: "d", run: () => act({ type: "turn" }) },
  "draw-on": {
    label: "Draw to the next playable card",
    key: "g",
    when: (game) => game.view.draw === 1,
    run: () => act({ type: "draw-on" }),
  },
  undo: { label: "Undo", key: "u", run: () => act({ type: "undo" }) },
  redo: { label: "Redo", key: "y", run: () => act({ type: "redo" }) },
  hint: { label: "Hint", key: "h", run: async () => (await advice()).hint() },
  finish: { label: "Finish, when it is offered", key: "f", run: () => act({ type: "finish" }) },
  needs: { label: "Say what each row needs", key: "r", run: () => note(describeNeeds(game.view)) },
  table: {
    label: "Read out the whole table",
    key: "t",
    run: () => announce(describeTable(game.view)),
  },
  new: { label: "New game", key: "n", run: screen("new-game") },
  again: {
    label: "Deal again",
    run: () => dealNew({ rules: game.rules, level: game.about.solvable ? settings.level : "any" }),
  },
  restart: {
    label: "Restart this deal",
    when: (game) => game.played > 0,
    run: () => act({ type: "seek", to: 0 }),
  },
  back: {
    label: "Back to my game",
    when: (game) => game.kind !== "regular" || game.replaced,
    run: goBack,
  },
  "can-win": {
    label: "Can I still win?",
    detail: PEEKS,
    when: canSolve,
    run: async () => (await advice()).canIWin(),
  },
  "show-me": {
    label: "Show me how to win",
    detail: PEEKS,
    when: canSolve,
    run: async () => (await advice()).showMe(),
  },
  review: {
    label: "Review this game",
    detail: PEEKS,
    when: (game) => game.about.solvable && game.played > 0 && !lock,
    run: async () => (await import("./dock/review.js")).review(),
  },
  share: { label: "Share this deal", when: (game) => Boolean(game.deal), run: screen("share") },
  record: { label: "Game record", run: screen("record") },
  daily: { label: "Daily deal", run: screen("daily") },
  statistics: { label: "Statistics", run: screen("statistics") },
  history: { label: "History", run: screen("history") },
  data: { label: "Your data", run: screen("data") },
  help: { label: "How to play", run: screen("help") },
  settings: { label: "Settings", key: "s", run: screen("settings") },
  menu: { label: "Menu", key: "m", run: screen("menu") },
  keys: { label: "Keyboard shortcuts", key: "?", run: screen("keys") },
  feedback: { label: "Something odd, or an idea?", run: screen("feedback") },
};

/** @param {string} name */
export function run(name) {
  if (game && (commands[name].when?.(game) ?? true)) guarded(commands[name].run);
}
