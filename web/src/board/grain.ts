/** Walnut figure, as plain paths: a filter would be redrawn, slowly, whenever the board is. */

/** A fixed number from 0 to 1 for each pair of whole numbers. */
function scatter(a: number, b: number): number {
  const mixed = Math.imul(Math.imul(a, 374761393) ^ Math.imul(b, 668265263), 1274126177);
  return (Math.imul(mixed ^ (mixed >>> 15), 2246822519) >>> 0) / 2 ** 32;
}

/** Smooth hills from -1 to 1, about one unit wide. */
function hills(x: number, y: number): number {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const blend = (from: number, to: number, t: number) => from + (to - from) * t * t * (3 - 2 * t);
  const line = (r: number) => blend(scatter(column, r), scatter(column + 1, r), x - column);
  return blend(line(row), line(row + 1), y - row) * 2 - 1;
}

/**
 * Growth lines running down a plank 100 units square, shared out among `shades` paths. `wander`
 * is how far they stray from straight.
 */
export function grain(seed: number, lines: number, wander: number, shades: number): string[] {
  const paths = Array.from({ length: shades }, () => "");
  for (let line = 0; line < lines; line++) {
    const start = -wander + ((line + scatter(seed, line)) / lines) * (100 + 2 * wander);
    const points = Array.from({ length: 41 }, (_, step) => {
      const y = step * 2.5;
      const sweep = hills(seed + start / 34, y / 37) + 0.22 * hills(seed + start / 9, y / 11);
      return `${(start + wander * sweep).toFixed(2)} ${y}`;
    });
    paths[Math.floor(scatter(line, seed + 7) * shades)] += `M${points.join("L")}`;
  }
  return paths;
}
