// For a player who has asked: says as soon as the game can no longer be won.
/** @import {App, Change} from "../model/types.js" */

import { tr, trc } from "../base/language.js";
import { settings, settingsChanged } from "../model/settings.js";
import { setPanel } from "../shell/message-bar.js";
import { takeBack } from "./advice.js";
import { checker } from "./checking.js";

/** @param {App} app */
export function startWatch(app) {
  const { session, backend } = app;
  /** Whether the position now is known to be winnable. */
  let isAlive = false;

  const check = checker(session, {
    async question(asked) {
      const { game, walk } = session;
      const isWatched = settings.watch && !walk && !game.exercise && !game.won;
      return isWatched ? backend.call("solution", asked) : null;
    },
    answered({ verdict }) {
      isAlive = verdict === "winnable";
      if (verdict === "unwinnable") tell();
    },
  });

  function tell() {
    const isOwn = session.game.kind === "regular";
    const review = { label: trc("button", "Review"), run: () => app.run("review") };
    const actions = [
      ...(app.isOffered("review") ? [takeBack(app), review] : []),
      {
        label: isOwn ? tr("New game") : trc("button", "Leave"),
        run: () => app.run(isOwn ? "again" : "back"),
      },
    ];
    setPanel("watch", { title: tr("This game can no longer be won."), text: "", actions });
  }

  function forget() {
    isAlive = false;
    check.cancel();
    setPanel("watch", null);
    // Looking counts as help, which a deal that is known to be winnable does not need yet.
    if (session.game.played || session.game.level === "any") check.soon();
  }

  /** @param {Change} change */
  function follow({ before, game, intent, play }) {
    const isDraw = ["turn", "draw-to", "quick-play"].includes(intent.type);
    const isFreeDraw = isDraw && game.view.draw === 1 && game.view.passes_left === null;
    const isHarmless = play ? before.view.safe.includes(play.move) : isFreeDraw;
    if (game.played < before.played) setPanel("watch", null);
    isAlive &&= isHarmless;
    if (!isAlive) check.soon();
  }

  session.opened.on(forget);
  session.stored.on(follow);
  settingsChanged.on((changes) => "watch" in changes && forget());
  forget();
}
