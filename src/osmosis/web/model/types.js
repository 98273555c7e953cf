// What the server sends, and what the player asks for. Types only: no browser loads this file.

/**
 * @typedef {object} Pile
 * @property {string} id
 * @property {"stock" | "waste" | "reserve" | "foundation" | "column"} kind
 * @property {string} name
 * @property {(string | null)[]} cards Bottom to top. A face-down card is null.
 * @property {number} fan How many top cards are left from the last draw.
 * @property {boolean} fan_only Whether the cards under those are out of play.
 * @property {string | null} suit
 * @property {string | null} base
 * @property {string} takes The ranks that it would accept now.
 * @property {string} needs The same, as a sentence.
 */

/** @typedef {{move: string, card: string, source: string, target: string}} Play */
/** @typedef {{pile: string, rank: string}} Slot */
/** @typedef {{reason: string, waits_for: Slot | null}} Refusal */

/**
 * @typedef {object} View
 * @property {Pile[]} piles
 * @property {Play[]} plays
 * @property {Record<string, Refusal | undefined>} blocked
 * @property {string[]} safe
 * @property {string[]} pointless
 * @property {number} draw
 * @property {boolean} open_reserves Whether reserves are dealt face up.
 */

/**
 * @typedef {object} About
 * @property {string} family
 * @property {string} game
 * @property {string} variant
 * @property {string} title
 * @property {boolean} solvable
 */

/** @typedef {About & {id: string, summary: string, draw: number}} RuleSet */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {number} version
 * @property {string} rules
 * @property {string | null} deal
 * @property {View} view
 * @property {About} about
 * @property {"regular" | "daily" | "linked" | "practice"} kind
 * @property {string | null} date
 * @property {"winnable" | "easy" | "tricky" | "any"} level
 * @property {number} played
 * @property {number} length The moves played, and those that redo would bring back.
 * @property {number} home
 * @property {number} seconds
 * @property {number} undos
 * @property {number} hints
 * @property {boolean} helped
 * @property {boolean} replaced Whether a new game has taken its place.
 * @property {boolean} won
 * @property {boolean} stuck
 * @property {boolean} can_finish
 * @property {boolean} can_draw_on
 * @property {Record<string, (string | null)[]>} [memory]
 */

/**
 * A card that the player wants played: by default the top one, to its best place.
 * @typedef {{type: "play", pile: string, card?: string, targets?: string[]}} PlayIntent
 */

/**
 * Something that the player has asked for. `bySolver` marks the moves of a line being shown.
 * @typedef {(
 *   PlayIntent | {type: "turn" | "undo" | "redo" | "finish" | "draw-on"} | {type: "seek", to: number}
 * ) & {bySolver?: boolean}} Intent
 */

/**
 * A change that the server has stored.
 * @typedef {{before: Game, game: Game, intent: Intent, play?: Play}} Change
 */

export {};
