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
  const { loadPyodide } = await import(files["pyodide.mjs"]);
  return new Promise((resolve, reject) => {
    // When its WebAssembly is cut off or refused, Pyodide only warns, and then waits for ever.
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...given) => {
      const instantiating = instantiateStreaming(...given);
      instantiating.catch(reject);
      return instantiating;
    };
    loadPyodide({
      indexURL: new URL(".", files["pyodide.mjs"]).href,
      stdLibURL: files["stdlib.zip"],
      env: { FIVEDICE_HOME: "/fivedice" },
    }).then(resolve, reject);
  });
}

/** @param {string} address */
async function bytesAt(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be fetched.`);
  return new Uint8Array(await response.arrayBuffer());
}
