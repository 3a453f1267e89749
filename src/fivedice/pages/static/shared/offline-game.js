// On a server that also has the static site: keeps that ready, offers it while the server can't be
// reached, and brings its finished games home.

import { find, onClick } from "./dom.js";
import { request } from "./host.js";
import { remember } from "./storage.js";

const LOOK_AGAIN_MS = 5000;
/** The page's own files and its first moves go before the site's megabytes. */
const DOWNLOAD_AFTER_MS = 3000;
const LISTS = ["/history", "/statistics", "/scores"];

const offer = find("#offline-game", HTMLElement);
const site = find("a", HTMLAnchorElement, offer).href;
let isLooking = false;
let isDeclined = false;
let nextLook = 0;

/** @returns {Promise<typeof import("../../../device/static/server-pages.js")>} */
const fromTheSite = () => import(`${site}server-pages.js`);

async function look() {
  if (isLooking) return;
  isLooking = true;
  clearTimeout(nextLook);
  const me = await request("GET /api/me").catch(() => null);
  const isReachable = me !== null;
  if (me) remember("name on the server", me.name);
  const canPlay = !isReachable && (await caches.match(`${site}complete`).catch(() => null));
  offer.hidden = !canPlay || isDeclined;
  isLooking = false;
  if (!isReachable) nextLook = setTimeout(look, LOOK_AGAIN_MS);
  else await lookAfterTheSite().catch(() => {}); // The next page tries again.
}

async function lookAfterTheSite() {
  const { sendFinishedGames, keepReady } = await fromTheSite();
  const isSavingData = Reflect.get(navigator, "connection")?.saveData;
  if (!isSavingData) setTimeout(() => keepReady().catch(() => {}), DOWNLOAD_AFTER_MS);
  // A list that was drawn without them is drawn again.
  if ((await sendFinishedGames()) && LISTS.includes(location.pathname)) location.reload();
}

// Browsers let a site work without a connection only over HTTPS and on this computer.
if (isSecureContext) {
  onClick("button", () => (offer.hidden = isDeclined = true), offer);
  for (const event of ["unreachable", "offline", "online"]) addEventListener(event, look);
  document.addEventListener("deleted", () => indexedDB.deleteDatabase("fivedice /offline-game/"));
  look();
}
