// This browser's subscription to turn alerts, and keeping the server's copy of it true.

/** @import { Given } from "../shared/host/host.js" */

import { RequestFailed } from "../shared/host/host.js";
import { isInstalledOnIos, isIos } from "../shared/ios.js";
import { recall, remember } from "../shared/storage.js";
import { pause } from "../shared/timers.js";

const PATIENCE_MS = 15_000;

/** @typedef {"install" | "unsupported" | "blocked" | "failed"} Obstacle */

/** @returns {Obstacle | null} */
export function obstacle() {
  if (isIos && !isInstalledOnIos) return "install";
  const can = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
  if (!can) return "unsupported";
  return Notification.permission === "denied" ? "blocked" : null;
}

/** Whether the player has been asked here, or has chosen by themselves. */
export const hasChosen = () => recall("alerts") !== null;

/** @param {boolean} isWanted */
export const choose = (isWanted) => remember("alerts", isWanted);

/**
 * It must be called in a tap, or the browser won't ask for permission.
 * @param {Given} screen
 * @returns {Promise<Obstacle | "on" | "off">} "off" if the browser's question got no answer.
 */
export async function switchOn(screen) {
  if ((await Notification.requestPermission()) !== "granted") return obstacle() ?? "off";
  const outcome = await subscribe(screen);
  choose(outcome === "on");
  return outcome;
}

/** @param {Given} screen */
export async function switchOff({ host }) {
  await host.request("DELETE /api/me/alerts");
  choose(false);
  await unsubscribe();
}

export async function unsubscribe() {
  try {
    const worker = await navigator.serviceWorker.getRegistration();
    await (await worker?.pushManager.getSubscription())?.unsubscribe();
  } catch {
    // The server has forgotten it, so nothing will come.
  }
}

/**
 * A browser may change its subscription, and the server drops it when the device is linked.
 * @param {Given} screen
 * @returns {Promise<Obstacle | "on" | "off">}
 */
export async function renew(screen) {
  const isOn = !obstacle() && recall("alerts") && Notification.permission === "granted";
  return isOn ? subscribe(screen) : (obstacle() ?? "off");
}

/** @type {(screen: Given) => Promise<"on" | "failed">} */
async function subscribe({ host, signal }) {
  const { key, endpoint: known } = await host.request("GET /api/me/alerts");
  try {
    const worker = await Promise.race([navigator.serviceWorker.ready, pause(PATIENCE_MS, signal)]);
    if (!worker) return "failed";
    const { pushManager } = worker;
    const wish = { userVisibleOnly: true, applicationServerKey: key };
    const subscription = await pushManager.subscribe(wish).catch(async (error) => {
      // It has one under another key: the server's database was replaced.
      if (error.name !== "InvalidStateError") throw error;
      await unsubscribe();
      return pushManager.subscribe(wish);
    });
    const { endpoint = "", keys: { p256dh, auth } = {} } = subscription.toJSON();
    const body = { endpoint, keys: { p256dh, auth } };
    if (endpoint !== known) await host.request("PUT /api/me/alerts", { body });
    return "on";
  } catch (error) {
    if (error instanceof RequestFailed) throw error;
    return "failed";
  }
}
