// Keeps a page that is left open up to date, so that it also moves on to the next day.

import { pause } from "../timers.js";

/**
 * @param {HTMLElement} drawn Its `data-fresh-for` says for how many seconds the page holds.
 * @param {AbortSignal} signal
 * @param {() => Promise<unknown>} refresh
 * @param {() => unknown} [mattersOutOfSight]
 */
export async function keepFresh(drawn, signal, refresh, mattersOutOfSight) {
  const catchUp = () => document.hidden || refresh();
  document.addEventListener("visibilitychange", catchUp, { signal });
  addEventListener("online", catchUp, { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp(), { signal });
  for (;;) {
    await pause(1000 * Number(drawn.dataset.freshFor), signal);
    if (!document.hidden || mattersOutOfSight?.()) await refresh();
  }
}
