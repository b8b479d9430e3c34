/** Gives Python what the engine lacks in a browser: its data files, and fast matrix products. */

import type { PyodideAPI } from "pyodide";
import type { PyBuffer } from "pyodide/ffi";
import { Network } from "./network";

const DATA = import.meta.glob<string>("../../../src/tavla/engine/data/*.bin", {
  query: "?url",
  import: "default",
  eager: true,
});

/** After this, `tavla.engine.here.search_here` works. */
export async function installEngine(pyodide: PyodideAPI): Promise<void> {
  const files = new Map(await Promise.all(Object.entries(DATA).map(download)));
  pyodide.registerJsModule("tavla_host", {
    names: [...files.keys()],
    read: (name: string) => files.get(name),
    network(widths: Iterable<number>, weights: PyBuffer) {
      const network = lend([weights], (all) => new Network([...widths], floats(all)));
      return {
        run: (inputs: PyBuffer, outputs: PyBuffer) =>
          lend([inputs, outputs], (from, to) => network.run(floats(from), floats(to))),
        run_on_counts: (counts: PyBuffer, units: PyBuffer, width: number, outputs: PyBuffer) =>
          lend([counts, units, outputs], (from, by, to) =>
            network.runOnCounts(from, floats(by), width, floats(to)),
          ),
      };
    },
  });
  // A damaged download fails here, where it can be tried again, and not in the middle of a turn.
  pyodide.runPython(`
import sys, tavla.engine.here
sys.modules.pop("tavla_host", None)
tavla.engine.here.search_here();
`);
}

async function download([path, url]: [string, string]): Promise<[string, Uint8Array]> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return [path.slice(path.lastIndexOf("/") + 1), new Uint8Array(await response.arrayBuffer())];
}

/** Calls `use` on views straight into Python's memory, which last only for the call. */
function lend<Result>(buffers: PyBuffer[], use: (...views: Uint8Array[]) => Result): Result {
  const views = buffers.map((buffer) => buffer.getBuffer("u8"));
  try {
    return use(...views.map((view) => view.data as Uint8Array));
  } finally {
    for (const view of views) view.release();
  }
}

function floats(bytes: Uint8Array): Float32Array {
  return new Float32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
}
