// The home page and the last table as they were drawn, to show before Python has started.

/** @import { Release } from "../release.js" */

import { textOf } from "../../../pages/shared/host/host.js";
import { recall } from "../../../pages/shared/storage.js";
import { isTable, pageAt, pathOf } from "./addresses.js";
import { ask } from "./python/play.js";
import { language } from "./language.js";
import { recallHere, rememberHere } from "./site.js";

const QUIET_MS = 1500;

/** @param {URL} page */
const slotOf = (page) => (isTable(page) ? "table" : pathOf(page) === "/" ? "home" : null);

/**
 * @param {Release} release
 * @param {URL} page
 */
const stampOf = (release, page) => `${release.id} ${language} ${pathOf(page)}`;

/**
 * @param {Release} release
 * @param {URL} page
 * @param {string | null} markup Null if the page was refused.
 */
export function keepCopy(release, page, markup) {
  const slot = slotOf(page);
  if (slot) rememberHere(slot, markup && { stamp: stampOf(release, page), markup });
}

/** @param {URL | null} page */
export function noteInView(page) {
  rememberHere("last table", page && isTable(page) ? page.pathname : null);
}

/**
 * Games start and end while the home page is out of sight. Drawing it after each move would hold
 * up the next, so moves wait until the game itself is out of sight.
 * @param {Release} release
 */
export function keepHomeFresh(release) {
  let isStale = false;
  let timer = 0;

  async function refresh() {
    if (!isStale) return;
    isStale = false;
    const [spoken, answer] = [language, await ask("GET", "/")];
    const markup = answer.status === 200 && spoken === language ? textOf(answer) : null;
    keepCopy(release, pageAt(), markup);
  }

  addEventListener("stored", (event) => {
    isStale = true;
    if (/** @type {CustomEvent} */ (event).detail.endsWith("/moves")) return;
    clearTimeout(timer);
    timer = setTimeout(refresh, QUIET_MS);
  });
  document.addEventListener("visibilitychange", () => document.hidden && refresh());
}

/**
 * @param {Release} release
 * @param {URL} page
 * @returns {string | null} It says that it is a copy.
 */
export function copyOf(release, page) {
  const copy = recallHere(slotOf(page) ?? "");
  if (copy?.stamp !== stampOf(release, page)) return null;
  return copy.markup.replace("<body", "<body data-copy");
}

/** The table that was in view when the game was closed, unless its game is over. */
export function tableLeftOpen() {
  const path = recallHere("last table");
  /** @type {{id: string, game?: {status: string}}[]} */
  const memories = recall("games") ?? [];
  const seen = memories.find(({ id }) => path === `/games/${id}`);
  return seen?.game?.status === "playing" ? pageAt(path) : null;
}
