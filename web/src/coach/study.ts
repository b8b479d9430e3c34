/** A position on the analysis board, and what the engine makes of it. */

import type { Hop } from "../board";
import { call, createLocalMatch } from "../local";
import { preferences } from "../preferences";
import type { Checkers, Posed } from "../protocol/calls";
import type { Settings } from "../protocol/messages";
import { navigate } from "../ui/router";
import { ENGINE, useAnswers } from "./answers";

const RANKED = 6;
/** A table makes dozens of searches, which would take minutes at a greater depth. */
export const TABLE_DEPTH = 2;

/** The side on roll is player 0. */
export type Study = Omit<Posed, "graph" | "owed" | "rungs">;

export type Hops = [number, number][];

/** What every tool is asked about. */
export interface Subject {
  position: string;
  rules: string;
  depth: number;
}

export const hopsOf = (steps: readonly Hop[]): Hops =>
  steps.map(([source, target]) => [source, target]);

/** Only these keys, since a layout's dice and cube are not the board's. */
export function checkersIn({ sides, track, trapped, waiting }: Checkers): Checkers {
  return { sides, track, trapped, waiting };
}

/** A play as an address holds it, such as `8-5.6-5`. */
export const playParameter = (steps: readonly Hop[]) =>
  steps.map(([source, target]) => `${source}-${target}`).join(".");

export function hopsIn(parameter = ""): Hops {
  const found = [...parameter.matchAll(/(\d{1,2})-(\d{1,2})/g)].slice(0, 4);
  return found.map(([, source, target]) => [Number(source), Number(target)]);
}

export function useIdentity(study: Study | null) {
  const asked = study && { layout: study.layout, rules: study.rules };
  return useAnswers(asked && JSON.stringify(asked), async function* () {
    if (asked) yield await call("study.identify", asked);
  });
}

/** The best plays, with `tried` among them: a quick answer, and then one at the full depth. */
export function useAdvice(subject: Subject | null, tried: Hops) {
  return useAnswers(subject && JSON.stringify([subject, tried]), async function* () {
    for (const depth of subject ? new Set([0, subject.depth]) : []) {
      if (subject)
        yield await call("review.hint", { ...subject, depth, top: RANKED, tried }, ENGINE);
    }
  });
}

/** Starts a match against the computer, which has the side that is not on roll. */
export async function playOn(settings: Settings): Promise<void> {
  const code = await createLocalMatch({
    settings,
    players: [
      { name: preferences.name.value, level: null },
      { name: "", level: preferences.level.value },
    ],
  });
  navigate(`match/${code}`);
}
