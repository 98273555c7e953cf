// Why a game was lost, in words.
/** @typedef {NonNullable<import("./replies.js").LossTotal["loss"]>} Loss */

/** Of one game, of several, and whether it is a mistake. @type {Record<Loss, [string, string, boolean]>} */
const LOSSES = {
  "suit-pick": ["wrong suit pick", "wrong suit picks", true],
  "hidden-card": ["hidden card", "hidden cards", true],
  "passed-card": ["card passed over", "cards passed over", true],
  "home-too-soon": ["card home too soon", "cards home too soon", true],
  "column-move": ["wrong column move", "wrong column moves", true],
  "bad-luck": ["bad luck", "bad luck", false],
  unwinnable: ["unwinnable deal", "unwinnable deals", false],
  "gave-up": ["given up too soon", "given up too soon", false],
  undecided: ["too hard to judge", "too hard to judge", false],
};

/** @param {Loss | null} loss */
export const lossName = (loss, games = 1) =>
  loss ? LOSSES[loss][games === 1 ? 0 : 1] : "not judged yet";

/** @param {Loss | null} loss */
export const isMistake = (loss) => Boolean(loss && LOSSES[loss][2]);
