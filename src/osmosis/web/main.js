import { startAppearance } from "./appearance.js";
import { startAutoplay } from "./autoplay.js";
import { seat } from "./desk.js";
import { note } from "./dock/dock.js";
import { startOutcome } from "./dock/outcome.js";
import { startKeys } from "./input/keys.js";
import { startPointer } from "./input/pointer.js";
import { arrival } from "./model/address.js";
import { settings } from "./model/settings.js";
import { startReactions } from "./reactions.js";
import { startMarks } from "./table/marks.js";
import { startTable } from "./table/table.js";
import { startToolbar } from "./toolbar.js";
import { guarded } from "./trouble.js";

startAppearance();
startTable();
startMarks();
startToolbar();
startReactions();
startOutcome();
startPointer();
startKeys();
startAutoplay();

guarded(async () => {
  const { game, complaint } = await arrival;
  await seat(game);
  if (complaint) note(complaint);
  else if (!settings.guided && !game.length) (await import("./dock/guide.js")).startGuide();
});
