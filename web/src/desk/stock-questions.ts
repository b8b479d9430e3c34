/** The stock's puzzles as questions. */

import { rulesName } from "../i18n/names";
import { keyOf } from "../library/puzzles";
import { equities, GRADES, loadPuzzles, RELATIVES, type StockPuzzle } from "./material";
import type { Asked } from "./Run";
import { t } from "./strings";

const STOCK = "puzzles";
export const DAILY = "daily";

export function questionOf(puzzle: StockPuzzle): Asked {
  const { position, rules, question, grade, answers, cube } = puzzle;
  const known = cube ? { no_double: cube[0] / 1000, take: cube[1] / 1000 } : equities(answers);
  return {
    key: keyOf(puzzle),
    position,
    rules,
    question,
    known,
    note: t.stockNote(grade),
  };
}

export interface Collection {
  /** In its address. */
  name: string;
  title: string;
  /** Names its results. */
  set: string;
  load(): Promise<Asked[]>;
}

export const ofGrade = (grade: number): Collection => ({
  name: `${grade}`,
  title: t.grade(grade),
  set: STOCK,
  load: async () => (await loadPuzzles()).filter((each) => each.grade === grade).map(questionOf),
});

export const ofGame = (game: string): Collection => ({
  name: game,
  title: rulesName(game),
  set: `${STOCK}.${game}`,
  load: async () => (await loadPuzzles(game)).map(questionOf),
});

export const collectionNamed = (name: string) =>
  [...GRADES.map(ofGrade), ...RELATIVES.map(ofGame)].find((each) => each.name === name);
