// The browser's offer to install the game, kept for the menu.

/** @type {(Event & {prompt: () => Promise<unknown>}) | undefined} */
let offer;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = /** @type {typeof offer} */ (event);
});

export const canInstall = () => Boolean(offer);

export function install() {
  offer?.prompt().catch(() => {});
  offer = undefined; // it is good once
}
