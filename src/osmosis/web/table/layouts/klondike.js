import { tr } from "../../base/language.js";
import { columnKeys } from "./columns.js";

export { layout, marksAtFirst } from "./columns.js";

export const keys = columnKeys(7);
export const keyHelp = [["1 – 7", tr("Move from a column")]];
