// A game, such as Peek, has several rule sets. Its id is the start of theirs: "peek" in "peek-3".

/** @param {string} rules A rules id. */
export const gameOf = (rules) => rules.split("-")[0];

/**
 * Files each value under the id of its game. Releases up to 2.0 used the game's English name.
 * @template T
 * @param {Record<string, T>} stored @param {(value: T) => string | undefined} rulesOf
 * @returns {Record<string, T>}
 */
export const byGameId = (stored, rulesOf) =>
  Object.fromEntries(Object.values(stored).map((value) => [gameOf(rulesOf(value) ?? ""), value]));
