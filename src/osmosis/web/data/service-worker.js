// Serves the page from the device. A release is taken up only once all its files are here and whole.
import { addPlugins, addRoute, matchPrecache, precache } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";

const worker = /** @type {any} */ (self);
const ROOT = new URL(worker.registration.scope);

addPlugins([{ cacheWillUpdate: asStored }]);
precache(worker.OFFLINE_FILES); // site/pages.py puts the list before this script.
registerRoute(new NavigationRoute(openPage));
addRoute();

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (/** @type {any} */ event) => {
  const release1Cache = ROOT.pathname === "/" && caches.delete("osmosis");
  event.waitUntil(Promise.all([release1Cache, worker.clients.claim()]));
});

/**
 * The interpreter travels compressed. Stored as plain WebAssembly, its compiled code is cached too.
 * @param {{request: Request, response: Response}} arrival
 */
async function asStored({ request, response }) {
  if (!response.ok) return null;
  if (!/\/static\/interpreter-\w+\.bin$/.test(request.url)) return response;
  const unzipped = response.body?.pipeThrough(new DecompressionStream("deflate-raw"));
  return new Response(unzipped, { headers: { "Content-Type": "application/wasm" } });
}

/** @param {{request: Request, url: URL, event: any}} navigation */
async function openPage({ request, url, event }) {
  const name = url.pathname.slice(ROOT.pathname.length).replace(/\.html$/, "") || "index";
  const cached = await matchPrecache(`pages/${name}.html`);
  if (!cached)
    return fetch(request).catch(() =>
      name === "index" ? Response.error() : Response.redirect(ROOT),
    );
  event.waitUntil(leaveIfMoved().catch(() => {}));
  return cached;
}

/** If the site has moved, the next visit must reach the redirect. */
async function leaveIfMoved() {
  const { type } = await fetch(ROOT, { method: "HEAD", redirect: "manual", cache: "no-store" });
  if (type === "opaqueredirect") await worker.registration.unregister();
}
