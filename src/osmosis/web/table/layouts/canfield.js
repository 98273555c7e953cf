import { tr } from "../../base/language.js";
import { columnKeys } from "./columns.js";

export { layout, marksAtFirst } from "./columns.js";

export const keys = { ...columnKeys(4), 0: "reserve-1" };
export const keyHelp = [
  ["1 – 4", tr("Move from a column")],
  ["0", tr("Move the top card of the reserve")],
];
