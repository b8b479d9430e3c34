/**
 * The hash chains behind checked dice: the twin of `tavla/room/chain.py`, which explains them.
 * SHA-256 is computed in script, because a page on plain HTTP has no `crypto.subtle`.
 */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

export const SCHEME = "tavla-dice-1";
export const EPOCH_LINKS = 256;

/** The largest multiple of six that a byte holds. */
const FAIR_BYTES = 252;

/** What is known of one seat's chains: their ends, and the latest link with its index. */
export interface Strand {
  ends: string[];
  sent: number;
  link: string;
}

export function matchId(code: string, matchNumber: number): string {
  return `${code}-${matchNumber}`;
}

export function seatToken(secret: string): string {
  return bytesToHex(digest("token", secret));
}

export function epochOf(index: number): number {
  return Math.floor((index - 1) / EPOCH_LINKS);
}

export function chainEnd(secret: string, match: string, epoch: number): string {
  return hashed(digest("chain", secret, match, epoch), EPOCH_LINKS);
}

export function chainLink(secret: string, match: string, index: number): string {
  const epoch = epochOf(index);
  return hashed(digest("chain", secret, match, epoch), (epoch + 1) * EPOCH_LINKS - index);
}

/** The epoch whose end must come with, or before, link `index` of a seat with these ends. */
export function endWanted(ends: string[], index: number): number | null {
  return epochOf(index + 2) >= ends.length ? ends.length : null;
}

/** Whether `link` is this seat's link `index`, given what it has published. */
export function extendsStrand(strand: Strand, index: number, link: string): boolean {
  const epoch = epochOf(index);
  if (epoch >= strand.ends.length || index < strand.sent) return false;
  return epochOf(strand.sent) === epoch
    ? hashed(hexToBytes(link), index - strand.sent) === strand.link
    : hashed(hexToBytes(link), index - epoch * EPOCH_LINKS) === strand.ends[epoch];
}

/** The endless dice of one index. */
export function* chainDice(
  match: string,
  index: number,
  links: [string, string],
): Generator<number, never> {
  for (let block = 0; ; block++) {
    for (const byte of digest("roll", match, index, ...links, block)) {
      if (byte < FAIR_BYTES) yield (byte % 6) + 1;
    }
  }
}

function digest(...fields: (string | number)[]): Uint8Array {
  return sha256(utf8ToBytes([SCHEME, ...fields].join("|")));
}

function hashed(start: Uint8Array, times: number): string {
  let value = start;
  for (let done = 0; done < times; done++) value = sha256(value);
  return bytesToHex(value);
}
