import { expect, test, vi } from "vitest";
import { answered, keyOf, type Puzzle } from "../library/puzzles";
import type { Reviewed } from "../library/reviewing";
import { preferences } from "../preferences";
import type { Checkers, Grade, Layout, Reason } from "../protocol/calls";
import { memoryStorage } from "../storage/specimens";
import { standingText } from "./Advice";
import { carried, emptied, lifted, swapped, tidied, withWaiting } from "./editing";
import { filterIn, listed, neighbour, parametersOf } from "./filter";
import { practiceOf, resumePractice, savePractice } from "./practice";
import { because } from "./strings";
import { splitFor } from "./worth";

const NEW: Puzzle = {
  format: 1,
  position: "a",
  rules: "strict",
  question: "play",
  days: 0,
  due: 0,
};

function waits(grades: Grade[]): number[] {
  let puzzle = NEW;
  return grades.map((grade) => {
    puzzle = answered(puzzle, grade, puzzle.due);
    return puzzle.days;
  });
}

test("a puzzle's wait grows with how well it is solved, and a miss begins it again", () => {
  expect(waits(["best", "best", "best", "close", "mistake", "best"])).toEqual([1, 3, 9, 14, 0, 1]);
});

test("practice before a puzzle is due cannot put it off, but a miss still brings it back", () => {
  const later = { ...NEW, days: 9, due: 1e9 };
  expect(answered(later, "best", 0)).toEqual(later);
  expect(answered(later, "blunder", 0).due).toBe(600_000);
});

test("a practice resumes only at its own address, and skips a puzzle that has gone", () => {
  vi.stubGlobal("localStorage", memoryStorage());
  const later = ["a", "b"].map((position) => ({ ...NEW, position, due: Date.now() + 1e9 }));
  const practice = { ...practiceOf(later), steps: [[8, 5] as const] };
  savePractice(practice);
  expect(resumePractice(later, `${practice.began}`)).toEqual(practice);
  expect(resumePractice(later).queue).toEqual([]);
  const rest = later.slice(1);
  expect(resumePractice(rest, `${practice.began}`)).toMatchObject({
    queue: rest.map(keyOf),
    steps: [],
  });
});

test("English says mars only under tavla's rules, and Turkish always", () => {
  const reasons = [{ code: "too_good" }] as Reason[];
  const words = (language: "en" | "tr") => {
    preferences.language.value = language;
    return [true, false].map((isTavla) => because(reasons, isTavla).match(/mars|gammon/)?.[0]);
  };
  expect([words("tr"), words("en")]).toEqual([
    ["mars", "mars"],
    ["mars", "gammon"],
  ]);
});

test("the split still adds up once it is rounded, from either side", () => {
  const split = { start: 0.5, luck: 0.33349, skill: 0.16649, conceded: 0, rest: 0.00002, end: 1 };
  expect(splitFor(1, { split, money: false })).toEqual([
    ["start", 0.5],
    ["luck", -0.333],
    ["skill", -0.166],
    ["rest", -0.001],
    ["end", 0],
  ]);
});

const side = (counts: Record<number, number>) =>
  Array.from({ length: 26 }, (_, at) => counts[at] ?? 0);
const on = (mine: Record<number, number>, theirs: Record<number, number>, more = {}): Checkers => ({
  sides: [side(mine), side(theirs)],
  track: "opposite",
  trapped: [[], []],
  waiting: [0, 0],
  ...more,
});
const BOARD = on({ 0: 13, 6: 2 }, { 0: 11, 20: 3, 25: 1 });

test("editing never loses a checker or shares a point", () => {
  expect(carried(BOARD, 0, [6, 5])).toEqual(on({ 0: 13, 6: 1, 5: 1 }, { 0: 14, 25: 1 }));
  expect(carried(BOARD, 0, [7, 5])).toEqual(BOARD);
  expect(lifted(BOARD, 5).sides[1]).toEqual(side({ 0: 12, 20: 2, 25: 1 }));
  expect(lifted(BOARD, 25).sides[1]).toEqual(side({ 0: 12, 20: 3 }));
  expect(emptied(BOARD)).toEqual(on({ 0: 15 }, { 0: 15 }));
  const parallel = on({ 0: 15 }, { 0: 14, 24: 1 }, { track: "parallel" });
  expect(carried(parallel, 0, [0, 12]).sides[1]).toEqual(side({ 0: 15 }));
});

test("a checker put on a lone one pins it, until either is taken away", () => {
  const free = on({ 0: 15 }, { 0: 14, 20: 1 });
  const pinned = carried(free, 0, [0, 5], true);
  expect(pinned).toEqual(on({ 0: 14, 5: 1 }, { 0: 14, 20: 1 }, { trapped: [[], [20]] }));
  expect(carried(pinned, 0, [0, 5], true).trapped).toEqual([[], [20]]);
  expect(lifted(pinned, 5)).toEqual(free);
  expect(carried(pinned, 1, [0, 20], true)).toEqual(on({ 0: 15 }, { 0: 13, 20: 2 }));
  expect(lifted(carried(on({ 0: 14, 5: 1 }, { 0: 15 }), 1, [0, 20], true), 5).sides[0][5]).toBe(1);
});

test("waiting checkers come from the tray and go back to it", () => {
  const waiting = { ...BOARD, ...withWaiting(BOARD, 0, 10) };
  expect([waiting.waiting, waiting.sides[0][0]]).toEqual([[10, 0], 3]);
  expect(carried(waiting, 0, [26, 24]).waiting).toEqual([9, 0]);
  expect(emptied(waiting)).toEqual(emptied(BOARD));
});

test("the score and the cube follow a swap of sides, a shorter match and other rules", () => {
  const layout: Layout = {
    ...BOARD,
    ...{ game: "tavla", dice: null, cause: "roll", count: null, rolls: [0, 0] },
    ...{ length: 3, score: [6, 1], crawford: false, jacoby: false, beavers: false },
    cube: { value: 2, owner: 0 },
    max_cube: null,
  };
  const [cubeful, cubeless] = [true, false].map((has) => ({ has_cube: has, has_jacoby: has })) as [
    Parameters<typeof tidied>[1],
    Parameters<typeof tidied>[1],
  ];
  expect(swapped(layout)).toMatchObject({ score: [1, 6], cube: { value: 2, owner: 1 } });
  expect(tidied(layout, cubeless)).toMatchObject({
    score: [2, 1],
    cube: { value: 1, owner: null },
  });
  const money = { ...layout, length: 0, jacoby: true, beavers: true };
  const standing = (traits: typeof cubeful, rules: string) =>
    standingText({ ...traits, layout: tidied(money, traits), rules }, 0);
  expect(standing(cubeful, "backgammon")).toContain("Money game · Jacoby rule · Beavers");
  expect(standing(cubeless, "plakoto")).toMatch(/^For points · Plakoto/);
  for (const tidy of [tidied(money, cubeless), tidied({ ...money, length: 5 }, cubeful)]) {
    expect([tidy.jacoby, tidy.beavers]).toEqual([false, false]);
  }
});

test("the move list is narrowed by player, size and kind, and leaves out idle cubes", () => {
  const idle = { no_double: 0.3, take: 0.15, drop: 1 };
  const rows = [
    [0, "play", "blunder", "opening"],
    [1, "no_double", "best", "early_double", idle],
    [1, "play", "mistake", "blitz"],
    [0, "no_double", "close", "missed_double", { ...idle, take: 0.32 }],
    [0, "play", "forced", null],
  ] as const;
  const reviewed = {
    moments: rows.map(([player, choice]) => ({ player, choice })),
    judgements: rows.map(([, , grade, , cube]) => ({ grade, cube, counts: true })),
    summary: { kinds: rows.map((row) => row[3]) },
  } as unknown as Reviewed;
  const left = (parameters: object) => listed(reviewed, filterIn(parameters));
  expect(left({ size: "constructor", who: "2", kind: "x" })).toEqual([0, 2, 3, 4]);
  expect(left({ who: "0", size: "loss" })).toEqual([0, 3]);
  expect(left({ size: "mistake" })).toEqual([0, 2]);
  expect(left({ kind: "early_double" })).toEqual([1]);
  const narrow = { who: "1", size: "blunder", kind: "race" };
  expect(parametersOf(filterIn(narrow))).toEqual(narrow);
  expect([neighbour([0, 2], 1, 1), neighbour([0, 2], 0, -1)]).toEqual([2, undefined]);
});
