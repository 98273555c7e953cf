/** @import {RuleSet} from "../model/types.js" */
import { call } from "../model/api.js";

/** @type {RuleSet[] | undefined} */
let known;

/** @returns {Promise<RuleSet[]>} */
export async function ruleSets() {
  known ??= await call("GET", "/rules");
  return known ?? [];
}
