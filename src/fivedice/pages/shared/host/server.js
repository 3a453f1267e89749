// A server as a screen's host. Each page is a document of its own.

/** @import { Host, Mount, Way } from "./host.js" */

import { hostOn } from "./host.js";
import { stayConnected } from "./socket.js";

const COOKIE_PAUSES_MS = [100, 500, 1000];
const NO_COOKIE = 428;

/** @param {Mount} mount */
export function start(mount) {
  const leaving = new AbortController();
  addEventListener("pagehide", ({ persisted }) => persisted || leaving.abort());
  const { signal } = leaving;
  const doubted = () => dispatchEvent(new Event("unreachable"));

  /** The server that has come back may be a newer release, with other scripts. */
  async function reloadIfUpgraded() {
    const release = await host.request("GET /api/table/release").catch(() => null);
    if (release && !import.meta.url.includes(release.prefix)) location.reload();
  }

  const host = hostOn(
    {
      ask,
      doubted,
      watch: (gameId, watcher) => stayConnected(gameId, watcher, doubted, reloadIfUpgraded),
      address: () => new URL(location.href),
      rename: (address) => history.replaceState(history.state, "", address),
      go: (address, how) => location[how === "push" ? "assign" : "replace"](address),
      reload: () => location.reload(),
    },
    document.body,
    signal,
  );
  addEventListener("submit", (event) => changeLanguage(event, host), { signal });
  mount(document.body, { host, signal });
}

/**
 * Left to the browser, the form would put the page in the tab's history a second time.
 * @param {SubmitEvent} event
 * @param {Host} host
 */
function changeLanguage(event, host) {
  const { target: form, submitter } = event;
  const action = submitter?.getAttribute("formaction");
  if (event.defaultPrevented || !action?.startsWith("/language/")) return;
  event.preventDefault();
  // A refusal is a page, which the browser can show.
  const submit = () => form instanceof HTMLFormElement && Object.assign(form, { action }).submit();
  host.send("POST", action).then(() => host.go(), submit);
}

/** @type {Way["ask"]} */
async function ask(method, address, body, patience) {
  const response = await fetchAsPlayer(address, {
    method,
    body,
    headers: typeof body === "string" ? { "Content-Type": "application/json" } : {},
    signal: AbortSignal.timeout(patience),
  });
  return {
    status: response.status,
    mediaType: response.headers.get("Content-Type") ?? "",
    fileName: response.headers.get("Content-Disposition")?.match(/"(.*)"/)?.[1] ?? "",
    content: new Uint8Array(await response.arrayBuffer()),
  };
}

/**
 * Safari now and then leaves its cookie out. The server then changes nothing, and is asked again.
 * @param {string} address
 * @param {RequestInit} options
 */
export async function fetchAsPlayer(address, options) {
  for (const pause of COOKIE_PAUSES_MS) {
    const response = await fetch(address, options);
    if (response.status !== NO_COOKIE) return response;
    await new Promise((resume) => setTimeout(resume, pause));
  }
  return fetch(address, options);
}
