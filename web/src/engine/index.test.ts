/// <reference types="node" />
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide, type PyodideAPI } from "pyodide";
import { beforeAll, expect, test, vi } from "vitest";
import { installEngine } from "./index";

const SOURCE = fileURLToPath(new URL("../../../src/", import.meta.url));
const PATIENCE = 300_000;

let pyodide: PyodideAPI;

function serve(change = (bytes: Uint8Array) => bytes.slice()) {
  vi.stubGlobal("fetch", async (url: string) => {
    const file = readFileSync(`${SOURCE}tavla/engine/data/${url.split("/").at(-1)}`);
    return new Response(change(new Uint8Array(file)));
  });
}

beforeAll(async () => {
  pyodide = await loadPyodide();
  pyodide.mountNodeFS("/source", SOURCE);
  pyodide.runPython("import sys; sys.path.insert(0, '/source'); sys.dont_write_bytecode = True");
}, PATIENCE);

test("a damaged download is refused, and a second try mends it", {
  timeout: PATIENCE,
}, async () => {
  serve((bytes) => bytes.slice(0, -1));
  await expect(installEngine(pyodide)).rejects.toThrow("damaged");
  serve();
  await installEngine(pyodide);
});

test("the search in Pyodide agrees with the plain evaluator", { timeout: PATIENCE }, async () => {
  serve();
  await installEngine(pyodide);
  const [compared, worst, opening] = pyodide.runPython(`
from tavla.engine.bearoff import load_table
from tavla.engine.here import search_here
from tavla.engine.network import Network
from tavla.engine.search import Stakes
from tavla.engine.weights import shipped_weights
from tavla.formats.notation import notation
from tavla.levels import computer
from tavla.rules.match import Match
from tavla.rules.ruleset import STRICT

plain, position, gaps = Network(shipped_weights(), load_table()), STRICT.start, []
while not position.is_over:
    position, chances = search_here().replies(position, STRICT, Stakes())[len(gaps) * 8 % 21]
    expected = plain.chances(position, STRICT).flipped()
    gaps.append(max(abs(a - b) for a, b in zip(chances, expected)))
match = Match.start().open((2, 1)).roll((3, 1))
len(gaps), max(gaps), notation(computer("master").choose_play(match))
`);
  expect(compared).toBeGreaterThan(20);
  expect(worst).toBeLessThan(1e-5);
  expect(opening).toBe("8/5 6/5");
});
