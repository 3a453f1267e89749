// The web worker that answers the pages. `device/bridge.py` is its Python side.

/** @import { Files } from "./python.js" */

import { answer, caller } from "../calls.js";
import { Records } from "../records.js";
import { interpreter, startPython } from "./python.js";

const REFUSALS = ["QuotaExceededError", "SecurityError"];

const askShell = caller(self);
/** @type {Promise<any>} */
let bridge;

answer(self, {
  start: async (files, site, sends, touchPoints) =>
    void (await (bridge = start(files, site, sends, touchPoints))),
  interpreter: () => interpreter,
  answer: async (...request) => (await bridge).answer(...request),
  watch: async (...what) => (await bridge).watch(...what),
  stopWatching: async () => (await bridge).stop_watching(),
  setInSight: async (isInSight) => (await bridge).set_in_sight(isInSight),
});

/**
 * @param {Files} files
 * @param {string} site
 * @param {boolean} sends
 * @param {number} touchPoints
 */
async function start(files, site, sends, touchPoints) {
  const records = new Records(new URL(site).pathname);
  const otherTabs = new BroadcastChannel(records.name);
  // Opening the database takes a while, which Python's start hides.
  const reach = () => records.get(["format"]).then(Boolean, () => false);
  const hasWorked = reach();

  /**
   * @param {"get" | "scan" | "write" | "clear"} method
   * @param {string} json Its arguments.
   */
  async function store(method, json) {
    const given = JSON.parse(json);
    let outcome;
    try {
      outcome = await Reflect.apply(records[method], records, given);
    } catch (error) {
      const fault = Reflect.get(Object(error), "name") ?? "";
      const isLost = !REFUSALS.includes(fault) && !(await reach());
      if (isLost) await askShell("storageLost", await hasWorked);
      // As an answer, since Pyodide can't turn every kind of error into an exception.
      return JSON.stringify({ fault });
    }
    if (method === "clear") otherTabs.postMessage(null);
    if (method === "write" && outcome) {
      const keys = Object.keys(given[1]);
      otherTabs.postMessage(keys.flatMap((key) => key.match(/^game\/(.*)/)?.[1] ?? []));
      if (keys.some((key) => key.startsWith("unsent/"))) askShell("send");
    }
    return JSON.stringify({ outcome });
  }

  const pyodide = await startPython(files, ["game.pack"], touchPoints);
  // Importing makes no garbage, so looking for it would only take time, now and later.
  const gc = pyodide.pyimport("gc");
  gc.disable();
  const { Bridge } = pyodide.pyimport("fivedice.device.bridge");
  gc.freeze();
  gc.enable();
  const started = Bridge({
    site: `${site}#/`,
    sends,
    store,
    askCoach: (/** @type {Uint8Array} */ job) => askShell("askCoach", job),
    tell: (/** @type {number} */ line, /** @type {string=} */ game) =>
      void askShell("tell", line, game),
  });
  otherTabs.onmessage = ({ data }) => started.changed_elsewhere(JSON.stringify(data));
  return started;
}
