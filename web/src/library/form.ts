/** The player's own figures, from the matches in which their seat is known. */

import type { KeptMatch } from "./store";

export interface Reviewed {
  id: string;
  at: number;
  errorRate: number;
  luck: number | null;
}

export interface Form {
  won: number;
  lost: number;
  /** The oldest first. */
  reviewed: Reviewed[];
  /** Means over the latest `RECENT` reviewed matches. */
  errorRate: number | null;
  luck: number | null;
}

export const RECENT = 10;

function mean(values: number[]): number | null {
  return values.length ? values.reduce((sum, value) => sum + value) / values.length : null;
}

export function formOf(matches: readonly KeptMatch[]): Form {
  const decided = matches.filter(({ seat, winner }) => seat !== null && winner !== null);
  const won = decided.filter(({ seat, winner }) => seat === winner).length;
  const reviewed = matches
    .flatMap(({ id, at, seat, figures }) => {
      if (seat === null || !figures) return [];
      const errorRate = figures.error_rates[seat];
      return errorRate === null ? [] : [{ id, at, errorRate, luck: figures.luck?.[seat] ?? null }];
    })
    .sort((a, b) => a.at - b.at);
  const recent = reviewed.slice(-RECENT);
  return {
    won,
    lost: decided.length - won,
    reviewed,
    errorRate: mean(recent.map((each) => each.errorRate)),
    luck: mean(recent.flatMap((each) => each.luck ?? [])),
  };
}
