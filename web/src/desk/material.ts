/** The opening book and the stock of puzzles, as `python -m tools.stock` writes them. */

import type { Hop } from "../board";
import type { Blunder } from "../protocol/calls";
import { GAMES } from "../protocol/setup";

/** Figures are in thousandths of a point. */
export interface Answer {
  text: string;
  steps?: Hop[];
  equity: number;
  behind: number;
  /** Half the width of the 95% interval of `behind`. */
  margin: number;
}

export interface Entry {
  roll: string;
  position: string;
  /** The best first. */
  answers: Answer[];
}

export interface Opening extends Entry {
  replies: Entry[];
}

export interface StockPuzzle extends Blunder {
  grade: number;
  answers: Answer[];
  /** The doubler's equity without a double, and with one that is taken. */
  cube?: [number, number];
}

export const BOOKS = ["coffeehouse", "strict", "backgammon"] as const;
export type BookName = (typeof BOOKS)[number];
export const GRADES = [1, 2, 3] as const;

const files = import.meta.glob<{ entries: unknown[] }>("./data/*.json", { import: "default" });

async function entriesOf<T>(name: string): Promise<T[]> {
  return ((await files[`./data/${name}.json`]?.())?.entries ?? []) as T[];
}

export const loadBook = (name: BookName) => entriesOf<Opening>(name);
export const loadPuzzles = (game = "tavla") => entriesOf<StockPuzzle>(`puzzles-${game}`);

/** The games besides tavla that have puzzles, in the order of the set-up. */
export const RELATIVES = Object.keys(GAMES).filter((key) => `./data/puzzles-${key}.json` in files);

export const bookNamed = (name?: string): BookName =>
  BOOKS.find((each) => each === name) ?? BOOKS[0];

export const rollText = (roll: string) => [...roll].join("-");

/** The answers' equities as the coach takes them. */
export function equities(answers: readonly Answer[]): Record<string, number> {
  return Object.fromEntries(answers.map(({ text, equity }) => [text, equity / 1000]));
}
