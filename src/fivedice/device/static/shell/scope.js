// What a page's scripts get in place of the window's own address, network, timers and listeners.
//
// On a server each page is a new document. Here Python must outlive the pages, so they all share
// one. Through these, a page's scripts still see a server, and end when the page does.

/** @import { Scope } from "../release.js" */

import { ask, watch } from "./host.js";
import { visibly } from "./waiting.js";

const NO_SUCH_GAME = 4404;

/**
 * @typedef {object} Steering
 * @property {(address: URL, how: "push" | "replace") => void} go
 * @property {(address: URL) => void} rename Gives the page another address, and loads nothing.
 */

/**
 * @param {URL} address
 * @param {AbortSignal} left
 * @param {Steering} steering
 * @returns {Scope}
 */
export function scopeFor(address, left, { go, rename }) {
  const location = Object.assign(address, {
    assign: (/** @type {string} */ to) => go(new URL(to, address), "push"),
    replace: (/** @type {string} */ to) => go(new URL(to, address), "replace"),
    reload: () => go(new URL(address), "replace"),
  });
  /** @type {Set<number>} */
  const timers = new Set();
  left.addEventListener("abort", () => timers.forEach(clearTimeout));

  /** @type {(target: EventTarget) => EventTarget["addEventListener"]} */
  const listenTo = (target) => (type, listener, options) => {
    const chosen = typeof options === "boolean" ? { capture: options } : options;
    target.addEventListener(type, listener, { signal: left, ...chosen });
  };

  return {
    location,
    history: {
      replaceState(_state, _title, to) {
        address.href = new URL(to ?? "", address).href;
        rename(address);
      },
    },
    fetch: (to, options) => unlessLeft(respond(new URL(to, address), options), left),
    WebSocket: GameSocket,
    setTimeout(work, delay) {
      const timer = setTimeout(() => timers.delete(timer) && work(), delay);
      if (!left.aborted) timers.add(timer);
      return timer;
    },
    setInterval(work, delay) {
      const timer = left.aborted ? 0 : setInterval(work, delay);
      timers.add(timer);
      return timer;
    },
    addEventListener: listenTo(window),
    listenToDocument: listenTo(document),
  };
}

/**
 * @template T
 * @param {Promise<T>} work
 * @param {AbortSignal} left
 * @returns {Promise<T>}
 */
function unlessLeft(work, left) {
  return new Promise((resolve, reject) => {
    work.then(
      (value) => left.aborted || resolve(value),
      (error) => left.aborted || reject(error),
    );
  });
}

/**
 * It has no time limit, so a tap waits for Python however slow the phone is.
 * @param {URL} address
 * @param {RequestInit} [options]
 * @returns {Promise<Partial<Response>>} Its body is there at once, so no other page comes between.
 */
async function respond({ pathname, search }, { method = "GET", body } = {}) {
  const asked = ask(method, pathname + search, body instanceof Blob ? body : String(body ?? ""));
  const { status, mediaType, fileName, content } = await (method === "GET"
    ? asked
    : visibly(asked));
  const text = async () => new TextDecoder().decode(content);
  return {
    status,
    ok: status < 300,
    headers: new Headers({ "Content-Type": mediaType, "Content-Disposition": `"${fileName}"` }),
    text,
    json: async () => JSON.parse(await text()),
    blob: async () => new Blob([content], { type: mediaType }),
  };
}

/** As much of a WebSocket as `shared/host.js` uses. It is never lost. */
class GameSocket {
  static OPEN = 1;
  readyState = GameSocket.OPEN;
  /** @type {((event: {data: string}) => void) | null} */
  onmessage = null;
  /** @type {((event: {code: number}) => void) | null} */
  onclose = null;

  /** @param {string} address */
  constructor(address) {
    const [gameId] = address.split("/").slice(-2);
    /** @type {() => void} */
    this.close = watch(gameId, (data) => {
      if (data) return this.onmessage?.({ data });
      this.close();
      this.onclose?.({ code: NO_SUCH_GAME });
    });
    this.send();
  }

  send() {
    queueMicrotask(() => this.onmessage?.({ data: "pong" }));
  }
}
