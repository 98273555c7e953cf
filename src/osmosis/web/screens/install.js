/** @import {App} from "../model/types.js" */

import { h } from "../base/dom.js";
import { tr } from "../base/language.js";
import { promptToInstall } from "../shell/install.js";
import { button, buttons, entry, panel } from "../shell/parts.js";
import { Sheet } from "../shell/sheet.js";
import { backUp } from "./files.js";

/** An iPhone or iPad makes no offer, so the player is told the steps. @param {App} app */
export function install(app) {
  if (promptToInstall()) return;
  const steps = [
    { lead: "download", title: tr("Save a backup, since the app keeps its games apart.") },
    { lead: "share", title: tr("Tap the browser’s Share button, and then Add to Home Screen.") },
    { lead: "upload", title: tr("In the app, import the backup under Menu → Your data.") },
  ];
  Sheet.open(
    tr("Install as an app"),
    (sheet) =>
      sheet.show(
        h("p", {}, tr("The browser may clear a site that you leave for a week. An app stays.")),
        panel(...steps.map(entry)),
        buttons(button(tr("Save a backup"), () => sheet.attempt(() => backUp(app)), "primary")),
      ),
    "phone",
  );
}
