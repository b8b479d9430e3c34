import { expect, test } from "vitest";
import { Network } from "./network";

const WIDTHS = [12, 9, 7, 3];
const WEIGHTS = Float32Array.from({ length: 13 * 9 + 10 * 7 + 8 * 3 }, (_, i) => Math.sin(i * i));

function plainly(inputs: number[]): number[] {
  let [values, start] = [inputs, 0];
  WIDTHS.slice(1).forEach((width, layer) => {
    const terms = [...values.map((value) => (layer ? Math.max(value, 0) : value)), 1];
    values = Array.from({ length: width }, (_, k) =>
      terms.reduce((sum, term, i) => sum + term * (WEIGHTS[start + i * width + k] as number), 0),
    );
    start += terms.length * width;
  });
  return values;
}

function expectNear(found: Float32Array, expected: number[]): void {
  expect([...found]).toEqual(expected.map((value) => expect.closeTo(value, 4)));
}

test("skipping zeros gives the plain product, negative inputs included", () => {
  const rows = Array.from({ length: 13 }, (_, used) =>
    Array.from({ length: 12 }, (_, i) => (i < used ? (i % 5) - 1.5 : 0)),
  );
  const outputs = new Float32Array(rows.length * 3);
  new Network(WIDTHS, WEIGHTS).run(Float32Array.from(rows.flat()), outputs);
  expectNear(outputs, rows.flatMap(plainly));
});

test("counts stand for their rows of units", () => {
  const units = [
    [0, 0, 0],
    [1, 0, 0],
    [0, 1, 0.5],
  ];
  const rows = [
    [0, 1, 2, 1],
    [2, 2, 0, 0],
  ];
  const outputs = new Float32Array(6);
  const network = new Network(WIDTHS, WEIGHTS);
  network.runOnCounts(Uint8Array.from(rows.flat()), Float32Array.from(units.flat()), 3, outputs);
  expectNear(
    outputs,
    rows.flatMap((row) => plainly(row.flatMap((count) => units[count] ?? []))),
  );
});

test("weights that do not fit the layers are refused", () => {
  expect(() => new Network(WIDTHS, WEIGHTS.subarray(1))).toThrow("need 211 weights");
});
