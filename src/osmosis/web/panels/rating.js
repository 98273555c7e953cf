// The puzzle on the table moves the rating once. This finds that moment, so that it is told once.
/** @import {App} from "../model/types.js" */
import { tr } from "../base/language.js";

/** @typedef {{points: number, change: number}} RatingMove */

/** Whether the puzzle on the table has yet to move the rating. */
let atStake = Promise.resolve(false);

/** @param {{name: string} | null} exercise */
export const isPuzzle = (exercise) => Boolean(exercise?.name.startsWith("puzzle"));

export const isRatingAtStake = () => atStake;

/** Call it when an exercise is opened. @param {App} app */
export function followRating(app) {
  atStake = isPuzzle(app.session.game.exercise)
    ? moveSoFar(app).then((move) => !move)
    : Promise.resolve(false);
}

/** How the puzzle has moved the rating, if no earlier call has said so. @param {App} app */
export async function newRatingMove(app) {
  const asked = atStake;
  const move = (await asked) ? await moveSoFar(app) : undefined;
  if (!move || asked !== atStake) return undefined;
  atStake = Promise.resolve(false);
  return move;
}

/** @param {RatingMove} move */
export const describeRating = ({ points, change }) =>
  change < 0
    ? tr("Your rating falls by {change}, to {rating}.", { change: -change, rating: String(points) })
    : tr("Your rating rises by {change}, to {rating}.", { change, rating: String(points) });

/** @param {App} app @returns {Promise<RatingMove | undefined>} */
async function moveSoFar({ session, backend }) {
  const name = session.game.exercise?.name ?? "";
  const rating = await backend.call("puzzle_rating", {}).catch(() => {});
  if (!rating || !(name in rating.changes)) return undefined;
  return { points: rating.points, change: rating.changes[name] };
}
