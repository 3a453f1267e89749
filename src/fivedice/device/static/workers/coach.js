// The web worker that does the coach's work. `device/coaching.py` is its Python side.

/** @import { Files } from "./python.js" */

import { answer } from "../calls.js";
import { startPython } from "./python.js";

const CACHE_FOLDER = "/fivedice/cache";
/** What takes long to work out and little room to keep. */
const KEPT = ["bots", "weights"];

/** @type {Promise<(job: Uint8Array) => Promise<Uint8Array>>} */
let working;

answer(self, {
  start: async (files, cacheName, touchPoints, shared) =>
    void (await (working = start(files, cacheName, touchPoints, shared))),
  work: async (job) => (await working)(job),
});

/**
 * @param {Files} files
 * @param {string} cacheName
 * @param {number} touchPoints
 * @param {WebAssembly.Module} interpreter
 */
async function start(files, cacheName, touchPoints, interpreter) {
  const packs = ["game.pack", "numpy.pack", "coach.pack"];
  const pyodide = await startPython(files, packs, touchPoints, interpreter);
  const keepNewFiles = await restoreFiles(pyodide.FS, cacheName);
  const { do_job } = pyodide.pyimport("fivedice.device.coaching");
  const run = pyodide.runPython("lambda work, job: work(job.to_bytes())");
  return async (/** @type {Uint8Array} */ job) => {
    const outcome = run(do_job, job);
    const bytes = outcome.toJs();
    outcome.destroy();
    keepNewFiles().catch(() => {});
    return bytes;
  };
}

/**
 * Python's files last only as long as this worker. Failing to keep them costs nothing but time.
 * @param {any} fs
 * @param {string} cacheName
 */
async function restoreFiles(fs, cacheName) {
  for (const folder of KEPT) fs.mkdirTree(`${CACHE_FOLDER}/${folder}`);
  // A file in the way of their folder stops solved tables from taking their memory twice.
  fs.writeFile(`${CACHE_FOLDER}/tables`, "");
  const kept = new Set();
  try {
    const cache = await caches.open(cacheName);
    for (const request of await cache.keys()) {
      const { pathname } = new URL(request.url);
      const content = await (await cache.match(request))?.arrayBuffer();
      if (content) fs.writeFile(pathname, new Uint8Array(content));
      kept.add(pathname);
    }
  } catch {
    // They are worked out again.
  }

  return async () => {
    for (const folder of KEPT) {
      for (const name of fs.readdir(`${CACHE_FOLDER}/${folder}`)) {
        const path = `${CACHE_FOLDER}/${folder}/${name}`;
        if (name.startsWith(".") || kept.has(path)) continue;
        kept.add(path);
        await (await caches.open(cacheName)).put(path, new Response(fs.readFile(path)));
      }
    }
  };
}
