// The shell's line to Python. What is asked before it has started waits, and is answered in order.

/** @import { Release } from "../release.js" */

import { answer, caller } from "../calls.js";
import { coachLine } from "./coach.js";
import { language } from "./language.js";
import { untilAnswered } from "./recovery.js";
import { isOnAServer, SITE } from "./site.js";
import { storeLine } from "./store.js";

/**
 * @typedef {object} Answer
 * @property {number} status
 * @property {string} mediaType
 * @property {string} fileName
 * @property {Uint8Array<ArrayBuffer>} content
 */

/** @typedef {ReturnType<typeof caller>} Call */

/** @type {(call: Call) => void} */
let started;
/** @type {Promise<Call>} */
const python = new Promise((resolve) => (started = resolve));
/** @type {Map<number, (game?: string) => void>} */
const watchers = new Map();
let lines = 0;

/**
 * @param {Release} release
 * @returns {Promise<never>} It rejects if Python fails to start, or stops.
 */
export function startHost(release) {
  const entries = Object.entries(release.files);
  const files = Object.fromEntries(entries.map(([name, path]) => [name, SITE + path]));
  const worker = new Worker(files["play.js"], { type: "module" });
  const call = caller(worker);
  answer(worker, {
    askCoach: coachLine(files, `fivedice coach ${SITE.pathname} ${release.id}`, () =>
      call("interpreter"),
    ),
    tell: (line, game) => watchers.get(line)?.(game),
    store: storeLine((gameIds) => python.then((call) => call("changedElsewhere", gameIds))),
  });
  const tellSight = () => python.then((call) => call("setInSight", !document.hidden));
  document.addEventListener("visibilitychange", tellSight);
  tellSight();
  return new Promise((_never, stopped) => {
    call("start", files, SITE.href, isOnAServer, navigator.maxTouchPoints).catch(stopped);
    started((...request) => call(...request).catch((error) => new Promise(() => stopped(error))));
  });
}

/**
 * @param {string} method
 * @param {string} address
 * @param {Blob | string} [body]
 * @returns {Promise<Answer>}
 */
export async function ask(method, address, body = "") {
  const bytes =
    body instanceof Blob
      ? new Uint8Array(await body.arrayBuffer())
      : new TextEncoder().encode(body);
  const call = await python;
  const asked = call("answer", method, address, bytes, language);
  if (method !== "GET" && typeof body === "string") untilAnswered([method, address, body], asked);
  const [status, mediaType, fileName, content] = await asked;
  if (method !== "GET") dispatchEvent(new CustomEvent("stored", { detail: address }));
  return { status, mediaType, fileName, content };
}

/**
 * @param {string} gameId
 * @param {(game?: string) => void} heard Without a game, it has been deleted.
 * @returns {() => void} Stops it.
 */
export function watch(gameId, heard) {
  const line = ++lines;
  watchers.set(line, heard);
  python.then((call) => call("watch", line, gameId, language));
  return () => watchers.delete(line) && python.then((call) => call("stopWatching"));
}
