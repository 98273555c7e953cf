/** @import {App, Game} from "../model/types.js" */
/** @import {Sheet} from "./sheet.js" */
import { h } from "../dom.js";
import { isOwnMachine, linkTo } from "../model/address.js";
import { counted, dayName, duration } from "../model/words.js";
import { copy } from "./files.js";
import { button, buttons, field } from "./parts.js";

/** @param {App} app @param {Sheet} sheet */
export function show({ session: { game } }, sheet) {
  const text = `${resultLine(game)}\n${location.origin}${linkTo(game)}`;
  const area = h("textarea", { rows: 5, readonly: true }, text);
  // Closing the system's share sheet rejects the promise, and is no fault.
  const send = () => navigator.share({ text }).catch(() => {});
  sheet.show(
    field("The link opens the same cards, and gives none of them away.", area),
    isOwnMachine() &&
      h(
        "p",
        { class: "aside" },
        `This game runs on your own computer, so a friend cannot open the link. Tell them the number instead: deal ${game.deal} has the same cards wherever Osmosis runs.`,
      ),
    buttons(
      "share" in navigator && button("Send…", send),
      button("Copy", () => copy(area, sheet), "primary"),
    ),
  );
}

/** @param {Game} game */
function resultLine({ about, date, deal, won, stuck, home, played, seconds, helped, hints, kind }) {
  const name = `${about.title}, ${date ? `daily deal of ${dayName(date)}` : `deal ${deal}`}`;
  const help = helped || hints ? ", with help" : "";
  if (kind === "practice" || !(won || stuck)) return `${name}. Can you win it?`;
  if (won) return `${name}: won in ${counted(played, "move")} and ${duration(seconds)}${help}.`;
  return `${name}: I got ${home} of 52 cards home. Can you do better?`;
}
