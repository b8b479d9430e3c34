/** What the screens show of a relay room's door, for the one room that is open in this tab. */

import { signal } from "@preact/signals";

/** Someone who typed the code, and waits for the host to compare check words. */
export interface Knock {
  key: string;
  name: string;
  word: string;
  answer(admitted: boolean): void;
}

export const knocks = signal<Knock[]>([]);

/** Another host has been heard using this room's code. */
export const contested = signal(false);

/** This guest's check word, while the host has yet to answer its knock. */
export const ownWord = signal<string | null>(null);
