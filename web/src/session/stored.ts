/**
 * Small JSON values in localStorage, each wrapped with its format's version. Where storage is
 * blocked or full, values last as long as the page does. One written by a newer Tavla reads as absent.
 */

import { signal } from "@preact/signals";

const FORMAT = 1;
const unsaved = new Map<string, string>();

/** Set once a write has failed, so that a screen can warn that a reload would lose the seat. */
export const storageFailed = signal(false);

export function read<T>(key: string): T | null {
  try {
    const stored = JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "null");
    return stored?.format === FORMAT ? stored.value : null;
  } catch {
    return null;
  }
}

export function write(key: string, value: unknown): void {
  const text = JSON.stringify({ format: FORMAT, value });
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
    storageFailed.value = true;
  }
}

export function erase(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {
    // Storage that is blocked holds nothing.
  }
}

export function keysFrom(prefix: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (let at = 0; at < localStorage.length; at++) keys.add(localStorage.key(at) ?? "");
  } catch {
    // Storage that is blocked holds nothing.
  }
  return [...keys].filter((key) => key.startsWith(prefix));
}
