// What is offered once each, when a game has ended, so that nothing interrupts play.
/** @import {App, Game} from "../model/types.js" */
import { byId, h } from "../base/dom.js";
import { tr, trc } from "../base/language.js";
import { gameOf } from "../model/games.js";
import { choose, settings } from "../model/settings.js";
import { announce } from "../shell/message-bar.js";
import { guarded } from "../shell/tasks.js";
import { soundChange } from "../table/sound.js";

const WINS_BEFORE = { drawThree: 2, quickPlay: 4 };
const FIRST_LESSON_IN_THREES = "lesson-regrouping";

/**
 * @typedef {object} Offer
 * @property {"soundOffered" | "offeredAfterLoss" | "offeredDrawThree" | "offeredQuickPlay"} made The setting that remembers it.
 * @property {(game: Game, app: App) => boolean | Promise<boolean>} isDue
 * @property {string} text
 * @property {string} label
 * @property {(app: App) => unknown} accept
 */

/** A game's end brings the first of these that is due. @type {Offer[]} */
const OFFERS = [
  {
    made: "soundOffered",
    isDue: () => !settings.sound,
    text: tr("Play with sound?"),
    label: trc("button: switches a setting on", "Turn it on"),
    accept({ session: { game } }) {
      choose({ sound: true });
      soundChange({ before: game, game, intent: { type: "finish" } });
    },
  },
  {
    made: "offeredAfterLoss",
    isDue: ({ about, view, stuck }) => about.has_lessons && view.draw > 1 && stuck,
    text: tr("Draw three has a knack to it."),
    label: trc("title of a screen", "Learn"),
    accept: (app) => app.run("learn"),
  },
  {
    made: "offeredDrawThree",
    async isDue({ about, view, won }, app) {
      if (!about.has_lessons || view.draw > 1 || !won) return false;
      const taught = (await recordOf(app)).filter(({ has_lessons }) => has_lessons);
      return taught.every(({ draw }) => draw === 1) && winsIn(taught) >= WINS_BEFORE.drawThree;
    },
    text: tr("Ready for draw three? It takes more planning."),
    label: tr("Start with a lesson"),
    accept({ navigation, session }) {
      // The lesson leads on to a game of draw three.
      const from = { rules: `${gameOf(session.game.rules)}-3` };
      return navigation.open({ exercise: FIRST_LESSON_IN_THREES, from });
    },
  },
  {
    made: "offeredQuickPlay",
    isDue: async ({ won, has_quick_play }, app) =>
      won &&
      has_quick_play &&
      !settings.quickPlay &&
      winsIn(await recordOf(app)) >= WINS_BEFORE.quickPlay,
    text: tr("Quick play is a button that draws and plays up to your next choice."),
    label: trc("button: switches a setting on", "Turn it on"),
    accept: () => choose({ quickPlay: true }),
  },
];

/** Each rule set that has been played, with its wins. @param {App} app */
async function recordOf({ backend }) {
  const [sets, played] = await Promise.all([
    backend.call("rules", {}),
    backend.call("overview", {}),
  ]);
  return played.flatMap(({ rules, figures }) =>
    sets.filter(({ id }) => id === rules).map((set) => ({ ...set, wins: figures.won })),
  );
}

/** @param {{wins: number}[]} sets */
const winsIn = (sets) => sets.reduce((sum, { wins }) => sum + wins, 0);

/** @param {App} app */
export function startOffer(app) {
  const { session } = app;
  const withdraw = () => document.getElementById("offer")?.remove();
  /** The game that last ended. One that ends again, after an undo, brings no second offer. */
  let ended = "";

  async function follow() {
    const { game, walk } = session;
    if (walk || game.practice || !(game.won || game.stuck)) return withdraw();
    if (ended === game.id) return;
    ended = game.id;
    for (const offer of OFFERS.filter(({ made }) => !settings[made])) {
      if (!(await offer.isDue(game, app))) continue;
      const isStillShown = session.game.id === game.id && session.game.version === game.version;
      return isStillShown && !session.walk && make(offer);
    }
  }

  /** @param {Offer} offer */
  function make({ made, text, label, accept }) {
    choose({ [made]: true });
    function click() {
      withdraw();
      guarded(() => accept(app));
    }
    const button = h("button", { type: "button", click }, label);
    byId("message-bar").append(h("p", { id: "offer" }, `${text} `, button));
    announce(text);
  }

  const tryTo = () => follow().catch(() => {}); // the next game's end asks again
  session.opened.on(withdraw);
  session.stored.on(tryTo);
  tryTo(); // the game may have ended while this was loading
}
