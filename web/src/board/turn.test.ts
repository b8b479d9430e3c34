import { assert, expect, test } from "vitest";
import { moved, PLACES, restacked, type Stacks } from "./places";
import { specimens } from "./specimens";
import { Turn } from "./turn";

const views = specimens.matches.flat();

/** The staged steps, or the refusal, after gestures written as `8`, `24>13`, `swap` or `undo`. */
function after(name: string, gestures: string): string {
  const specimen = specimens.turns[name];
  assert(specimen);
  const turn = new Turn(specimen.graph, specimen.dice, specimen.sides, 0);
  for (const gesture of gestures.split(" ")) {
    const [source = 0, target] = gesture.split(">").map(Number);
    if (gesture === "swap" || gesture === "undo") turn[gesture]();
    else if (target === undefined) turn.tap(source);
    else turn.drag(source, target);
  }
  const steps = turn.path.value.map(([from, to, , hit]) => `${from}/${to}${hit ? "*" : ""}`);
  return turn.refusal.value ?? steps.join(" ");
}

test.each([
  ["a tap uses the larger die, then the other", "opening 3-1", "8 6", "8/5 6/5"],
  ["swapped dice lead with the smaller", "opening 3-1", "swap 8", "8/7"],
  ["a tap falls back on the die that works", "opening 6-5", "swap 24", "24/18"],
  ["a tap on an empty point makes it", "opening 3-1", "5", "8/5 6/5"],
  ["a double makes a point with two dice", "opening 4-4", "20", "24/20 24/20"],
  ["or with all four", "opening 4-4", "16", "24/20 20/16 24/20 20/16"],
  ["a point that cannot be made gets one checker", "opening 3-1", "10", "13/10"],
  ["a drag may use both dice", "opening 6-5", "24>13", "24/18 18/13"],
  ["or part of a double", "opening 4-4", "13>5 24", "13/9 9/5 24/20"],
  ["a drag over a blot goes by the lead die", "blot on the way", "13>9", "13/10* 10/9"],
  ["so swapping goes round it", "blot on the way", "swap 13>9", "13/12 12/9"],
  ["undo takes back one die", "opening 6-5", "24>13 undo", "24/18"],
  ["undo with nothing staged is harmless", "opening 3-1", "undo 8", "8/5"],
  ["a tap on one's own entry point enters there", "entering", "22", "25/22"],
  ["a tap on the tray bears off one checker", "bearing off", "0", "5/0"],
  ["a drag to the tray takes the fewest dice", "bearing off", "swap 5>0", "5/0"],
  ["a tap on a held point is blocked", "opening 6-5", "19", "blocked"],
  ["so is a drag onto one", "opening 6-5", "6>1", "blocked"],
  ["a drag with both ways shut is blocked", "both ways shut", "13>9", "blocked"],
  ["a checker on the bar goes first", "entering", "6", "enter_first"],
  ["nothing is borne off with a straggler", "a straggler", "2>0", "not_home"],
  ["a drag that no die makes says so", "opening 3-1", "13>7", "out_of_reach"],
  ["a third step finds the roll used", "opening 3-1", "8 6 6", "roll_used"],
  ["a step that works clears the refusal", "opening 6-5", "19 13", "13/7"],
])("%s", (_, name, gestures, outcome) => {
  expect(after(name, gestures)).toBe(outcome);
});

test("in real turns every marked target can be dragged to, and any gesture stays on the graph", () => {
  const turns = views.flatMap(({ graph, dice, sides }) =>
    graph && dice ? [new Turn(graph, dice, sides, 0)] : [],
  );
  expect(turns.length).toBeGreaterThan(100);
  for (const turn of turns) {
    for (const source of PLACES) {
      for (const target of turn.targets(source)) {
        turn.drag(source, target);
        assert.deepEqual(
          [turn.steps.value[0]?.[0], turn.steps.value.at(-1)?.[1]],
          [source, target],
        );
        turn.stage([]);
      }
      turn.tap(source);
      assert(turn.refusal.value ? !turn.steps.value.length : turn.stage(turn.steps.value));
      turn.stage([]);
    }
  }
}, 60_000);

test("showing a play's steps gives the board that the Room gives, and no checker is renamed", () => {
  let stacks: Stacks = [];
  let plays = 0;
  for (const [index, view] of views.entries()) {
    const before = views[index - 1];
    stacks = restacked(stacks, view.sides[0]);
    assert.deepEqual(
      stacks.map((stack) => stack.length),
      view.sides[0],
    );
    assert.sameMembers(stacks.flat(), PLACES.slice(0, 15));
    if (!before || !view.last || view.turns !== before.turns + 1) continue;
    assert.deepEqual(moved(before.sides, view.last.player, view.last.steps), view.sides);
    plays++;
  }
  expect(plays).toBeGreaterThan(200);
}, 60_000);
