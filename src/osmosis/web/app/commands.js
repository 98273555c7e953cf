// Everything that the toolbar, the menu, the message bar and the keys can ask for.
/** @import {Session} from "../model/session.js" */
/** @import {App, Game, Intent} from "../model/types.js" */
import { hasKeyboard } from "../base/dom.js";
import { tr, trc } from "../base/language.js";
import { HAS_SERVER } from "../base/site.js";
import { levelSetting, settings } from "../model/settings.js";
import { describeNeeds, describeTable } from "../model/words.js";
import { canIWin, hint, showMe } from "../panels/advice.js";
import { canInstall } from "../shell/install.js";
import { announce, showMessage } from "../shell/message-bar.js";
import { Sheet } from "../shell/sheet.js";
import { guarded } from "../shell/tasks.js";
import { screens } from "./screens.js";

/**
 * @typedef {object} Command
 * @property {string} label
 * @property {(app: App) => unknown} run
 * @property {string} [key]
 * @property {string} [detail]
 * @property {string} [symbol] The name of its icon.
 * @property {(session: Session) => boolean} [when]
 */

/** @param {Intent} intent @returns {Command["run"]} */
const act = (intent) => (app) => app.session.act(intent);

/** @param {Command["run"]} run @returns {Command["run"]} */
const task = (run) => (app) => guarded(() => run(app));

/** @param {keyof typeof import("../screens/all.js") & `show${string}`} show @param {string} label @param {string} symbol */
const screen = (show, label, symbol) => ({
  label,
  symbol,
  run: (/** @type {App} */ app) =>
    Sheet.open(label, async (sheet) => (await screens())[show](app, sheet), symbol),
});

/** @param {App} app */
function dealAgain({ navigation, session }) {
  return navigation.dealNew(sameAgain(session.game));
}

/** An exercise checks each move by itself, and is the player's to solve. @param {Session} session */
const canSolve = ({ game, walk }) => !game.won && !walk && !game.exercise;
/** @param {Game} game */
const sameAgain = ({ rules, about }) => ({
  rules,
  level: settings[levelSetting(about)],
});
const PEEKS = tr("Looks at the hidden cards");

/**
 * A press during Quick play only skips the animation, since the player has not yet seen where it
 * stops.
 * @param {App} app
 */
function quickPlay({ session }) {
  if (session.waiting.intents.some(({ type }) => type === "quick-play")) session.run?.skip();
  else session.act({ type: "quick-play" });
}

/** @type {Record<string, Command>} */
export const commands = {
  draw: { label: tr("Draw, or turn the waste over"), key: "d", run: act({ type: "turn" }) },
  "quick-play": {
    label: tr("Quick play"),
    key: "g",
    when: ({ game, walk }) => settings.quickPlay && game.has_quick_play && !walk,
    run: quickPlay,
  },
  "send-home": {
    label: tr("Send home all that is safe"),
    key: "a",
    run: act({ type: "send-home" }),
  },
  undo: { label: trc("button", "Undo"), key: "u", run: act({ type: "undo" }) },
  redo: { label: trc("button", "Redo"), key: "y", run: act({ type: "redo" }) },
  hint: { label: trc("button", "Hint"), key: "h", run: task(hint) },
  finish: {
    label: tr("Finish the game, when that is offered"),
    key: "f",
    run: act({ type: "finish" }),
  },
  needs: {
    label: tr("Say what each row needs"),
    key: "r",
    run: ({ session }) => showMessage(describeNeeds(session.game.view)),
  },
  table: {
    label: tr("Read out the whole table"),
    key: "t",
    run: ({ session }) => announce(describeTable(session.game.view)),
  },
  new: { ...screen("showNewGame", tr("New game"), "new"), key: "n" },
  setup: screen("showSetup", tr("Set up a table"), "edit"),
  again: { label: tr("Deal again"), run: task(dealAgain) },
  rematch: {
    label: tr("Try the challenge again"),
    when: ({ game }) => game.won,
    run: task(({ navigation, session }) => navigation.playAgain(session.game.id)),
  },
  "back-out": {
    label: tr("Undo to the last choice"),
    when: ({ game }) => game.last_choice !== null,
    run: ({ session }) => session.act({ type: "seek", to: session.game.last_choice ?? 0 }),
  },
  restart: {
    label: tr("Restart this deal"),
    symbol: "restart",
    when: ({ game, walk }) => game.played > 0 && !walk,
    run: act({ type: "seek", to: 0 }),
  },
  back: {
    label: tr("Back to my game"),
    symbol: "left",
    when: ({ game, walk }) => (game.kind !== "regular" || game.replaced) && !walk,
    run: task((app) => app.navigation.goBack()),
  },
  "can-win": {
    label: tr("Can I still win?"),
    symbol: "eye",
    detail: PEEKS,
    when: canSolve,
    run: task(canIWin),
  },
  "show-me": {
    label: tr("Show me how to win"),
    symbol: "play",
    detail: PEEKS,
    when: canSolve,
    run: task(showMe),
  },
  review: {
    label: tr("Review this game"),
    symbol: "review",
    detail: PEEKS,
    when: ({ game, walk }) => game.played > 0 && !walk && !game.exercise,
    run: task(({ navigation, session }) =>
      navigation.review({ id: session.game.id, as_decided: false }),
    ),
  },
  "give-up": {
    label: tr("Give up and see why"),
    when: ({ game, walk }) =>
      game.kind === "regular" && game.stuck && !(game.result || game.practice || walk),
    run: task(async ({ backend, navigation, session: { game } }) => {
      const only = { replacing: game.id, may_lose: [game.id] };
      await backend.call("new_game", { ...sameAgain(game), ...only });
      await navigation.review({ id: game.id, as_decided: true });
    }),
  },
  share: screen("showShare", tr("Share this deal"), "share"),
  learn: screen("showLearn", trc("title of a screen", "Learn"), "learn"),
  daily: screen("showToday", trc("title of a screen", "Today"), "daily"),
  statistics: screen("showStatistics", trc("title of a screen", "Statistics"), "statistics"),
  history: screen("showHistory", trc("title of a screen", "History"), "history"),
  data: screen("showData", tr("Your data"), "data"),
  backup: {
    label: tr("Save a backup"),
    symbol: "download",
    when: () => !HAS_SERVER,
    run: task(async (app) => (await screens()).backUp(app)),
  },
  install: {
    label: tr("Install as an app"),
    symbol: "phone",
    when: canInstall,
    run: task(async (app) => (await screens()).install(app)),
  },
  help: screen("showHelp", tr("How to play"), "help"),
  settings: {
    ...screen("showSettings", trc("title of a screen", "Settings"), "settings"),
    key: "s",
  },
  menu: { ...screen("showMenu", trc("title of a screen", "Menu"), "menu"), key: "m" },
  keys: { ...screen("showKeys", tr("Keyboard shortcuts"), "keys"), key: "?", when: hasKeyboard },
  feedback: {
    ...screen("showFeedback", tr("Something odd, or an idea?"), "message"),
    when: () => HAS_SERVER,
  },
};

/** @param {App} app @param {string} name */
export const isOffered = ({ session }, name) => commands[name].when?.(session) ?? true;

/** @param {App} app @param {string} name */
export function run(app, name) {
  if (isOffered(app, name)) commands[name].run(app);
}
