// What the player asks for, beside what Python answers. Types only: no browser loads this file.
/** @import * as replies from "./replies.js" */

/** @typedef {replies.GameReply} Game */
/** @typedef {replies.GameView} View */
/** @typedef {replies.Pile} Pile */
/** @typedef {replies.Play} Play */
/** @typedef {replies.Refusal} Refusal */

/**
 * What every part of the page is handed.
 * @typedef {object} App
 * @property {import("../data/backend.js").Backend} backend
 * @property {import("./session.js").Session} session
 * @property {import("../app/navigation.js").Navigation} navigation
 * @property {typeof import("../app/commands.js").commands} commands
 * @property {(name: string) => void} run Runs a command, if it is offered.
 * @property {(name: string) => boolean} isOffered
 * @property {import("../data/device.js").Device} device
 */

/**
 * A card that the player wants played: by default the top one, to its best place. A tap that may
 * be half of a double press plays `onlyIfSafe`.
 * @typedef {{type: "play", pile: string, card?: string, targets?: string[], onlyIfSafe?: boolean}} PlayIntent
 */

/** @typedef {"quick-play" | "finish" | "send-home"} Shortcut */

/**
 * Something that the player has asked for. `bySolver` marks the moves of a line being shown.
 * `isDraw` marks a tap on a stock that still showed cards, which must not become a costly redeal.
 * @typedef {(
 *   PlayIntent | {type: "turn" | "undo" | "redo" | Shortcut} | {type: "seek", to: number}
 *   | {type: "draw-to" | "pick", card: string}
 * ) & {bySolver?: boolean, isDraw?: boolean}} Intent
 */

/**
 * What intents come to for the backend.
 * @typedef {{action: "moves", moves: string[]} | {action: "seek", to: number} | {action: "quick_play" | "finish" | "send_home"} | {action: "draw_to" | "pick", card: string}} Command
 */

/**
 * A change that the backend has stored.
 * @typedef {{before: Game, game: Game, intent: Intent, play?: Play}} Change
 */

export {};
