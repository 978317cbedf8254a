/**
 * Keeps the site for use offline. A new version is used only once all of it is here, from the
 * next start on. Games are in IndexedDB, which this never touches.
 * The build puts `RELEASE` before this: the version, and the names of its files.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `reditum ${scope} `;
const CACHE = PREFIX + RELEASE.version;

async function install() {
  const cache = await caches.open(CACHE);
  // A part's name changes with its content, so the browser's own cache may give it.
  const requests = RELEASE.files.map(
    (name) => new Request(name, { cache: name.endsWith(".bin") ? "default" : "reload" }),
  );
  await cache.addAll(requests);
  // A host may still hand out the last version's page, whose parts are not among these.
  const page = await (await cache.match("index.html"))?.text();
  if (!RELEASE.files.every((name) => !name.endsWith(".bin") || page?.includes(name))) {
    throw new Error("The site is being updated.");
  }
  await worker.skipWaiting();
}

/** The version before stays, since a page that is starting may still ask for its parts. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "");
  const name = address === scope ? `${scope}index.html` : address;
  const kept = (await caches.match(name, { cacheName: CACHE })) ?? (await caches.match(name));
  // A copy, since a page may not be answered with what a host has redirected.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
});
