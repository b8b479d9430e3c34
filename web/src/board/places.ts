/**
 * Where checkers can be. A place is a number in one player's own counting: 0 is off, 1 to 24 are
 * the points and 25 is the bar. Nothing here judges a step: it only shows one being made.
 */

import type { Player } from "../protocol/messages";

export const OFF = 0;
export const BAR = 25;
export const PLACES = Array.from({ length: BAR + 1 }, (_, place) => place);
export const POINTS = PLACES.slice(1, BAR);
export const PLAYERS = [0, 1] as const;

/** Each player's count at each of its places. */
export type Sides = readonly [readonly number[], readonly number[]];

/** A source and a target, and perhaps more. */
export type Hop = readonly [number, number, ...unknown[]];

export const other = (player: Player): Player => (player === 0 ? 1 : 0);

/** What the other player calls this point. */
export const mirrored = (point: number) => BAR - point;

export const isPoint = (place: number) => place > OFF && place < BAR;

export const countAt = (sides: Sides, player: Player, place: number) => sides[player][place] ?? 0;

export function moved(sides: Sides, player: Player, hops: readonly Hop[]): Sides {
  if (!hops.length) return sides;
  const mine = [...sides[player]];
  const theirs = [...sides[other(player)]];
  const shift = (side: number[], source: number, target: number) => {
    side[source] = (side[source] ?? 0) - 1;
    side[target] = (side[target] ?? 0) + 1;
  };
  for (const [source, target] of hops) {
    shift(mine, source, target);
    if (target !== OFF && theirs[mirrored(target)]) shift(theirs, mirrored(target), BAR);
  }
  return player === 0 ? [mine, theirs] : [theirs, mine];
}

/** Each checker's whole journey as one hop, broken only where it hits. */
export function legs(sides: Sides, player: Player, hops: readonly Hop[]): [number, number][] {
  const found: [number, number][] = [];
  for (const [source, target] of hops) {
    const hit = countAt(sides, other(player), mirrored(source));
    const leg = hit ? undefined : found.find(([, end]) => end === source);
    if (leg) leg[1] = target;
    else found.push([source, target]);
  }
  return found;
}

export const pipsOf = (side: readonly number[]) =>
  side.reduce((sum, count, place) => sum + count * place, 0);

/** One side's checkers by name, bottom first at each place, so that each can be seen to travel. */
export type Stacks = readonly (readonly number[])[];

/** The stacks that match `side`, reached by moving as few checkers as possible, top ones first. */
export function restacked(before: Stacks, side: readonly number[]): Stacks {
  const stacks = PLACES.map((place) => (before[place] ?? []).slice(0, side[place]));
  const lifted = PLACES.flatMap((place) => (before[place] ?? []).slice(side[place]));
  let unnamed = Math.max(-1, ...before.flat()) + 1;
  for (const [place, stack] of stacks.entries()) {
    while (stack.length < (side[place] ?? 0)) stack.push(lifted.shift() ?? unnamed++);
  }
  return stacks;
}
