// Offers Learn, once after a first win in draw one and once after a first loss in draw three.
/** @import {App, Game} from "../model/types.js" */
import { byId, h } from "../base/dom.js";
import { choose, settings } from "../model/settings.js";
import { announce } from "../shell/message-bar.js";

const OFFERS = {
  offeredAfterWin: "Short lessons show how to win more often.",
  offeredAfterLoss: "Draw three has a knack to it.",
};

/** @param {Game} game */
function occasionOf({ about, practice, view, won, stuck }) {
  if (!about.has_lessons || practice) return undefined;
  if (view.draw === 1) return won ? "offeredAfterWin" : undefined;
  return stuck ? "offeredAfterLoss" : undefined;
}

/** @param {App} app */
export function startOffer(app) {
  const { session } = app;
  const withdraw = () => document.getElementById("offer")?.remove();

  function follow() {
    const occasion = !session.walk && occasionOf(session.game);
    if (!occasion) return withdraw();
    if (settings[occasion]) return;
    choose({ [occasion]: true });
    const learn = h("button", { type: "button", click: () => app.run("learn") }, "Learn");
    byId("message-bar").append(h("p", { id: "offer" }, `${OFFERS[occasion]} `, learn));
    announce(`${OFFERS[occasion]} The lessons are in the menu, under Learn.`);
  }

  session.opened.on(withdraw);
  session.stored.on(follow);
  follow(); // the game may have ended while this was loading
}
