/** @import {App} from "./model/types.js" */

import { startAbout } from "./app/about.js";
import { startAppearance } from "./app/appearance.js";
import { firstGame } from "./app/arrival.js";
import { startAutoplay } from "./app/autoplay.js";
import { startBackground } from "./app/background.js";
import { startDailyBadge } from "./app/daily-badge.js";
import { holdPress } from "./app/loading.js";
import { Navigation } from "./app/navigation.js";
import { startReactions } from "./app/reactions.js";
import { screens } from "./app/screens.js";
import { pauseOutOfView } from "./app/timer.js";
import { startToolbar } from "./app/toolbar.js";
import { byId } from "./base/dom.js";
import { tr, trc } from "./base/language.js";
import { Device } from "./data/device.js";
import { leaveForOwnLanguage } from "./data/languages.js";
import { startFocus } from "./input/focus.js";
import { startKeys } from "./input/keys.js";
import { startPointer } from "./input/pointer.js";
import { readAddress } from "./model/address.js";
import { RequestError } from "./model/requests.js";
import { Session } from "./model/session.js";
import { isSettingUp } from "./model/table-link.js";
import { keepUnsaved } from "./model/unsaved.js";
import { startBackupReminder } from "./panels/backup-reminder.js";
import { guideExercise } from "./panels/exercise.js";
import { startGuide } from "./panels/guide.js";
import { startOffer } from "./panels/offer.js";
import { startOutcome } from "./panels/outcome.js";
import { checkMoves } from "./panels/retry.js";
import { startWatch } from "./panels/watch.js";
import { startDoublePressGuard } from "./shell/double-press.js";
import { clearMessage, setPanel } from "./shell/message-bar.js";
import { guarded } from "./shell/tasks.js";
import { startControl } from "./table/control.js";
import { startHighlights } from "./table/highlights.js";
import { startTable, table } from "./table/stage.js";

/** @param {App} app */
function startExercises(app) {
  let running = new AbortController();
  app.session.opened.on(({ exercise }) => {
    running.abort();
    running = new AbortController();
    if (exercise && !app.session.walk) guideExercise(app, running.signal);
    else if (app.navigation.isSecondTry) checkMoves(app, running.signal);
  });
}

/** It is a panel, so that it stands over whatever the game in its place has to say. @param {unknown} error */
function tellOfBadLink(error) {
  if (!(error instanceof RequestError)) throw error;
  const actions = [{ label: trc("button", "OK"), run: clearMessage }];
  setPanel("passing", {
    title: tr("That link could not be opened."),
    text: error.message,
    actions,
  });
}

async function start() {
  if (byId("too-old").offsetHeight) return; // The style sheets have found the browser too old.
  if (await leaveForOwnLanguage()) return;
  const [device, address, link] = [new Device(), readAddress(), new URL(location.href)];
  const press = holdPress();
  const { game, refusal } = await firstGame(device, address.game).finally(press.stop);
  const session = new Session(device.backend, game);
  const { app } = new Navigation({ backend: device.backend, session, device }, address);
  startTable(session);
  startControl(app);
  startHighlights(session);
  startToolbar(app);
  startReactions(session);
  startOutcome(app);
  startExercises(app);
  startDoublePressGuard();
  startPointer(app);
  startKeys(app);
  startAutoplay(session);
  keepUnsaved(session);
  pauseOutOfView(session.clock);
  await guarded(() => app.navigation.arrive(game, address).catch(tellOfBadLink));
  if (document.activeElement === document.body)
    table.piles.buttonOf("stock")?.focus({ preventScroll: true });
  startGuide(session);
  if (refusal) tellOfBadLink(refusal);
  startFocus();
  startOffer(app);
  startWatch(app);
  startAbout(app);
  startDailyBadge(app);
  startBackground(app);
  startBackupReminder(app);
  if (link.searchParams.has("contact")) app.run("feedback");
  if (link.searchParams.has("today")) app.run("daily");
  if (isSettingUp()) app.run("setup");
  press.repeat();
  const follow = (/** @type {string} */ url) =>
    screens().then(
      ({ followInvitation }) => followInvitation(app, url),
      () => {},
    );
  follow(link.href);
  addEventListener("hashchange", ({ newURL }) => follow(newURL));
  screens()
    .then(({ watchForMove }) => watchForMove(app))
    .catch(() => {});
}

startAppearance();
start().catch((error) => {
  if (!(error instanceof RequestError)) throw error;
  const again = { label: trc("button", "Try again"), run: () => location.reload(), primary: true };
  setPanel("outcome", { title: tr("No game was dealt."), text: error.message, actions: [again] });
});
