/** Rollouts in short slices, so that they can be watched, stopped and taken up again. */

import { useEffect, useState } from "preact/hooks";
import { call } from "../local";
import type { Calls, RolledOut } from "../protocol/calls";
import { ENGINE } from "./answers";

export type Trials = Omit<Calls["analysis.roll_out"]["args"], "sums" | "count">;

/** A rollout pauses by itself after this many games, and after each further so many. */
export const GAMES_AT_A_TIME = 1296;
const SLICE_MS = 250;
const KEPT = 50;

/** What has been rolled out since the page was opened, the latest last. */
const kept = new Map<string, RolledOut>();

function keep(key: string, found: RolledOut): void {
  kept.delete(key);
  kept.set(key, found);
  for (const oldest of [...kept.keys()].slice(0, -KEPT)) kept.delete(oldest);
}

/** It runs only while it is on screen. With `atOnce` it begins unasked, unless it has run before. */
export function useRollout(trials: Trials, atOnce = false) {
  const key = JSON.stringify(trials);
  const [started, setStarted] = useState(atOnce && !kept.has(key) ? key : null);
  const [failure, setFailure] = useState<unknown>(null);
  const [, show] = useState<RolledOut>();
  const running = started === key;

  useEffect(() => {
    if (!running) return setStarted(null);
    let current = true;
    const roll = async () => {
      const played = () => kept.get(key)?.games ?? 0;
      const goal = (Math.floor(played() / GAMES_AT_A_TIME) + 1) * GAMES_AT_A_TIME;
      for (let count = 1; played() < goal; ) {
        const [began, sums] = [performance.now(), kept.get(key)?.sums ?? null];
        const found = await call("analysis.roll_out", { ...trials, sums, count }, ENGINE);
        if (!current) return;
        keep(key, found);
        show(found);
        if (found.settled && found.rows.every(({ margin }) => margin === 0)) return;
        const fitting = Math.round((count * SLICE_MS) / (performance.now() - began));
        count = Math.max(1, Math.min(fitting, 2 * count, goal - played()));
      }
    };
    setFailure(null);
    roll()
      .catch((thrown) => current && setFailure(thrown))
      .finally(() => current && setStarted(null));
    return () => {
      current = false;
    };
  }, [key, running]);

  return { found: kept.get(key), running, failure, toggle: () => setStarted(running ? null : key) };
}
