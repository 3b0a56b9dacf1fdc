// Keeps one whole release of the site, so that it opens offline. The bundler puts HASHES, each file's by its name, in
// front of this. It never sees the user's work.

/** Several sites can share one host, and with it the list of caches. */
const CACHE_PREFIX = `mazepress ${registration.scope} `;
const CACHE = CACHE_PREFIX + Object.values(HASHES).join(" ");

/** If a file is cut short, or is of another release, this fails. The old release then stays, until the next visit. */
async function install() {
  const requests = Object.entries(HASHES).map(([name, integrity]) => new Request(name, { integrity, cache: "reload" }));
  await (await caches.open(CACHE)).addAll(requests);
  // The studio is one file, so a tab that is open on the old release needs nothing more of it.
  await skipWaiting();
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
}

async function answer(request, name) {
  return (await caches.match(name, { cacheName: CACHE })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const name = address.replace(registration.scope, "") || "index.html";
  if (Object.hasOwn(HASHES, name)) event.respondWith(answer(event.request, name));
});
