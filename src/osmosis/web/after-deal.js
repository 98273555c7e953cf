// What nobody can miss in the first moment, and so is loaded once the cards are on the table.
/** @import {App} from "./model/types.js" */
import { startAbout } from "./app/about.js";
import { startAutoplay } from "./app/autoplay.js";
import { startDailyBadge } from "./app/daily-badge.js";
import { wantsContact } from "./arrival.js";
import { startDevice } from "./device/start.js";
import { startFocus } from "./input/focus.js";
import "./shell/install.js";
import { loaded } from "./loading.js";
import { invitationIn } from "./model/address.js";
import { startOffer } from "./panels/offer.js";
import { startWatch } from "./panels/watch.js";
import { guarded } from "./shell/tasks.js";

/** @param {App} app @param {string} [invitation] */
export async function startTheRest(app, invitation) {
  startFocus();
  startAutoplay(app.session);
  startOffer(app);
  startWatch(app);
  startAbout(app);
  startDailyBadge(app);
  if (wantsContact) app.run("feedback");
  askToJoin(app, invitation);
  addEventListener("hashchange", ({ newURL }) => askToJoin(app, invitationIn(newURL)));
  const device = await app.device();
  if (device) await startDevice(app, device);
}

/** @param {App} app @param {string} [code] */
function askToJoin(app, code) {
  if (code === undefined) return;
  guarded("The link", async () =>
    (await loaded(import("./screens/devices.js"))).offerToJoin(app, code),
  );
}
