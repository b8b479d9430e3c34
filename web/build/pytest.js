// Runs pytest inside Pyodide: `node build/pytest.js SITE_PACKAGES ARGUMENT...`.
import { loadPyodide } from "pyodide";
import { ROOT } from "./paths.js";

const [sitePackages, ...args] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/tavla", ROOT);
pyodide.mountNodeFS("/borrowed", sitePackages);
const main = pyodide.runPython(`
import os, sys

def main(args):
    # Only pytest's own packages are borrowed: the browser has no others either.
    os.mkdir("/pytest")
    for name in ("pytest", "_pytest", "pluggy", "iniconfig", "packaging", "pygments", "py.py"):
        os.symlink(f"/borrowed/{name}", f"/pytest/{name}")
    sys.path[:0] = ["/tavla/src", "/pytest"]
    sys.dont_write_bytecode = True
    os.chdir("/tavla")
    import pytest
    return int(pytest.main(list(args)))

main`);
process.exitCode = main(args);
