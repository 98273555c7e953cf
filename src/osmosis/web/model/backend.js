// All that the page can ask of the application. docs/api.md describes each request.
/** @import * as replies from "./replies.js" */
/** @import {Command, Game} from "./types.js" */

/** @typedef {{method: string, path: string, query: Record<string, string>, body?: object, isLast?: boolean}} Request `isLast` outlives the page. */
/** @typedef {(request: Request) => Promise<any>} Send Rejects with a RequestError. */
/** @typedef {Record<string, string | number | boolean | undefined>} Query */
/** @typedef {{move?: number, as_decided?: boolean}} Moment A point in a game's past. */

const THIS_PAGE = crypto.getRandomValues(new Uint32Array(1))[0].toString(16);

/** Marks a change as this page's, whether the server makes it or the device does. */
export const stamp = () => ({ at: Date.now(), by: THIS_PAGE });

export class Backend {
  #send;
  /** @type {replies.RuleSet[] | undefined} */
  #ruleSets;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** Takes up a game, or deals it. No other game ends. @param {replies.Place} place @returns {Promise<Game>} */
  resume(place) {
    return this.#forGame("POST", "table", {}, place);
  }

  /** Deals in place of the game in progress. @param {replies.NewGame} order @returns {Promise<Game>} */
  deal(order) {
    return this.#forGame("POST", "games", {}, order);
  }

  /** @param {string} id @param {Moment} [moment] @returns {Promise<Game>} */
  game(id, moment) {
    return this.#forGame("GET", `games/${id}`, moment);
  }

  /** @param {Game} game @param {Command} command @param {number} seconds @returns {Promise<Game>} */
  change({ id, version }, { action, ...details }, seconds) {
    const body = { ...details, version, seconds, stamp: stamp() };
    return this.#forGame("POST", `games/${id}/${action}`, {}, body);
  }

  /** @param {string} id @param {number} seconds @returns {Promise<void>} */
  reportClock(id, seconds) {
    return this.#ask("POST", `games/${id}/clock`, {}, { seconds });
  }

  /** @param {Game} game @returns {Promise<replies.Hint>} */
  hint({ id, version }) {
    return this.#ask("POST", `games/${id}/hint`, { version });
  }

  /** @param {Game} game @returns {Promise<replies.Solution>} */
  solution({ id, version }) {
    return this.#ask("POST", `games/${id}/solution`, { version });
  }

  /** @returns {Promise<replies.Learning>} */
  learning() {
    return this.#ask("GET", "learn");
  }

  /** Takes up a lesson or a puzzle, or begins it. @param {string} name @returns {Promise<Game>} */
  exercise(name) {
    return this.#forGame("POST", "learn", {}, { name });
  }

  /** @param {Game} game @returns {Promise<replies.Check>} */
  check({ id, version }) {
    return this.#ask("POST", `games/${id}/check`, { version });
  }

  /** @param {string} id @param {boolean} as_decided @returns {Promise<replies.ReviewReply>} */
  review(id, as_decided) {
    return this.#forGame("POST", `games/${id}/review`, { as_decided, copy: "false" });
  }

  /** A practice game of the same deal. @param {string} id @param {Moment} [from] @returns {Promise<Game>} */
  playAgain(id, from) {
    return this.#forGame("POST", `games/${id}/replay`, from);
  }

  /** @param {string} id @param {boolean} as_decided @returns {Promise<replies.RecordReply>} */
  record(id, as_decided) {
    return this.#ask("GET", `games/${id}/record`, { as_decided });
  }

  /** @param {string} record @returns {Promise<Game>} */
  openRecord(record) {
    return this.#forGame("POST", "records", {}, { record });
  }

  /** @returns {Promise<replies.RuleSet[]>} */
  async ruleSets() {
    this.#ruleSets ??= await this.#ask("GET", "rules");
    return this.#ruleSets ?? [];
  }

  /** The rule sets whose game a new one would abandon. @returns {Promise<string[]>} */
  unfinished() {
    return this.#ask("GET", "unfinished");
  }

  /** @param {string} rules @returns {Promise<replies.Statistics>} */
  statistics(rules) {
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    return this.#ask("GET", "stats", { rules, zone });
  }

  /** @param {string} id @returns {Promise<replies.Standing | null>} Nothing, unless it counts as won. */
  standing(id) {
    return this.#ask("GET", `games/${id}/standing`);
  }

  /** @param {string} [before] @returns {Promise<replies.History>} */
  history(before) {
    return this.#ask("GET", "history", { before });
  }

  /** @param {string} rules @param {string} today @returns {Promise<replies.Calendar>} */
  calendar(rules, today) {
    return this.#ask("GET", "daily", { rules, today });
  }

  /** @returns {Promise<object>} */
  exportGames() {
    return this.#ask("GET", "export");
  }

  /** @param {string} text @returns {Promise<replies.Imported>} */
  importGames(text) {
    return this.#ask("POST", "import", {}, new Blob([text]));
  }

  /** @returns {Promise<void>} */
  deleteGames() {
    return this.#ask("DELETE", "games");
  }

  /** @param {replies.Feedback} feedback @returns {Promise<{waits: true} | null>} Whether it waits on the device. */
  sendFeedback(feedback) {
    return this.#ask("POST", "feedback", {}, feedback);
  }

  /** @returns {Promise<replies.Devices>} */
  devices() {
    return this.#ask("GET", "devices");
  }

  /** @returns {Promise<replies.Invitation>} */
  invite() {
    return this.#ask("POST", "invitations");
  }

  /** @param {string} code @returns {Promise<void>} */
  join(code) {
    return this.#ask("POST", "join", {}, { code });
  }

  /** @returns {Promise<void>} */
  leave() {
    return this.#ask("POST", "leave");
  }

  /** @param {string} method @param {string} path @param {Query} [query] @param {object} [body] */
  #forGame(method, path, query, body) {
    return this.#ask(method, path, { ...query, memory: true }, body);
  }

  /** @param {string} method @param {string} path @param {Query} [query] @param {object} [body] */
  #ask(method, path, query = {}, body) {
    const given = Object.entries(query).filter(([, value]) => (value ?? false) !== false);
    const texts = Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
    return this.#send({ method, path, query: texts, body });
  }
}
