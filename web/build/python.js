// Runs the project's own Python tools. They need the standard library alone.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const PYTHON = process.env.TAVLA_PYTHON ?? (process.platform === "win32" ? "python" : "python3");

export function runTool(name, ...args) {
  execFileSync(PYTHON, [`${ROOT}tools/${name}.py`, ...args], { stdio: "inherit" });
}
