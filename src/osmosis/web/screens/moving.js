// Offers a player their games when the site has moved.
/** @import {Belongings} from "../data/moving.js" */
/** @import {App} from "../model/types.js" */

import { h } from "../base/dom.js";
import { tr } from "../base/language.js";
import { readLocal, writeLocal } from "../base/local.js";
import { followRedirect, handedOver, handOver, hasMoved, underOtherPaths } from "../data/moving.js";
import { holdsGames } from "../data/store.js";
import { importGames } from "../data/transfer.js";
import { adoptSettings } from "../model/settings.js";
import { showMessage } from "../shell/message-bar.js";
import { button, buttons } from "../shell/parts.js";
import { isSheetOpen, Sheet } from "../shell/sheet.js";
import { backUp } from "./files.js";

/** @param {App} app */
export async function watchForMove(app) {
  const { database } = app.device;
  if (!database.isLasting) return;
  app.session.stored.on(() => writeLocal("taken")); // There is something new to take.
  handedOver().then((found) => offerGames(app, [found]));
  if (await hasMoved()) {
    await app.session.idle();
    return (await database.read(holdsGames)) ? tellOfMove(app) : followRedirect();
  }
  const declined = [readLocal("declined")].flat();
  const found = (await underOtherPaths()).filter(({ place }) => !declined.includes(place));
  if (found.length && !isSheetOpen()) offerGames(app, found);
}

/** For Your data, where games that were declined can still be had. @param {App} app */
export function otherGamesButton(app) {
  const holder = h("span", { hidden: true });
  const show = (/** @type {Belongings[]} */ found) => {
    holder.hidden = !found.length;
    holder.append(button(tr("From another address…"), () => offerGames(app, found)));
  };
  if (app.device.database.isLasting) underOtherPaths().then(show);
  return holder;
}

/** @param {App} app */
function tellOfMove(app) {
  return Sheet.open(tr("This site has moved"), (sheet) => {
    function go() {
      if (!handOver(app.device.database)) sheet.say(tr("The browser did not let a new tab open."));
    }
    sheet.show(
      h(
        "p",
        {},
        tr("Your games are still here, at the old address. Take them along to the new one."),
      ),
      buttons(
        button(tr("Take my games there"), go, "primary"),
        button(tr("Save a backup"), () => sheet.attempt(() => backUp(app))),
      ),
    );
  });
}

/** @param {App} app @param {Belongings[]} found */
function offerGames({ backend, session, navigation }, found) {
  return Sheet.open(tr("Bring your games?"), (sheet) => {
    async function bring() {
      sheet.say(tr("Fetching your games…"));
      for (const { games, settings, onTaken } of found) {
        await importGames(backend, await (await games()).text(), () => {});
        adoptSettings(settings);
        onTaken();
      }
      await navigation.startOver(session.game.kind === "regular" ? {} : undefined);
      showMessage(tr("Your games and settings are here."));
    }
    function decline() {
      const places = found.map(({ place }) => place);
      writeLocal("declined", [...new Set([...(readLocal("declined") ?? []), ...places])]);
      sheet.close();
    }
    sheet.show(
      h("p", {}, tr("This browser has games that were played at another address:")),
      ...found.map(({ place }) => h("p", { class: "aside", translate: "no" }, place)),
      buttons(
        button(tr("Bring them here"), () => sheet.leaveFor(bring), "primary"),
        button(tr("No thanks"), decline),
      ),
    );
  });
}
