// Lets the game open without a connection, and shows turn alerts.
//
// Pages always come from the network when it answers, and name the scripts of their own release,
// so nothing here can make them stale. The copies are only for when it doesn't answer.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {string} This release's "/static/VERSION/", which the server puts above this script. */
const PREFIX = Reflect.get(globalThis, "staticPrefix");
const FILES = `files ${PREFIX}`;
const PAGES = `pages ${PREFIX}`;
const PAGES_KEPT = 20;
const OFFLINE_PAGE = "/offline";
const KEPT_PAGE = /^\/(games\/[^/]+)?$/;
const GATEWAY_ERRORS = [502, 503, 504];
const PATIENCE_MS = 30_000;
const SILENCE_MS = 2500;

worker.addEventListener("install", (event) => {
  event.waitUntil(keepOfflinePage().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherReleases().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const { pathname } = new URL(url);
  if (method !== "GET" || /^\/(api|offline-game)\//.test(pathname)) return;
  if (pathname.startsWith(PREFIX)) event.respondWith(file(url));
  else if (mode === "navigate") event.respondWith(page(event, pathname));
});

// A page that was loaded before this worker started sends its address and those of its files.
worker.addEventListener("message", (event) => {
  event.waitUntil(keepLoadedPage(event.data).catch(() => {}));
});

// Every message is shown, since a browser ends a subscription whose messages are not.
worker.addEventListener("push", (event) => {
  const { title, body, path, lang } = event.data?.json() ?? {};
  const icon = `${PREFIX}shared/icons/icon-192.png`;
  // A game has one alert at a time, and a new one rings again. An iPhone keeps no tag, and may
  // not report a tap, but follows `navigate` by itself.
  const options = { body, lang, icon, tag: path, renotify: true, data: path, navigate: path };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.data));
});

/** @param {string} path */
async function openGame(path) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find(({ url }) => new URL(url).pathname === path);
  await (open ? open.focus() : worker.clients.openWindow(path));
}

async function keepOfflinePage() {
  const response = await whole(OFFLINE_PAGE);
  const addresses = (await response.clone().text()).match(/\/static\/[^"]+\.(css|js|svg)/g) ?? [];
  await Promise.all(addresses.map(file));
  await (await caches.open(FILES)).put(OFFLINE_PAGE, response);
}

async function dropOtherReleases() {
  const ours = (await caches.keys()).filter((name) => /^(files|pages) \/static\//.test(name));
  const others = ours.filter((name) => name !== FILES && name !== PAGES);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {{path: string, files: string[]}} loaded */
async function keepLoadedPage({ path, files }) {
  await Promise.all(files.filter((url) => new URL(url).pathname.startsWith(PREFIX)).map(file));
  if (KEPT_PAGE.test(path)) await keepPage(path, await whole(path));
}

/**
 * A static file, which never changes within a release.
 * @param {string} url
 */
async function file(url) {
  const cache = await caches.open(FILES);
  const kept = await cache.match(url, { ignoreVary: true });
  if (kept) return kept;
  const response = await whole(url);
  // A full disk must not stop the page from loading.
  if (response.ok) await cache.put(url, response.clone()).catch(() => {});
  return response;
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function page(event, path) {
  const giveUp = new AbortController();
  // A page may be slow to make, so it is given up early only if the server answers nothing else.
  let isWaiting = true;
  const askAround = () => whole("/healthz", SILENCE_MS).catch(() => isWaiting && giveUp.abort());
  setTimeout(() => isWaiting && askAround(), SILENCE_MS);
  const response = await whole(event.request, PATIENCE_MS, giveUp).catch(() => Response.error());
  isWaiting = false;
  if (response.type === "error" || GATEWAY_ERRORS.includes(response.status)) {
    const kept = await caches.match(path, { ignoreVary: true });
    if (kept) return markedAsACopy(kept);
    return (await caches.match(OFFLINE_PAGE, { ignoreVary: true })) ?? response;
  }
  if (KEPT_PAGE.test(path)) event.waitUntil(keepPage(path, response.clone()));
  return response;
}

/** @param {Response} kept */
async function markedAsACopy(kept) {
  return new Response((await kept.text()).replace("<body", "<body data-copy"), kept);
}

/**
 * A response that has all arrived, since a server may also hang in the middle of one.
 * @param {RequestInfo} request
 */
async function whole(request, patience = PATIENCE_MS, giveUp = new AbortController()) {
  const end = setTimeout(() => giveUp.abort(), patience);
  try {
    const response = await fetch(request, { signal: giveUp.signal });
    await response.clone().blob();
    return response;
  } finally {
    clearTimeout(end);
  }
}

/**
 * @param {string} path
 * @param {Response} response
 */
async function keepPage(path, response) {
  const cache = await caches.open(PAGES);
  if (response.ok) await cache.put(path, response);
  else await cache.delete(path, { ignoreVary: true });
  const oldest = (await cache.keys()).slice(0, -PAGES_KEPT);
  await Promise.all(oldest.map((request) => cache.delete(request)));
}
