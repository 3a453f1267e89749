// Getting the game ready for use with no connection, and moving on to a newer release.

/** @import { Progress } from "../release.js" */

import { _ } from "../../../pages/static/shared/text.js";
import { download, register } from "../downloading.js";
import { notify, showStarting } from "./messages.js";
import { recallHere, rememberHere, SITE } from "./site.js";

const SILENCE_MS = 45_000;
const LOOK_FOR_UPGRADES_MS = 60 * 60 * 1000;

/** @type {ServiceWorkerRegistration | null} */
let registration = null;
/** @type {Progress | "impossible" | null} */
let progress = null;
let lookedAt = 0;
let silence = 0;

/** Resolves when files may be asked for: they then come through the service worker, once each. */
export async function prepare() {
  const registering = register(SITE.href).then(keepEverything);
  if (!navigator.serviceWorker?.controller) await registering;
}

/** How things stand, as a sentence. */
export function readiness() {
  if (progress === "impossible") {
    return isSecureContext
      ? _("This browser lacks service workers, so the game needs a connection to open.")
      : _("This address is not HTTPS, so the game needs a connection to open.");
  }
  if (progress?.outcome === "failed") {
    return _("The game could not be saved for use with no connection. It will try again.");
  }
  if (progress?.outcome) return _("Ready to play with no connection.");
  const percent = Math.floor(100 * (progress?.all ?? 0));
  return _("Saving the game for use with no connection: {percent}%", { percent });
}

export const hasUpgrade = () => Boolean(registration?.waiting);

/** @returns {Promise<boolean>} Whether the newer release has taken over, and is loading. */
export async function upgrade() {
  const next = registration?.waiting;
  if (!next) return false;
  const { port1, port2 } = new MessageChannel();
  next.postMessage("take over", [port2]);
  if (!(await new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)))))
    return false;
  const reloadIfDone = () => ["activated", "redundant"].includes(next.state) && location.reload();
  next.addEventListener("statechange", reloadIfDone);
  reloadIfDone();
  return true;
}

/** A release that never arrived whole may be gone from the host. Then only a newer one helps. */
export async function startAgain() {
  await registration?.update().catch(() => {});
  const arriving = registration?.installing;
  if (arriving) await new Promise((settled) => arriving.addEventListener("statechange", settled));
  if (!(await upgrade())) location.reload();
}

/** @param {ServiceWorkerRegistration | null} registered */
function keepEverything(registered) {
  registration = registered;
  if (!registered) {
    hear("impossible");
    if (!recallHere("needs a connection")) notify(readiness());
    return rememberHere("needs a connection", true);
  }
  const retry = () => progress !== "impossible" && progress?.outcome === "failed";
  download(registered, hear);
  addEventListener("online", () => retry() && download(registered, hear));
  // An installed game may stay open for weeks, and browsers look only when it is opened.
  lookedAt = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    if (retry()) download(registered, hear);
    if (Date.now() - lookedAt < LOOK_FOR_UPGRADES_MS) return;
    lookedAt = Date.now();
    registered.update().catch(() => {});
  });
}

/** @param {Progress | "impossible"} news */
function hear(news) {
  progress = news;
  dispatchEvent(new Event("keepingchange"));
  if (news === "impossible") return;
  // Browsers stop a service worker after a few minutes, which a slow download can outlast.
  clearTimeout(silence);
  if (!news.outcome)
    silence = setTimeout(() => registration && download(registration, hear), SILENCE_MS);
  if (news.urgent < 1) showStarting(_("Fetching the game. This happens once."), news.urgent);
  else showStarting(_("Starting…"));
  if (news.outcome && news.outcome !== "kept already") notify(readiness());
}
