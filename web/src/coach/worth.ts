/** Worth is the chance of winning the match or, in a money session, points. */

import { decimal, percent } from "../i18n/numbers";
import type { Review, Split } from "../protocol/calls";
import type { Player } from "../protocol/messages";

export function worthText(worth: number, money: boolean, signed = true): string {
  return money ? decimal(worth, 2, signed) : percent(worth, 1, signed);
}

/** Python gives player 0's worth. */
export function worthFor(player: Player, worth: number, money: boolean): number {
  return player === 0 ? worth : (money ? 0 : 1) - worth;
}

/** One player's start, parts and end, rounded as they are shown and still adding up. */
export function splitFor(player: Player, { split, money }: Pick<Review, "split" | "money">) {
  const units = money ? 100 : 1000;
  const part = (worth: number) => Math.round((player === 0 ? worth : -worth) * units);
  const level = (worth: number) => Math.round(worthFor(player, worth, money) * units);
  const [start, end] = [level(split.start), level(split.end)];
  const [luck, skill, conceded] = [part(split.luck), part(split.skill), part(split.conceded)];
  const rest = end - start - luck - skill - conceded;
  return (Object.entries({ start, luck, skill, conceded, rest, end }) as [keyof Split, number][])
    .filter(([name, amount]) => amount || (name !== "conceded" && name !== "rest"))
    .map(([name, amount]) => [name, amount / units] as const);
}
