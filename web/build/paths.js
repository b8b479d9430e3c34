import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url)).replaceAll("\\", "/");
export const CACHE = `${ROOT}.cache/`;
export const PYODIDE = `${ROOT}web/node_modules/pyodide/`;
