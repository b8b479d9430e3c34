import { assert, expect, test } from "vitest";
import { checkersOf, mirrored, opposing, POINTS } from "../board/places";
import { outcome, specimens, specimensOf } from "../board/specimens";
import { Turn } from "../board/turn";
import { happening } from "../company/happenings";
import type { View } from "../protocol/messages";
import { inWords } from "./commentary";
import { framesBetween, withSteps } from "./pacing";
import { throwsOf } from "./scene";
import { verdict } from "./verdict";

const { turns, matches } = specimensOf("relatives");
const GAMES = [...specimens.matches, ...matches].map(
  (views) => [views[0]?.terms.rules.name, views] as const,
);
const viewsOf = (game: string) => GAMES.find(([name]) => name === game)?.[1] ?? assert.fail();

/** Each view with the one `stride` later, as when those between never arrive. */
const pairsOf = (views: View[], stride = 1) =>
  views.flatMap((before, index): [View, View][] => {
    const after = views[index + stride];
    return after && index % stride === 0 ? [[before, after]] : [];
  });

const boardOf = (view: View) => ({ ...checkersOf(view), pips: view.pips });

test.each([
  ["pinned at home", "3", "pinned"],
  ["pinned at home", "6>4 6>5", "6/4 6/5"],
  ["lone checkers both ways", "13>9", "13/10* 10/9"],
  ["first runner", "24", "first_checker"],
  ["five in the quarter", "24>23 24>19", "starting_quarter"],
  ["nearly shut in", "11>10 10>8", "blockade"],
  ["nardy's opening", "24>18 24", "head"],
  ["five in a row", "9>4", "six_in_a_row"],
  ["two ways to 20", "20", "23/20"],
  ["one still waiting", "3>0", "waiting"],
  ["one still waiting", "26 21", "26/22 22/21"],
])("with %s, the gestures %s give %s", (name, gestures, expected) => {
  expect(outcome(turns[name], gestures)).toBe(expected);
});

test.each(GAMES)(
  "in %s, each play's effects give the board and the pips of the Room",
  (_, views) => {
    let plays = 0;
    for (const [before, after] of pairsOf(views)) {
      const play = after.plays.at(-1);
      if (!play || after.turns !== before.turns + 1) continue;
      const last = framesBetween(before, after, []).at(-2);
      assert.deepEqual(boardOf(withSteps(before, last?.steps ?? [])), boardOf(after));
      if (before.graph && before.dice) {
        const turn = new Turn(before.graph, before.dice, checkersOf(before), play.player);
        assert(turn.stage(play.steps));
        assert.deepEqual(turn.checkers.value, checkersOf(after));
      }
      plays++;
    }
    expect(plays).toBeGreaterThan(10);
  },
);

test.each(GAMES)("in %s, no point is drawn with both colours unless one is pinned", (_, views) => {
  for (const view of views) {
    const shared = POINTS.filter(
      (point) => view.sides[0][point] && opposing(checkersOf(view), 0, point),
    );
    const [mine, theirs] = view.trapped;
    assert.sameMembers(shared, [...mine, ...theirs.map((point) => mirrored(point))]);
  }
});

test.each(["gulbahar", "acey-deucey"])(
  "in %s, plays that arrive together are each shown",
  (game) => {
    const views = viewsOf(game).slice(1);
    const shown = (stride: number) => {
      const frames = pairsOf(
        views.slice(0, views.length - ((views.length - 1) % 5)),
        stride,
      ).flatMap(([before, after]) => framesBetween(before, after, []));
      return {
        boards: frames
          .filter(({ steps }) => steps.length)
          .map((each) => boardOf(withSteps(each.view, each.steps))),
        words: frames.flatMap(({ cues, view }) =>
          cues.filter(({ type }) => type !== "choose").map((cue) => inWords(cue, view)),
        ),
      };
    };
    expect(shown(5)).toEqual(shown(1));
    expect(shown(1).words.join()).toMatch(
      game === "gulbahar" ? /went on to 6-6.*takes? over/ : /chose \d-\d/,
    );
  },
);

test("the dice count down the steps that are owed, which may be fewer than a double's four", () => {
  const view = viewsOf("gulbahar").find(
    ({ due }) => due?.cause === "inherited" && due.dice.length < 4,
  );
  assert(view?.due);
  const [die = 0, ...rest] = view.due.dice;
  const [[thrown]] = throwsOf({ view, steps: [], cues: [], hold: 0 }, [
    [9, 9 - die, die, false, []],
  ]);
  expect([thrown?.values, thrown?.left]).toEqual([[die, die], rest]);
});

test("a win by two checkers is no mars, and a pin is no hit", () => {
  const [before, last] = viewsOf("acey-deucey").slice(-2);
  assert(before && last?.result);
  const won: View = { ...last, phase: "over", result: { ...last.result, value: 2, points: 2 } };
  expect(verdict(won)).toEqual(["", expect.any(String), "One for each checker left · 2 points"]);
  expect(happening(before, won, 1)).toMatch(/Win$/);
  const remarks = pairsOf(viewsOf("plakoto")).map((pair) => happening(...pair, 1));
  expect(remarks).toEqual(expect.arrayContaining(["iPin", "youPin"]));
  expect(remarks.join()).not.toMatch(/Hit|StayOut/);
});
