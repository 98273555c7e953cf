// For a player who has asked: says as soon as the game can no longer be won.
/** @import {App, Change} from "../model/types.js" */
import { RequestError } from "../model/requests.js";
import { settings, settingsChanged } from "../model/settings.js";
import { setPanel } from "../shell/message-bar.js";
import { takeBack } from "./advice.js";

/** Quick taps on the stock are checked once, at their end. */
const PAUSE = 200;

/** @param {App} app */
export function startWatch(app) {
  const { session, backend } = app;
  /** Whether the position now is known to be winnable. */
  let isAlive = false;
  let timer = 0;

  async function check() {
    const { game, walk } = session;
    if (!settings.watch || walk || game.exercise || game.won) return;
    try {
      const solution = await session.ask((game) => backend.call("solution", game));
      if (!solution) return;
      isAlive = solution.verdict === "winnable";
      if (solution.verdict === "unwinnable") tell();
    } catch (error) {
      if (!(error instanceof RequestError)) throw error; // the next move asks again
    }
  }

  function tell() {
    const isOwn = session.game.kind === "regular";
    const review = { label: "Review", run: () => app.run("review") };
    const actions = [
      ...(app.isOffered("review") ? [takeBack(app), review] : []),
      { label: isOwn ? "New game" : "Leave", run: () => app.run(isOwn ? "again" : "back") },
    ];
    setPanel("watch", { title: "This game can no longer be won.", text: "", actions });
  }

  function checkSoon() {
    clearTimeout(timer);
    timer = setTimeout(check, PAUSE);
  }

  function forget() {
    isAlive = false;
    setPanel("watch", null);
    // Looking counts as help, which a deal that is known to be winnable does not need yet.
    if (session.game.played || session.game.level === "any") checkSoon();
  }

  /** @param {Change} change */
  function follow({ before, game, intent, play }) {
    const isDraw = ["turn", "draw-to", "quick-play"].includes(intent.type);
    const isFreeDraw = isDraw && game.view.draw === 1 && game.view.passes_left === null;
    const isHarmless = play ? before.view.safe.includes(play.move) : isFreeDraw;
    if (game.played < before.played) setPanel("watch", null);
    isAlive &&= isHarmless;
    if (!isAlive) checkSoon();
  }

  session.opened.on(forget);
  session.stored.on(follow);
  session.refused.on(() => isAlive || checkSoon()); // an answer is dropped when more input follows
  settingsChanged.on((changes) => "watch" in changes && forget());
  forget();
}
