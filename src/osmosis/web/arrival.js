// The page runs this module ahead of the others, so that the game is on its way while they load.
/** @import {Device} from "./device/device.js" */
/** @import {Game} from "./model/types.js" */
import {
  challengeIn,
  fetchGame,
  gameOfPage,
  invitationIn,
  pageOf,
  readAddress,
} from "./model/address.js";
import { Backend } from "./model/backend.js";
import { persist, RequestError, sendToServer } from "./model/requests.js";
import { choose, settings } from "./model/settings.js";

const STUCK_STORAGE = 3000;
const CHALLENGES_KEPT = 50;

/** @type {Promise<Device | undefined> | undefined} */
let opening;
/** @type {Device | undefined} */
let opened;

/** Nothing, where the browser cannot keep games: over plain HTTP, or with its storage blocked. */
export function device() {
  const open = async () => {
    if (!navigator.serviceWorker || !navigator.locks) return undefined;
    opened = await (await import("./device/device.js")).Device.open();
    return opened;
  };
  opening ??= open().catch(() => undefined);
  return opening;
}

// On a first visit it holds nothing, and must not stand between the visitor and the first card.
const heldGames =
  navigator.serviceWorker?.controller &&
  Promise.race([device(), new Promise((giveUp) => setTimeout(giveUp, STUCK_STORAGE))]);

/** @type {import("./model/backend.js").Send} */
async function send(request) {
  await heldGames;
  return opened ? opened.send(request) : sendToServer(request);
}

export const backend = new Backend(send);
export const invitation = invitationIn(location.href);
export const wantsContact = new URLSearchParams(location.search).has("contact");
export const address = readAddress();

/** @param {import("./model/address.js").Bookmark} bookmark */
async function patiently(bookmark) {
  const say = (text = "") => document.getElementById("outage")?.replaceChildren(text);
  const tell = (/** @type {RequestError} */ error) => say(`${error.message} Trying again…`);
  return persist(() => fetchGame(backend, bookmark), tell).finally(say);
}

/** It is kept with the game, and so is still there when History reopens that. @param {Game} game */
function takeChallenge({ id, kind, won, played, seconds }) {
  const challenge = challengeIn(location.search);
  const isOwn = won && challenge?.moves === played && challenge.seconds === seconds;
  if (!challenge || isOwn || kind === "regular") return;
  const earlier = Object.entries(settings.challenges).slice(1 - CHALLENGES_KEPT);
  choose({ challenges: { ...Object.fromEntries(earlier), [id]: challenge } });
}

/** @returns {Promise<{game: Game, complaint?: string}>} */
async function arrive() {
  try {
    const game = await patiently(address.game);
    takeChallenge(game);
    const isAsked = Object.values(address.game).some(Boolean) || pageOf(game.rules) === "/";
    return { game: isAsked ? game : await patiently(gameOfPage()) };
  } catch (error) {
    if (!(error instanceof RequestError && error.isRefusal) || error.status === 429) throw error;
    const complaint = `That link could not be opened. ${error.message}`;
    return { game: await patiently(gameOfPage()), complaint };
  }
}

export const arrival = arrive();
arrival.catch(() => {}); // main.js tells of it, once it has loaded
