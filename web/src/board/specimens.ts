/// <reference types="node" />

/** Real views and graphs from the Python Room, for tests only. */

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Dice, TurnGraph, View } from "../protocol/messages";
import type { Sides } from "./places";

interface Specimens {
  turns: Record<string, { graph: TurnGraph; dice: Dice; sides: Sides }>;
  matches: View[][];
}

const python = process.env.TAVLA_PYTHON ?? (process.platform === "win32" ? "python" : "python3");

export const specimens: Specimens = JSON.parse(
  execFileSync(python, ["-m", "tests.room.specimens"], {
    cwd: fileURLToPath(new URL("../../..", import.meta.url)),
    env: { ...process.env, PYTHONPATH: "src" },
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  }),
);
