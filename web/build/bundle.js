// Packs our Python and the standard modules that it uses, unless the packed files are current.
// Bytecode belongs to one version of Python, so Pyodide itself does the compiling.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { loadPyodide, version } from "pyodide";
import { CACHE, PYODIDE, ROOT } from "./paths.js";

const NATIVE_ONLY = /^tavla\/(__main__|cli\/|client\/|server\/|training\/|engine\/kernels)/;

const digest = (parts) =>
  parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");

/** The folder that holds stdlib.zip and tavla.zip. */
export async function bundlePython() {
  const packer = readFileSync(`${ROOT}tools/browser_bundle.py`, "utf8");
  const folder = `${CACHE}python-${digest([version, packer]).slice(0, 8)}/`;
  const paths = readdirSync(`${ROOT}src`, { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /^tavla\/.*\.py$/.test(path) && !NATIVE_ONLY.test(path))
    .sort();
  const stamp = digest(paths.flatMap((path) => [path, readFileSync(`${ROOT}src/${path}`)]));
  const packedBefore = existsSync(`${folder}stamp`);
  if (packedBefore && readFileSync(`${folder}stamp`, "utf8") === stamp) return folder;

  mkdirSync(folder, { recursive: true });
  const pyodide = await loadPyodide(packedBefore ? { stdLibURL: `${folder}stdlib.zip` } : {});
  pyodide.mountNodeFS("/source", `${ROOT}src`);
  pyodide.mountNodeFS("/output", folder);
  pyodide.FS.writeFile("/library.zip", readFileSync(`${PYODIDE}python_stdlib.zip`));
  pyodide.runPython(packer);
  pyodide.globals.get("pack")("/source", pyodide.toPy(paths), "/library.zip", "/output");
  writeFileSync(`${folder}stamp`, stamp);
  return folder;
}
