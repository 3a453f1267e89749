// Starts Python in a web worker.

/** @typedef {Record<string, string>} Files Each file's address, by its plain name. */

/**
 * @param {Files} files
 * @param {string[]} names The archives that are wanted too, which are fetched meanwhile.
 * @returns {Promise<{pyodide: any, archives: Uint8Array[]}>}
 */
export async function startPython(files, names) {
  const [pyodide, ...archives] = await Promise.all([
    loadPython(files),
    ...names.map((name) => bytesAt(files[name])),
  ]);
  return { pyodide, archives };
}

/** @param {Files} files */
async function loadPython(files) {
  const [{ loadPyodide }] = await Promise.all([
    import(files["pyodide.mjs"]),
    // Pyodide only warns when these can't be had, and then waits for ever.
    ...["pyodide.asm.wasm", "stdlib.zip"].map(async (name) => (await reach(files[name])).body?.cancel()),
  ]);
  return loadPyodide({
    indexURL: new URL(".", files["pyodide.asm.wasm"]).href,
    stdLibURL: files["stdlib.zip"],
    env: { FIVEDICE_HOME: "/fivedice" },
  });
}

/** @param {string} address */
async function bytesAt(address) {
  return new Uint8Array(await (await reach(address)).arrayBuffer());
}

/** @param {string} address */
async function reach(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be fetched.`);
  return response;
}
