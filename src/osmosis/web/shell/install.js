// Installing the game as an app.

/** The browser's own offer, kept for later. @type {(Event & {prompt: () => Promise<unknown>}) | undefined} */
let offer;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = /** @type {typeof offer} */ (event);
});

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** Only Apple's browsers have `standalone`, and of those only an iPhone's or iPad's has touch. */
const isInIos = () =>
  Reflect.get(navigator, "standalone") === false && navigator.maxTouchPoints > 0;

export const canInstall = () => Boolean(offer) || (isInIos() && self === top);

/** @returns {boolean} Whether the browser had an offer to make. */
export function promptToInstall() {
  const asked = offer?.prompt().catch(() => {});
  offer = undefined; // it is good once
  return Boolean(asked);
}
