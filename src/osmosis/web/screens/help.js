/** @import {App} from "../model/types.js" */
/** @import {Sheet} from "../shell/sheet.js" */

import { art, h } from "../base/dom.js";
import { tr } from "../base/language.js";
import { FOLDER, fetchText } from "../base/site.js";
import { illustrate } from "../deck/pictures.js";
import { RequestError } from "../model/requests.js";
import { button, buttons } from "../shell/parts.js";
import { startReading } from "../shell/reading.js";

/** @param {App} app @param {Sheet} sheet */
export async function showHelp({ session: { game } }, sheet) {
  const html = await fetchText(`${FOLDER}help/${game.rules}.txt`);
  if (!html) throw new RequestError(0, tr("The server cannot be reached"));
  const topics = art(html);
  illustrate(topics);
  sheet.show(
    h("p", { class: "aside" }, game.about.title),
    topics,
    buttons(button(tr("More about {game}", { game: game.about.game }), startReading)),
  );
}
