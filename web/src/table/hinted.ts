/** The turns on which a hint was taken. They are stored, or a reload would wipe the mark. */

import type { View } from "../protocol/messages";
import { read, write } from "../session/stored";
import { turnKey } from "./pacing";

const KEY = "tavla.hinted";
const REMEMBERED = 20;

const nameOf = (view: View) => `${view.code} ${turnKey(view)}`;

function hintedTurns(): unknown[] {
  const stored = read<unknown>(KEY);
  return Array.isArray(stored) ? stored : [];
}

export function wasHinted(view: View): boolean {
  return hintedTurns().includes(nameOf(view));
}

export function markHinted(view: View): void {
  if (!wasHinted(view)) write(KEY, [...hintedTurns(), nameOf(view)].slice(-REMEMBERED));
}
