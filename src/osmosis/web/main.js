import { startAppearance } from "./app/appearance.js";
import { Navigation } from "./app/navigation.js";
import { startReactions } from "./app/reactions.js";
import { startToolbar } from "./app/toolbar.js";
import { address, arrival, backend, device, invitation } from "./arrival.js";
import { startKeys } from "./input/keys.js";
import { startPointer } from "./input/pointer.js";
import { reloadNeeded } from "./loading.js";
import { RequestError } from "./model/requests.js";
import { Session } from "./model/session.js";
import { settings } from "./model/settings.js";
import { guideExercise } from "./panels/exercise.js";
import { startGuide } from "./panels/guide.js";
import { startOutcome } from "./panels/outcome.js";
import { startDoublePressGuard } from "./shell/double-press.js";
import { setPanel, showMessage } from "./shell/message-bar.js";
import { guarded } from "./shell/tasks.js";
import { startHighlights } from "./table/highlights.js";
import { buttonOf } from "./table/piles.js";
import { startTable } from "./table/table.js";

/** @param {import("./model/types.js").App} app */
function startExercises(app) {
  let running = new AbortController();
  app.session.opened.on(({ exercise }) => {
    running.abort();
    running = new AbortController();
    if (exercise && !app.session.walk) guideExercise(app, running.signal);
  });
}

/** @param {Session} session */
function offerGuide(session) {
  const { game, walk } = session;
  const isFresh = !(settings.guided || game.length || game.exercise || walk);
  if (isFresh && game.about.has_lessons) startGuide(session);
}

async function start() {
  const { game, complaint } = await arrival;
  const session = new Session(backend, game);
  const { app } = new Navigation({ backend, session, device }, address);
  reloadNeeded.on(() => session.idle().then(() => location.reload()));
  startTable(session);
  startHighlights(session);
  startToolbar(app);
  startReactions(session);
  startOutcome(app);
  startExercises(app);
  startDoublePressGuard();
  startPointer(app);
  startKeys(app);
  const theRest = () =>
    import("./after-deal.js").catch(() =>
      showMessage("Part of the page did not load. Please reload it soon."),
    );
  if (settings.autoplay) await theRest(); // or it would miss a quick first move
  await guarded("The review", () => app.navigation.arrive(game, address.review));
  if (document.activeElement === document.body) buttonOf("stock")?.focus({ preventScroll: true });
  theRest().then((module) => module?.startTheRest(app, invitation));
  session.opened.on(() => offerGuide(session));
  if (complaint) showMessage(complaint);
  else if (!invitation) offerGuide(session);
}

startAppearance();
start().catch((error) => {
  if (!(error instanceof RequestError)) throw error;
  const again = { label: "Try again", run: () => location.reload(), primary: true };
  setPanel("outcome", { title: "No game was dealt.", text: error.message, actions: [again] });
});
