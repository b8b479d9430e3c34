/** The lessons and their pages, in order. A page's name is the key of its words in words.ts. */

import type { BoardProps } from "../board";
import type { ExerciseName } from "../protocol/calls";
import type { STARTS } from "../protocol/starts";
import type { words } from "./words";

export type Preset = keyof typeof STARTS;

/** Something to read, over an opening position. With `answer`, a point has to be tapped. */
export interface Reading {
  name: keyof typeof words.readings;
  marks?: Pick<BoardProps, "arrows" | "highlight" | "dice" | "cube">;
  /** The game whose opening position it is, if not tavla. */
  preset?: Preset;
  answer?: number;
}

export type LessonPage = ExerciseName | Reading;
export type LessonName = keyof typeof words.lessons;

const HOME = [1, 2, 3, 4, 5, 6];

// Arrows that met end to end would be drawn as one straight arrow, across the board.
const WAY_HOME: Reading["marks"] = {
  highlight: HOME,
  arrows: [
    [24, 14],
    [13, 12],
    [11, 2],
  ],
};
/** For any game's opening position: each arrow starts and ends on a point that is empty there. */
export const DIRECTION: Reading["marks"] = {
  highlight: HOME,
  arrows: [
    [21, 14],
    [11, 2],
  ],
};
const HEADS: Reading["marks"] = { highlight: [24, 12] };

export const LESSONS: Record<LessonName, LessonPage[]> = {
  setup: [
    { name: "checkers", marks: { highlight: [24, 13, 8, 6] } },
    { name: "race", marks: WAY_HOME },
    { name: "farthest", answer: 24 },
  ],
  moving: ["run", "point", "blocked", "larger"],
  doubles: ["threes", "sixes"],
  hitting: ["hit", "enter", "gele"],
  "bearing-off": ["home", "high", "last"],
  mars: ["mars", "save"],
  bans: ["stay", "waste"],
  backgammon: [
    {
      name: "opening",
      marks: {
        dice: [
          { player: 0, values: [5] },
          { player: 1, values: [2] },
        ],
      },
    },
    { name: "cube", marks: { cube: { value: 2, owner: 0 } } },
    "triple",
    { name: "calls", marks: { dice: { player: 0, values: [6, 5] } } },
  ],
  pinning: [
    { name: "plakoto", preset: "plakoto", marks: WAY_HOME },
    "plakoto-pin",
    "plakoto-held",
    "plakoto-home",
  ],
  mother: ["plakoto-mother", "plakoto-guard"],
  running: [{ name: "fevga", preset: "fevga", marks: HEADS }, "fevga-first", "fevga-block"],
  "fair-blocks": ["fevga-quarter", "fevga-blockade"],
  head: [{ name: "nardy", preset: "nardy", marks: HEADS }, "nardy-head", "nardy-threes"],
  "six-in-a-row": ["nardy-wall", "nardy-beyond"],
  ladder: [
    { name: "gulbahar", preset: "gulbahar", marks: HEADS },
    "gulbahar-fives",
    "gulbahar-sixes",
  ],
  leftovers: ["gulbahar-stopped", "gulbahar-inherited"],
  entering: [{ name: "acey", preset: "acey-deucey" }, "acey-enter", "acey-hit"],
  "two-one": ["acey-deuce", "acey-named", "acey-score"],
  "three-checkers": [
    { name: "hyper", preset: "hypergammon", marks: { highlight: [24, 23, 22] } },
    "hyper-hit",
    "hyper-cover",
  ],
  "big-wins": [
    { name: "hyper-cube", preset: "hypergammon", marks: { cube: { value: 2, owner: 0 } } },
    "hyper-triple",
  ],
  "three-games": [
    { name: "tavli-portes", marks: WAY_HOME },
    "hit",
    { name: "tavli-plakoto", preset: "plakoto", marks: WAY_HOME },
    "plakoto-pin",
    { name: "tavli-fevga", preset: "fevga", marks: { ...DIRECTION, ...HEADS } },
    "fevga-block",
  ],
  "one-score": [
    { name: "tavli-score" },
    "mars",
    { name: "tavli-mother", preset: "plakoto", marks: { highlight: [1] } },
    "plakoto-mother",
  ],
};

/** The course for someone who has never played. */
export const COURSE: LessonName[] = [
  "setup",
  "moving",
  "doubles",
  "hitting",
  "bearing-off",
  "mars",
  "bans",
  "backgammon",
];

/** The lessons of each other game, which its page of rules lists. */
export const GAME_LESSONS: Partial<Record<Preset, LessonName[]>> = {
  plakoto: ["pinning", "mother"],
  fevga: ["running", "fair-blocks"],
  nardy: ["head", "six-in-a-row"],
  gulbahar: ["ladder", "leftovers"],
  "acey-deucey": ["entering", "two-one"],
  hypergammon: ["three-checkers", "big-wins"],
  tavli: ["three-games", "one-score"],
};

/** The address of the page that lists a lesson, and all the lessons listed there. */
export function listOf(lesson: LessonName): { address: string; lessons: LessonName[] } {
  const found = Object.entries(GAME_LESSONS).find(([, lessons]) => lessons.includes(lesson));
  return { address: found ? `rules/${found[0]}` : "learn", lessons: found?.[1] ?? COURSE };
}

export const isExercise = (page: LessonPage): page is ExerciseName => typeof page === "string";
