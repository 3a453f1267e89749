// node in-pyodide.mjs PYODIDE SCRIPT: runs a Python script under Pyodide, in the current folder.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/work", process.cwd());
pyodide.FS.chdir("/work");
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  // Node would print the line that threw, which is the whole of Pyodide.
  console.error(String(error).trim().split("\n").at(-1));
  process.exitCode = 1;
}
