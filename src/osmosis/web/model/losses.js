// Why a game was lost, in words.
import { trc, trn } from "../base/language.js";

/** @typedef {NonNullable<import("./replies.js").LossTotal["loss"]>} Loss */

/** Its name for so many games, and whether it is a mistake. @type {Record<Loss, [(games: number) => string, boolean]>} */
const LOSSES = {
  // Translators: why games were lost. It follows their number, and the form for one also stands alone.
  "suit-pick": [(n) => trn("wrong suit pick", "wrong suit picks", n), true],
  // Translators: why games were lost. It follows their number, and the form for one also stands alone.
  "hidden-card": [(n) => trn("hidden card", "hidden cards", n), true],
  // Translators: why games were lost. It follows their number, and the form for one also stands alone.
  "passed-card": [(n) => trn("card passed over", "cards passed over", n), true],
  // Translators: why games were lost. It follows their number, and the form for one also stands alone.
  "home-too-soon": [(n) => trn("card home too soon", "cards home too soon", n), true],
  // Translators: why games were lost. It follows their number, and the form for one also stands alone.
  "column-move": [(n) => trn("wrong column move", "wrong column moves", n), true],
  // Translators: why games were lost. It follows their number, and the form for one also stands alone.
  "bad-luck": [(n) => trn("bad luck", "bad luck", n), false],
  // Translators: why games were lost. It follows their number, and the form for one also stands alone.
  unwinnable: [(n) => trn("unwinnable deal", "unwinnable deals", n), false],
  // Translators: why games were lost. It follows their number, and the form for one also stands alone.
  "gave-up": [(n) => trn("given up too soon", "given up too soon", n), false],
  // Translators: why games were lost. It follows their number, and the form for one also stands alone.
  undecided: [(n) => trn("too hard to judge", "too hard to judge", n), false],
};

/** @param {Loss | null} loss */
export const lossName = (loss, games = 1) =>
  loss ? LOSSES[loss][0](games) : trc("why a game was lost", "not judged yet");

/** @param {Loss | null} loss */
export const isMistake = (loss) => Boolean(loss && LOSSES[loss][1]);
