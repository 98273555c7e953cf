// What the bar says by itself: a win, a dead end, the way back to the regular game.
/** @import {App} from "../model/types.js" */
/** @import {Action, Panel} from "../shell/message-bar.js" */

import { hasOwnGame, settings, settingsChanged } from "../model/settings.js";
import { counted, describeWin, duration } from "../model/words.js";
import { clearMessage, setPanel } from "../shell/message-bar.js";
import { resultOf } from "./result.js";

/** @param {App} app */
export function startOutcome(app) {
  /** The card of the game that ended last. @type {{of: string, parts?: Partial<Panel>}} */
  let card = { of: "" };

  function draw() {
    const { game, walk } = app.session;
    const [panel, of] = [
      walk ? null : outcome(app),
      JSON.stringify([game.id, game.version, app.navigation.challenges]),
    ];
    if (panel?.kind && card.of !== of) fetchCard(of);
    setPanel("outcome", panel && { ...panel, ...(panel.kind && card.parts) });
    setPanel("aside", walk ? null : aside(app));
  }

  /** Until it comes, or if it cannot, the plain sentence stands. @param {string} of */
  async function fetchCard(of) {
    const [own, { game }] = [{ of, parts: {} }, app.session];
    card = own;
    const fetching = resultOf(app.backend, game, app.navigation.challenges);
    own.parts = await fetching.catch(() => ({}));
    draw();
  }

  app.session.opened.on(() => tellOfChallenge(app));
  app.session.updated.on(draw);
  settingsChanged.on((changes) => "autoplay" in changes && draw());
}

/** It comes before a first game's guide, and goes at the first move. @param {App} app */
function tellOfChallenge({ session, navigation }) {
  const challenge = navigation.challenges.at(0);
  if (!challenge || session.game.length) return;
  setPanel("passing", {
    title: "Can you beat it?",
    text: `This deal can be won: a friend did it in ${describeWin(challenge)}.`,
    actions: [{ label: "Play", run: clearMessage, primary: true }],
  });
}

const wayBack = () => ({ back: hasOwnGame() ? "Back to my game" : "Play another deal" });

/** @param {App} app @returns {Panel | null} */
function aside(app) {
  const { kind, practice, replaced, length, view } = app.session.game;
  if (replaced) {
    const actions = offer(app, { back: "Go to it" });
    return { text: "A new game has taken this one’s place.", actions };
  }
  const waits = settings.autoplay && !length && view.safe.length;
  const isRepeat = practice && kind !== "practice" && !length;
  const text = [
    isRepeat && "You have played this deal before, so it is practice.",
    waits && "Automatic play begins after your first move.",
  ]
    .filter(Boolean)
    .join(" ");
  if (kind === "regular") return text ? { text, actions: [] } : null;
  const review = kind === "practice" ? offer(app, { review: "Review" }) : [];
  return { text, actions: [...review, ...offer(app, wayBack())] };
}

/** @param {App} app @returns {Panel | null} */
function outcome(app) {
  const { game } = app.session;
  if (game.replaced && !(game.won && game.result === "won")) return null;
  /** @type {Record<string, string>} */
  const next = game.kind === "regular" && !game.replaced ? { again: "New game" } : wayBack();
  const isChallenge = app.navigation.challenges.length > 0;
  if (game.won) {
    /** @type {Record<string, string>} */
    const again = isChallenge ? { rematch: "Try again" } : {};
    const time = settings.timer ? ` and ${duration(game.seconds)}` : "";
    const end = game.practice ? ", in practice" : time;
    return {
      kind: isChallenge || (game.result === "won" && !game.exercise) ? "won" : undefined,
      title: "You won!",
      text: `All 52 cards home in ${counted(game.played, "move")}${end}.`,
      actions: offer(app, { ...next, ...again, review: "Review", share: "Share" }, true),
    };
  }
  if (game.stuck) {
    /** @type {Record<string, string>} */
    const why = app.isOffered("give-up") ? { "give-up": "Give up, see why" } : { review: "Review" };
    return {
      kind: game.practice && !isChallenge ? undefined : "stuck",
      title: "No moves left.",
      text: `${game.home} of 52 cards got home.`,
      actions: offer(app, { ...why, "back-out": "Undo", restart: "Restart", ...next }, true),
    };
  }
  return null;
}

/** @param {App} app @param {Record<string, string>} labels By command. @returns {Action[]} */
function offer(app, labels, leads = false) {
  return Object.entries(labels)
    .filter(([name]) => app.isOffered(name))
    .map(([name, label], index) => ({
      label,
      run: () => app.run(name),
      primary: leads && !index,
    }));
}
