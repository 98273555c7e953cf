/** @import {Game} from "../model/types.js" */
import { h } from "../dom.js";
import { linkTo } from "../model/address.js";
import { game } from "../model/session.js";
import { counted, dayName, duration } from "../model/words.js";
import { copy } from "./files.js";
import { button, buttons, field, openSheet } from "./sheet.js";

export function show() {
  const text = `${resultLine(game)}\n${location.origin}${linkTo(game)}`;
  const area = h("textarea", { rows: 5, readonly: true }, text);
  // Closing the system's share sheet rejects the promise, and is no fault.
  const send = () => navigator.share({ text }).catch(() => {});
  openSheet(
    "Share this deal",
    field("The link opens the same cards, and gives none of them away.", area),
    buttons(
      "share" in navigator && button("Send…", send),
      button("Copy", () => copy(area), "primary"),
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
