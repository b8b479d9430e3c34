/**
 * The whole history as one file. Every version ever written must go on being read.
 *
 * A file is checked to its end before any of it is stored, and importing only adds: a match,
 * review or puzzle that is already on the device stays as it is.
 */

import { call, LocalError } from "../local";
import type { Circumstances, ReadMatch } from "../protocol/calls";
import { keepMatch, keepReview, listMatches, puzzles, readMatch, readReview } from "./store";

export const ARCHIVE_FORMAT = "tavla-history";
const VERSION = 1;

export async function writeArchive(): Promise<string> {
  const matches = [];
  for (const { id, at, source, seat, levels, warnings, figures } of await listMatches()) {
    const [record, review] = [(await readMatch(id))?.record, await readReview(id)];
    if (record) matches.push({ at, source, seat, levels, warnings, figures, record, review });
  }
  const archive = { format: ARCHIVE_FORMAT, version: VERSION, matches };
  return `${JSON.stringify({ ...archive, puzzles: await puzzles.entries() })}\n`;
}

const refusal = (message: string) => new LocalError("refused", message);

function parsed(text: string): { matches: { review?: unknown }[]; puzzles: [string, unknown][] } {
  let archive: Record<string, unknown> | null;
  try {
    archive = JSON.parse(text);
  } catch {
    throw refusal("this history is damaged or cut short: it is not whole JSON");
  }
  const { format, version, matches, puzzles } = archive ?? {};
  if (format !== ARCHIVE_FORMAT || typeof version !== "number" || version < 1) {
    throw refusal(`a history has "format": "${ARCHIVE_FORMAT}" and a version from 1`);
  }
  if (version > VERSION) {
    throw refusal(`this history is in format version ${version}: update Tavla to read it`);
  }
  const isPair = (each: unknown) =>
    Array.isArray(each) && typeof each[0] === "string" && each.length === 2;
  if (!Array.isArray(matches)) throw refusal("the history's matches must be a list");
  if (!Array.isArray(puzzles) || !puzzles.every(isPair)) {
    throw refusal("the history's puzzles must be a list of [key, puzzle] pairs");
  }
  return { matches, puzzles };
}

/** How many matches were new to this device, and how many it had. */
export async function importArchive(text: string): Promise<{ added: number; known: number }> {
  const archive = parsed(text);
  const checked: [Circumstances, ReadMatch][] = [];
  for (const [index, entry] of archive.matches.entries()) {
    try {
      checked.push(
        await call("files.read_exported", { entry: entry && { ...entry, review: null } }),
      );
    } catch (thrown) {
      if (!(thrown instanceof LocalError) || thrown.code !== "refused") throw thrown;
      throw refusal(`match ${index + 1} of the history: ${thrown.message}`);
    }
  }

  let added = 0;
  for (const [index, [circumstances, match]] of checked.entries()) {
    const { id, fresh } = await keepMatch(match, circumstances);
    const review = archive.matches[index]?.review;
    if (review && !(await readReview(id))) await keepReview(id, review, circumstances.figures);
    if (fresh) added += 1;
  }
  for (const [key, puzzle] of archive.puzzles) {
    if ((await puzzles.get(key)) === undefined) await puzzles.put(key, puzzle);
  }
  return { added, known: checked.length - added };
}
