import { tr } from "../base/language.js";
import { RequestError } from "../model/requests.js";

/** The screens are fetched once the cards are dealt, so that the first game does not wait for them. */
export const screens = () =>
  import("../screens/all.js").catch(() => {
    throw new RequestError(0, tr("Part of the page did not arrive, so reload it"));
  });
