// Passes jobs to the coach's worker, which starts when it is first wanted and again after a failure.

import { _ } from "../../../pages/static/shared/text.js";
import { caller } from "../calls.js";
import { notify } from "./messages.js";

/**
 * @param {Record<string, string>} files
 * @param {string} cacheName
 * @returns {(job: Uint8Array) => Promise<Uint8Array>}
 */
export function coachLine(files, cacheName) {
  /** @type {{worker: Worker, call: ReturnType<typeof caller>} | null} */
  let running = null;
  let hasApologised = false;

  function start() {
    const worker = new Worker(files["coach.js"], { type: "module" });
    const call = caller(worker);
    call("start", files, cacheName).catch(() => {}); // Each job fails too, and reports it.
    return { worker, call };
  }

  return async (job) => {
    const mine = (running ??= start());
    try {
      return await mine.call("work", job);
    } catch (error) {
      if (running === mine) running = null;
      mine.worker.terminate();
      mine.worker.dispatchEvent(new Event("error"));
      if (!hasApologised) notify(_("The coach and the bots can't start yet. The game keeps trying."));
      hasApologised = true;
      throw error;
    }
  };
}
