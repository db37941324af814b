// Keeps a site playable offline. The page comes from the network while there is one, so a new export
// takes over at the next start. All that a page loads has a hash in its name, so exports never mix.

/**
 * The exporter fills this in. `hashed` gives each file's integrity, and `fixed` has the files
 * besides the page whose names never change.
 * @type {{name: string, hashed: Record<string, string>, fixed: string[]}}
 */
const EXPORT = JSON.parse("{{export}}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const PAGE = "index.html";
/** Not just the names in this export: an open tab may ask for those of the one before. */
const HASHED = /^(app|console|fonts|game)-[^/]*[0-9a-f]{16}[./]/;
/** Caches belong to the whole host. No address has a space, so no other site's names start so. */
const PREFIX = `cartouche ${HOME} `;
const CACHE = PREFIX + EXPORT.name;
/** How long a poor connection can delay the start. */
const PATIENCE_MS = 3000;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  const address = url.origin + url.pathname;
  if (request.method !== "GET" || !address.startsWith(HOME)) {
    return;
  }
  const name = address.slice(HOME.length) || PAGE;
  if (name === PAGE || EXPORT.fixed.includes(name)) {
    event.respondWith(newest(request, name));
  } else if (HASHED.test(name)) {
    event.respondWith(stored(name).then((response) => response ?? fetchLate(request, name)));
  }
});

/**
 * Keeps a typeface that the export did not foresee, such as for the title of an opened file.
 * @param {Request} request
 * @param {string} name
 */
async function fetchLate(request, name) {
  const response = await fetch(request);
  // A host may answer for a missing file with a page.
  const page = response.headers.get("Content-Type")?.includes("html");
  if (response.ok && !page && name.startsWith("fonts-")) {
    const copy = response.clone();
    caches
      .open(CACHE)
      .then((cache) => cache.put(name, copy))
      .catch(console.warn);
  }
  return response;
}

/** Stores the whole export, or fails and leaves the one before in charge. */
async function install() {
  const page = await (await download(PAGE)).text();
  if (!page.includes(EXPORT.name)) {
    throw new Error("The host has the page of another export.");
  }
  const cache = await caches.open(CACHE);
  await Promise.all([
    ...EXPORT.fixed.map(async (name) => cache.put(name, await download(name))),
    ...Object.entries(EXPORT.hashed).map(async ([name, integrity]) =>
      cache.put(name, (await stored(name)) ?? (await download(name, integrity))),
    ),
  ]);
  // Last, so it marks the cache as whole; and made anew, since a redirected answer cannot be a page.
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  await cache.put(PAGE, new Response(page, { headers }));
  await worker.skipWaiting();
}

/** Keeps the export before this one too, for a tab that is still open on it. */
async function activate() {
  let keptOne = false;
  for (const cacheName of (await ownCaches()).filter((name) => name !== CACHE).reverse()) {
    if (!keptOne && (await caches.match(PAGE, { cacheName }))) {
      keptOne = true;
    } else {
      await caches.delete(cacheName);
    }
  }
  await worker.clients.claim();
}

/**
 * The host's copy if it comes in time, and otherwise this export's.
 * @param {Request} request
 * @param {string} name
 */
async function newest(request, name) {
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  if (response && response.status < 400) {
    return response;
  }
  return (await caches.match(name, { cacheName: CACHE, ignoreVary: true })) ?? fresh;
}

/** @param {string} name a hashed name, which means the same file in every export */
async function stored(name) {
  for (const cacheName of await ownCaches()) {
    const response = await caches.match(name, { cacheName, ignoreVary: true });
    if (response) {
      return response;
    }
  }
  return undefined;
}

/**
 * @param {string} name
 * @param {string} [integrity]
 */
async function download(name, integrity) {
  const response = await fetch(name, { integrity, cache: "no-cache" });
  if (!response.ok) {
    throw new Error(`The host answered ${response.status} for ${name}.`);
  }
  return response;
}

/** Oldest first. */
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}
