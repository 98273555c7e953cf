// The button by the stock: Finish once nothing is left to decide, and Quick play for those who ask.
/** @import {App} from "../model/types.js" */
import { byId, h } from "../base/dom.js";
import { tr } from "../base/language.js";
import { put } from "./piles.js";
import { redrawn, shown } from "./stage.js";

/** Each has a button of its own, so that a press begun on one never ends on the other. */
const NAMES = { finish: tr("Finish the game"), "quick-play": tr("Quick play") };

/** @param {App} app */
export function startControl({ session, run, isOffered }) {
  const buttons = Object.entries(NAMES).map(([command, name]) => {
    const attributes = { type: "button", class: "control", id: command, hidden: true };
    // A click leaves the focus where it was, so that the space bar goes on drawing.
    const mousedown = (/** @type {Event} */ event) => event.preventDefault();
    return h("button", { ...attributes, mousedown, click: () => run(command) }, name);
  });
  const [finish, quickPlay] = buttons;
  byId("piles").after(...buttons);
  redrawn.on(() => {
    const { can_finish, won, stuck } = session.game;
    finish.hidden = !can_finish || Boolean(session.walk);
    quickPlay.hidden = !isOffered("quick-play") || can_finish || won || stuck;
    for (const button of buttons) put(button, shown.control);
  });
}
