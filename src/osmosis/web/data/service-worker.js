// Serves the page from the device. A release is taken up only once all its files are here and whole.
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";

const worker = /** @type {any} */ (self);
const ROOT = new URL(worker.registration.scope);

const files = new PrecacheController({ plugins: [{ cacheWillUpdate: asStored }] });
files.addToCacheList(worker.OFFLINE_FILES); // site/pages.py puts the list before this script.
registerRoute(new NavigationRoute(openPage));
registerRoute(new PrecacheRoute(files));
registerRoute(({ url }) => /^static\/|(^|\/)(pages|help)\//.test(pathOf(url)), fromEarlierRelease);

worker.addEventListener("install", (/** @type {any} */ event) => {
  files.install(event);
  worker.skipWaiting();
});
worker.addEventListener("activate", (/** @type {any} */ event) => {
  const release1Cache = ROOT.pathname === "/" && caches.delete("osmosis");
  event.waitUntil(Promise.all([release1Cache, worker.clients.claim()]));
});
worker.addEventListener("message", (/** @type {any} */ event) => event.waitUntil(tidy(event)));

/** @param {URL} url */
const pathOf = ({ href }) => (href.startsWith(ROOT.href) ? href.slice(ROOT.href.length) : "");

/** @param {{request: Request, response: Response}} arrival */
async function asStored({ request, response }) {
  if (!response.ok) return null;
  const [path, headers] = [pathOf(new URL(request.url)), new Headers(response.headers)];
  if (/(^|\/)pages\//.test(path)) {
    headers.set("Content-Type", "text/html; charset=utf-8");
    return new Response(response.body, { headers });
  }
  if (!path.startsWith("static/interpreter-")) return response;
  // It travels compressed. Stored as plain WebAssembly, its compiled code is cached too.
  const unzipped = response.body?.pipeThrough(new DecompressionStream("deflate-raw"));
  return new Response(unzipped, { headers: { "Content-Type": "application/wasm" } });
}

/** @param {{request: Request, url: URL}} navigation */
async function openPage({ request, url }) {
  if (url.searchParams.has("moved")) return fetch(request); // See moving.js.
  const path = url.pathname.slice(ROOT.pathname.length);
  const folder = path.slice(0, path.lastIndexOf("/") + 1); // a language's
  const name = path.slice(folder.length).replace(/\.html$/, "") || "index";
  const cached = await files.matchPrecache(`${folder}pages/${name}.txt`);
  const front = new URL("index.html", ROOT);
  const instead = () => (folder + name === "index" ? Response.error() : Response.redirect(front));
  return cached ?? fetch(request).catch(instead);
}

/** A page that was open during an upgrade needs its own files, which the host may have dropped. @param {{request: Request}} asked */
async function fromEarlierRelease({ request }) {
  return (await caches.match(request, { ignoreSearch: true })) ?? fetch(request);
}

/** Deletes the files of earlier releases, once the only open page is of this one. @param {any} message From a page, which names its script. */
async function tidy(message) {
  const isAlone = (await worker.clients.matchAll()).length === 1;
  const { installing, waiting } = worker.registration;
  if (isAlone && !installing && !waiting && files.getCacheKeyForURL(message.data)) {
    await files.activate(message);
  }
}
