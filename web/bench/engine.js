// Runs `bench.portable.measure` in Pyodide, with the engine installed as the worker installs it.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";
import { createServer } from "vite";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));

const vite = await createServer({
  configFile: false,
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false },
});
const { installEngine } = await vite.ssrLoadModule("/src/engine/index.ts");
await vite.close();

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project", ROOT);
pyodide.runPython(`
import sys
sys.path[:0], sys.dont_write_bytecode = ["/project", "/project/src"], True
import tavla.engine.portable, tavla.engine.player
from bench.portable import measure
`);

const cpuSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
globalThis.fetch = async (url) =>
  new Response(readFileSync(`${ROOT}src/tavla/engine/data/${url.split("/").at(-1)}`));
const start = cpuSeconds();
await installEngine(pyodide);
console.log(`Loading the weights and the table: ${(cpuSeconds() - start).toFixed(2)} CPU s`);
pyodide.globals.get("measure")(cpuSeconds);
