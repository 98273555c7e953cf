// What the bar says by itself: a win, a dead end, the way back to the regular game.
/** @import {App} from "../model/types.js" */
/** @import {Action, Panel} from "../shell/message-bar.js" */
/** @import {Facts} from "./result.js" */

import { byId, h, icon } from "../base/dom.js";
import { sentences, tr, trc } from "../base/language.js";
import { eachMinute } from "../base/minutes.js";
import { challengeOf, describePlace, friendsBeside } from "../model/challenges.js";
import { bookmarkOfDaily, describeToday, leftOn } from "../model/daily.js";
import { hasOwnGame, settings, settingsChanged } from "../model/settings.js";
import { dateOf, describeFriendsResult, describeOwnResult } from "../model/words.js";
import { clearMessage, setPanel } from "../shell/message-bar.js";
import { isSheetOpen } from "../shell/sheet.js";
import { guarded } from "../shell/tasks.js";
import { cardsHome, fetchFacts, lossText, winCard } from "./result.js";

/** @param {App} app */
export function startOutcome(app) {
  const { session, navigation } = app;
  /** Of the game that ended last. @type {{of: string, facts?: Facts, asked?: string, said?: string, isAside?: boolean}} */
  let ended = { of: "" };

  function draw() {
    const { game, walk } = session;
    const isOver = game.replaced ? game.won && game.result === "won" : game.won || game.stuck;
    const isShown = isOver && !walk;
    if (isShown) catchUp();
    else ended = { of: "" };
    const { facts, isAside } = ended;
    const ending = () => (game.won ? win(app, facts, isAside, putAside) : deadEnd(app, facts));
    setPanel("outcome", isShown ? ending() : null);
    setPanel("aside", walk ? null : aside(app));
  }

  /** @param {boolean} isAside */
  function putAside(isAside) {
    ended.isAside = isAside;
    draw();
  }

  /** Until the facts come, or if they cannot, a plain sentence stands. */
  async function catchUp() {
    const { id, version, exercise } = session.game;
    if (ended.of !== `${id} ${version}`) ended = { of: `${id} ${version}` };
    const [own, asked] = [ended, JSON.stringify([navigation.challenges, dateOf(new Date())])];
    if (exercise || own.asked === asked) return;
    own.asked = asked;
    own.facts = await fetchFacts(app).catch(() => undefined);
    draw();
  }

  session.opened.on(() => {
    ended = { of: "" };
    draw();
    tellOfChallenge(app);
  });
  session.updated.on(draw);
  settingsChanged.on((changes) => ("autoplay" in changes || "timer" in changes) && draw());
  eachMinute(() => {
    const now = new Date();
    const days = ended.facts?.days;
    const said = JSON.stringify([days && describeToday(days, now), navigation.challenges]);
    if (ended.facts && said !== ended.said) draw();
    ended.said = said;
  });
  addEventListener("keydown", ({ key }) => {
    // During the cascade, the key only stops that.
    const isInView = !isSheetOpen() && !byId("app").classList.contains("celebrating");
    if (key === "Escape" && ended.of && session.game.won && isInView) putAside(true);
  });
}

/** It comes before a first game's guide, and goes at the first move. @param {App} app */
async function tellOfChallenge({ backend, session, navigation, run }) {
  const [{ challenges }, { id, length }] = [navigation, session.game];
  const [latest] = challenges;
  if (!latest || length || session.game.kind === "practice") return;
  const found = await backend.call("own_result", { id }).catch(() => null);
  const own = found && challengeOf(found);
  const friends = friendsBeside(challenges, own);
  const isUntouched = session.game.id === id && session.isIdle && !session.game.length;
  if (!isUntouched || !friends.includes(latest)) return;
  const theirs = describeFriendsResult(latest);
  const results = { label: tr("Results"), run: () => run("share") };
  if (!own) {
    const play = { label: trc("button", "Play"), run: clearMessage, primary: true };
    const actions = friends.length > 1 ? [play, results] : [play];
    return setPanel("passing", { title: tr("Can you beat it?"), text: theirs, actions });
  }
  setPanel("passing", {
    title: describePlace(own, friends),
    text: sentences(theirs, describeOwnResult(own)),
    actions: [
      { ...results, primary: true },
      { label: tr("Play it again"), run: clearMessage },
    ],
  });
}

const wayBack = () => ({ back: hasOwnGame() ? tr("Back to my game") : tr("Play another deal") });

/** @param {App} app @returns {Panel | null} */
function aside(app) {
  const { kind, practice, replaced, length, view } = app.session.game;
  if (replaced) {
    const actions = offer(app, { back: trc("button: opens the new game", "Go to it") });
    return { text: tr("A new game has taken this one’s place."), actions };
  }
  const waits = settings.autoplay && !length && view.safe.length > 0;
  const isRepeat = practice && kind !== "practice" && !length;
  const text = sentences(
    isRepeat &&
      kind === "daily" &&
      tr("You have played this deal before. A win still earns the day."),
    isRepeat && kind !== "daily" && tr("You have played this deal before, so it is practice."),
    waits && tr("Automatic play begins after your first move."),
  );
  if (kind === "regular") return text ? { text, actions: [] } : null;
  const review = kind === "practice" ? offer(app, { review: trc("button", "Review") }) : [];
  return { text, actions: [...review, ...offer(app, wayBack())] };
}

/** @param {App} app @returns {Record<string, string>} */
const wayOn = ({ session: { game } }) =>
  game.kind === "regular" && !game.replaced ? { again: tr("New game") } : wayBack();

/** @param {App} app @param {Facts | undefined} facts @param {boolean | undefined} isAside @param {(isAside: boolean) => void} putAside @returns {Panel} */
function win(app, facts, isAside, putAside) {
  const { game } = app.session;
  const card = facts && winCard(game, facts);
  const { title = tr("You won!"), text = tr("All 52 cards are home."), parts = [] } = card ?? {};
  /** @type {Record<string, string>} */
  const again = facts?.friends.length ? { rematch: trc("button", "Try again") } : {};
  const others = offer(app, {
    ...wayOn(app),
    ...again,
    review: trc("button", "Review"),
    share: trc("button", "Share"),
  });
  const [first, ...rest] = [...nextDaily(app, facts), ...others];
  const next = { ...first, primary: true };
  if (game.exercise) return { title, text, actions: [next] };
  if (isAside)
    return {
      title,
      text: "",
      actions: [
        next,
        { label: trc("button: shows the win card again", "Result"), run: () => putAside(false) },
      ],
    };
  const close = {
    class: "tool",
    "aria-label": trc("button: hides the win card", "Put aside"),
    click: () => putAside(true),
  };
  const extra = h("div", { class: "win" }, ...parts, h("button", close, icon("close")));
  return { kind: "won", title, text, extra, actions: [next, ...rest] };
}

/** After a daily win, the way to the next of today's three. @param {App} app @param {Facts} [facts] @returns {Action[]} */
function nextDaily(app, facts) {
  if (!facts?.days) return [];
  const today = dateOf(new Date());
  const [left] = leftOn(facts.days, today);
  if (!left) return offer(app, { daily: tr("See your day") });
  const open = () => app.navigation.open(bookmarkOfDaily(left.daily, today));
  return [{ label: left.next, run: () => guarded(open) }];
}

/** @param {App} app @param {Facts} [facts] @returns {Panel} */
function deadEnd(app, facts) {
  const { game } = app.session;
  const hasFriends = app.navigation.challenges.length > 0;
  const isPlain = game.practice && !game.date && !hasFriends;
  /** @type {Record<string, string>} */
  const why = app.isOffered("give-up")
    ? { "give-up": tr("Give up, see why") }
    : { review: trc("button", "Review") };
  /** @type {Record<string, string>} */
  const share = hasFriends
    ? { share: tr("Results") }
    : game.date
      ? { share: trc("button", "Share") }
      : {};
  const ways = {
    ...why,
    "back-out": trc("button", "Undo"),
    restart: trc("button", "Restart"),
    ...share,
    ...wayOn(app),
  };
  return {
    kind: isPlain ? undefined : "stuck",
    title: tr("No moves left."),
    text: facts && !isPlain ? lossText(game, facts) : cardsHome(game.home),
    actions: offer(app, ways, true),
  };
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
