// Has the site's service worker keep every file of its release.

/** @import { Progress } from "./release.js" */

/**
 * @param {string} site
 * @returns {Promise<ServiceWorkerRegistration | null>} With an active worker, if there can be one.
 */
export async function register(site) {
  try {
    const known = await navigator.serviceWorker.getRegistration(site);
    if (known?.active && known.scope === site) return known;
    const registration = await navigator.serviceWorker.register(`${site}service-worker.js`);
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker && worker.state !== "activated" && worker.state !== "redundant") {
      await new Promise((changed) =>
        worker.addEventListener("statechange", changed, { once: true }),
      );
    }
    return registration.active && registration;
  } catch {
    return null;
  }
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {(progress: Progress) => void} heard
 */
export function download(registration, heard) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => heard(data);
  registration.active?.postMessage("download", [port2]);
}
