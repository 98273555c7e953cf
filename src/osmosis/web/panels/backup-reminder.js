// Where the browser holds the only copy of the games and will not promise to keep it, the player
// is led to install the game or save a backup. It comes before a first move, and ever more rarely.
/** @import {App, Game} from "../model/types.js" */

import { tr, trc } from "../base/language.js";
import { readLocal, writeLocal } from "../base/local.js";
import { HAS_SERVER } from "../base/site.js";
import { canInstall, isInstalled } from "../shell/install.js";
import { clearMessage, setPanel } from "../shell/message-bar.js";

const [FIRST_AT_GAMES, LEAST_GAMES_BETWEEN] = [3, 10];

/** @param {App} app */
export function startBackupReminder(app) {
  const { session, device, navigation } = app;
  if (HAS_SERVER || isInstalled() || !device.database.isLasting) return;

  /** @param {Game} game */
  async function remind({ id, kind }) {
    const games = await device.database.read((tx) => tx.objectStore("summaries").count());
    if (kind === "practice" || games < (readLocal("remind-at") ?? FIRST_AT_GAMES)) return;
    if (await navigator.storage?.persist?.()) return;
    if (session.game.id !== id || session.game.length || navigation.challenges.length) return;
    writeLocal("remind-at", games + Math.max(games, LEAST_GAMES_BETWEEN));
    const action = (/** @type {string} */ label, /** @type {string} */ command) => ({
      label,
      run() {
        clearMessage();
        app.run(command);
      },
    });
    setPanel("passing", {
      text: tr("Only this browser has your games, and it may clear them."),
      actions: [
        action(tr("Save a backup"), "backup"),
        ...(canInstall() ? [action(trc("button", "Install"), "install")] : []),
        { label: tr("Not now"), run: clearMessage },
      ],
    });
  }

  const tryTo = (/** @type {Game} */ game) => remind(game).catch(() => {});
  session.opened.on(tryTo);
  tryTo(session.game);
}
