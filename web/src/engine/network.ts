/**
 * The matrix products of the engine's networks, and nothing else: what the inputs and the outputs
 * mean is Python's business.
 *
 * A layer is a row of weights for each input, then a row of biases. Every layer but the last is
 * followed by max(0, x), so most inputs are zero, and their rows are skipped.
 */

interface Layer {
  readonly weights: Float32Array;
  readonly inputs: number;
  readonly sums: Float64Array;
}

export class Network {
  readonly #layers: Layer[] = [];
  readonly #first: Float64Array;
  readonly #active: Int32Array;

  /** `widths` counts the inputs, then each layer's outputs. `weights` has the layers end to end. */
  constructor(widths: readonly number[], weights: Float32Array) {
    let [inputs = 0] = widths;
    this.#first = new Float64Array(inputs);
    this.#active = new Int32Array(Math.max(...widths));
    let start = 0;
    for (const outputs of widths.slice(1)) {
      const end = start + (inputs + 1) * outputs;
      const sums = new Float64Array(outputs);
      this.#layers.push({ weights: weights.slice(start, end), inputs, sums });
      [start, inputs] = [end, outputs];
    }
    if (start !== weights.length) {
      throw new RangeError(`layers of ${widths.join("-")} need ${start} weights`);
    }
  }

  /** Fill `outputs` with the network's answer to each row of `inputs`. */
  run(inputs: Float32Array, outputs: Float32Array): void {
    const size = this.#first.length;
    for (let row = 0; row * size < inputs.length; row++) {
      this.#first.set(inputs.subarray(row * size, (row + 1) * size));
      this.#answer(outputs, row);
    }
  }

  /** The same for rows of small counts, where the count c stands for the inputs in `units[c]`. */
  runOnCounts(counts: Uint8Array, units: Float32Array, width: number, outputs: Float32Array): void {
    const first = this.#first;
    for (let row = 0, next = 0; next < counts.length; row++) {
      for (let at = 0; at < first.length; ) {
        const unit = (counts[next++] as number) * width;
        for (let k = 0; k < width; k++) first[at++] = units[unit + k] as number;
      }
      this.#answer(outputs, row);
    }
  }

  #answer(outputs: Float32Array, row: number): void {
    let values = this.#first;
    for (const layer of this.#layers) {
      const active = this.#active;
      const rectified = values !== this.#first;
      let count = 0;
      for (let input = 0; input < layer.inputs; input++) {
        const value = values[input] as number;
        if (rectified ? value > 0 : value !== 0) active[count++] = input;
      }
      addRows(layer, values, active, count);
      values = layer.sums;
    }
    outputs.set(values, row * values.length);
  }
}

/** Sum the biases and the first `count` active rows, four at a time to spare loads and stores. */
function addRows(layer: Layer, values: Float64Array, active: Int32Array, count: number): void {
  const { weights, inputs, sums } = layer;
  const width = sums.length;
  for (let k = 0; k < width; k++) sums[k] = weights[inputs * width + k] as number;
  let done = 0;
  for (; done + 4 <= count; done += 4) {
    const a = active[done] as number;
    const b = active[done + 1] as number;
    const c = active[done + 2] as number;
    const d = active[done + 3] as number;
    const [byA, byB] = [values[a] as number, values[b] as number];
    const [byC, byD] = [values[c] as number, values[d] as number];
    const [rowA, rowB, rowC, rowD] = [a * width, b * width, c * width, d * width];
    for (let k = 0; k < width; k++) {
      sums[k] =
        (sums[k] as number) +
        (byA * (weights[rowA + k] as number) + byB * (weights[rowB + k] as number)) +
        (byC * (weights[rowC + k] as number) + byD * (weights[rowD + k] as number));
    }
  }
  for (; done < count; done++) {
    const input = active[done] as number;
    const by = values[input] as number;
    for (let k = 0; k < width; k++) {
      sums[k] = (sums[k] as number) + by * (weights[input * width + k] as number);
    }
  }
}
