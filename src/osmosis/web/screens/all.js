// What the rest of the page uses of the screens. It is bundled apart: see app/screens.js.
export { showData } from "./data.js";
export { followInvitation } from "./devices.js";
export { showFeedback } from "./feedback.js";
export { backUp } from "./files.js";
export { showHelp } from "./help.js";
export { showHistory } from "./history.js";
export { install } from "./install.js";
export { showKeys } from "./keys.js";
export { showLearn } from "./learn.js";
export { showMenu } from "./menu.js";
export { watchForMove } from "./moving.js";
export { showNewGame } from "./new-game.js";
export { showSettings } from "./settings.js";
export { showSetup } from "./setup/editor.js";
export { showShare } from "./share.js";
export { showStatistics } from "./statistics.js";
export { showToday } from "./today.js";
