import { expect, test, vi } from "vitest";
import { Gestures } from "./gestures";

/** A row of places 40 wide, with checkers on the even ones. */
function row() {
  const done: string[] = [];
  const gestures = new Gestures(() => ({
    slop: 12,
    placeAt: ({ x }) => (x < 0 ? null : Math.floor(x / 40)),
    canLift: (place) => place % 2 === 0,
    tap: (place) => done.push(`${place}`),
    drag: (source, target) => done.push(`${source}>${target}`),
  }));
  return { done, gestures };
}

const at = (x: number) => ({ x, y: 0 });

test.each([
  ["a press and release is a tap", [100, 100], ["2"]],
  ["a slip over the edge of a point is still a tap on it", [115, 124], ["2"]],
  ["so is a smear within it", [82, 100, 118], ["2"]],
  ["a flick needs no moves in between", [100, 220], ["2>5"]],
  ["a checker carried away and back is put down", [100, 220, 100], []],
  ["so is one dropped off the board", [100, -20], []],
  ["a swipe from an empty point does nothing", [60, 220], []],
])("%s", (_, [first = 0, ...path], expected) => {
  const { done, gestures } = row();
  gestures.down(1, Math.floor(first / 40), at(first));
  for (const x of path.slice(0, -1)) gestures.move(1, at(x));
  gestures.up(1, at(path.at(-1) ?? first));
  expect([done, gestures.grip.value]).toEqual([expected, null]);
});

test("a checker is in hand once it is held, and never during a tap", () => {
  vi.useFakeTimers();
  const { gestures } = row();
  gestures.down(1, 2, at(100));
  vi.advanceTimersByTime(60);
  expect(gestures.grip.value).toBeNull();
  gestures.up(1, at(100));
  gestures.down(1, 4, at(180));
  vi.advanceTimersByTime(100);
  expect(gestures.grip.value).toBeNull();
  vi.advanceTimersByTime(100);
  expect(gestures.grip.value).toEqual({ source: 4, spot: null });
  vi.useRealTimers();
});

test("overlapping fingers each tap", () => {
  const { done, gestures } = row();
  gestures.down(1, 2, at(100));
  gestures.down(2, 4, at(180));
  gestures.up(1, at(100));
  gestures.up(2, at(180));
  expect(done).toEqual(["2", "4"]);
});

test("a checker follows the finger, and is let go when the board changes shape", () => {
  const { done, gestures } = row();
  gestures.down(1, 2, at(100));
  gestures.move(1, at(150));
  expect(gestures.grip.value).toEqual({ source: 2, spot: at(150) });
  gestures.drop();
  gestures.up(1, at(220));
  expect([done, gestures.grip.value]).toEqual([[], null]);
});
