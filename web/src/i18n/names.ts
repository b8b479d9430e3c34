/** Levels, players and rulesets, in the page's language. */

import { t } from "./strings";

function known(names: Readonly<Record<string, string>>, key: string): string {
  return Object.hasOwn(names, key) ? (names[key] ?? key) : key;
}

export function levelName(level: string): string {
  return known(t.levels, level);
}

/** What to call a seat: the name given, else its level, else its number. */
export function playerName(player: { name: string; level?: string | null }, seat: number): string {
  return player.name || (player.level ? levelName(player.level) : t.player(seat + 1));
}

/** A ruleset's name on the wire, such as `strict+triple-win`, as a player would say it. */
export function rulesName(name: string): string {
  const [preset = "", ...switches] = name.split("+");
  const words = switches.map((each) =>
    each.startsWith("no-")
      ? t.switchOff(known(t.switches, each.slice("no-".length)))
      : known(t.switches, each),
  );
  return [known(t.presets, preset), ...words].join(" · ");
}
