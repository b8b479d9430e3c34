// Writes src/protocol/ from Python's types. The tool needs the standard library alone.
import { execFileSync } from "node:child_process";
import { ROOT } from "./paths.js";

const python = process.env.TAVLA_PYTHON ?? (process.platform === "win32" ? "python" : "python3");
execFileSync(python, [`${ROOT}tools/typescript.py`], { stdio: "inherit" });
