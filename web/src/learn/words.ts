/** The words of the course and of every game, together. Each is read in the page's language. */

import { t as acey } from "./acey-deucey.strings";
import { t as fevga } from "./fevga.strings";
import { t as gulbahar } from "./gulbahar.strings";
import { t as hyper } from "./hypergammon.strings";
import type { Preset } from "./lessons";
import { t as nardy } from "./nardy.strings";
import { t as plakoto } from "./plakoto.strings";
import { t as shared } from "./rules.strings";
import { t as course } from "./strings";
import { t as tavli } from "./tavli.strings";

function merged<Key extends "lessons" | "readings" | "exercises">(key: Key) {
  return {
    ...course[key],
    ...plakoto[key],
    ...fevga[key],
    ...nardy[key],
    ...gulbahar[key],
    ...acey[key],
    ...hyper[key],
    ...tavli[key],
  };
}

export const words = {
  get lessons() {
    return merged("lessons");
  },
  get readings() {
    return merged("readings");
  },
  get exercises() {
    return merged("exercises");
  },
};

/** The paragraphs of a game's page of rules, in order. */
export function rulesOf(preset: Preset): Record<string, { title: string; text: string }> {
  const { tavla, opening, strict, backgammon, money, oneWay, likeTavla } = shared;
  const { cube, triple } = backgammon;
  return {
    coffeehouse: { ...tavla, opening },
    strict: { ...strict, ...tavla, opening },
    backgammon: { ...tavla, ...backgammon, ...money },
    plakoto: { ...plakoto.rules, likeTavla },
    fevga: { ...oneWay, ...fevga.rules, likeTavla },
    nardy: { ...oneWay, ...nardy.rules, likeTavla },
    gulbahar: { ...oneWay, ...gulbahar.rules, likeTavla },
    "acey-deucey": acey.rules,
    hypergammon: { ...hyper.rules, opening: backgammon.opening, triple, cube },
    tavli: tavli.rules,
  }[preset];
}
