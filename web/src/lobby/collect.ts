/** Brings a person's finished matches into this device's history, wherever they were played. */

import { guestName } from "../i18n/names";
import { keepMatch, readMatch } from "../library/store";
import { ask } from "../people/club";
import { me, meIsCurrent, ownId } from "../people/own";
import { refusalCode } from "../people/refusals";
import type { SavedMatch } from "../protocol/calls";
import type { MatchView } from "../protocol/club";
import type { Player } from "../protocol/messages";
import { keptId, noteKept } from "../rooms/kept";
import { values } from "../storage/values";
import { address } from "../ui/router";
import { forgetSeat } from "./seat";

/** An arranged room has one match. */
const MATCH_NUMBER = 1;

/** By person: every match that ended by this time has been collected. */
const collectedUntil = values<number>("tavla.collected.");

const otherSeat = (seat: Player): Player => (seat ? 0 : 1);

/** A match as `whose` sees it. `seat` is this device's side, if any. Gives the history's id. */
async function keep(match: MatchView, whose: string, seat: Player | null): Promise<string> {
  const { code, score, won, ended } = match;
  const saved = (await ask({ type: "record", code })) as SavedMatch;
  const named = (each: Player) =>
    saved.names[each] ||
    (each === seat ? "" : guestName(each === match.seat ? whose : match.opponent.id));
  const record = { ...saved, names: [named(0), named(1)] } satisfies SavedMatch;
  const winner = won === null ? null : won ? match.seat : otherSeat(match.seat);
  const { id } = await keepMatch(
    { record, score, winner },
    {
      at: ended ?? Date.now(),
      ...(seat === null ? { source: "imported", onlooker: true } : { source: "online" }),
      seat,
      levels: [null, null],
      warnings: [],
      figures: null,
      room: { code, number: MATCH_NUMBER },
    },
  );
  if (seat !== null) noteKept(code, MATCH_NUMBER, id);
  return id;
}

/** The history's id for a match on the profile of `whose`. It is fetched if it is not there. */
export async function reviewable(match: MatchView, whose: string): Promise<string> {
  const known = keptId(match.code, MATCH_NUMBER);
  if (known && (await readMatch(known))) return known;
  const own = ownId.peek();
  const seat =
    whose === own ? match.seat : match.opponent.id === own ? otherSeat(match.seat) : null;
  return keep(match, whose, seat);
}

/** The rooms whose moves the server has forgotten. */
const gone = new Set<string>();

async function keepOwn(person: string, matches: MatchView[]): Promise<void> {
  for (const match of matches) {
    const { code, ending } = match;
    if (ending === "cancelled" || gone.has(code) || keptId(code, MATCH_NUMBER)) continue;
    if (ownId.peek() !== person) throw new Error("this browser is now someone else");
    await keep(match, person, match.seat).catch((thrown) => {
      if (refusalCode(thrown) !== "gone") throw thrown;
      gone.add(code);
    });
  }
}

/** Goes back through the person's matches, a page at a time. */
async function keepAllSince(person: string, since: number): Promise<void> {
  let before: number | undefined;
  do {
    const { matches } = await ask({ type: "profile", person, before });
    await keepOwn(person, matches);
    before = matches.at(-1)?.ended ?? 0;
  } while (before > since);
}

async function collect(): Promise<void> {
  const now = meIsCurrent.peek() ? me.peek() : null;
  const ended = now?.matches.filter((match) => match.ended !== null) ?? [];
  if (!now || !ended.length) return;
  const person = now.person.id;
  for (const { code } of ended) {
    if (!address.peek().startsWith(`play/${code}`)) forgetSeat(person, code);
  }
  await keepOwn(person, ended);
  // `me` has only the latest few. If all of those are new here, there may be more before them.
  const times = ended.map((match) => match.ended ?? 0);
  const since = collectedUntil.get(person) ?? 0;
  if (Math.min(...times) > since) await keepAllSince(person, since);
  collectedUntil.set(person, Math.max(...times));
}

export function collectResults(): () => void {
  let queue = Promise.resolve();
  return me.subscribe(() => {
    // A pass that fails is made again at the next change, or on the next visit.
    queue = queue.then(collect).catch(() => {});
  });
}
