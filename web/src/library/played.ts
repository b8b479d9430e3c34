/** Brings the matches played in this browser into the history, each exactly once. */

import { useEffect, useState } from "preact/hooks";
import { guestName } from "../i18n/names";
import { deleteLocalMatch, listLocalMatches } from "../local";
import { openLocalSession } from "../local/session";
import type { SavedMatch } from "../protocol/calls";
import type { View } from "../protocol/messages";
import { finishedMatches, keptId, noteKept } from "../rooms/kept";
import type { Session } from "../session/types";
import { toast } from "../ui/toast";
import { forgetMatch, type KeptMatch, keepMatch, listMatches, readMatch } from "./store";
import { t } from "./strings";

/** One of the room's matches. The computer and guests, nameless in a room, sign the record. */
export async function recordOf(session: Session, view: View, number = view.match_number) {
  const record = (await session.record(number)) as SavedMatch;
  const named = (seat: 0 | 1) => {
    const { level, person } = view.players[seat] ?? {};
    const guest = person && seat !== view.seat ? guestName(person) : "";
    return record.names[seat] || (level ? `Tavla ${level}` : guest);
  };
  return { ...record, names: [named(0), named(1)] } satisfies SavedMatch;
}

/** Whether the match is or was in the history. Release 0.1.0 kept matches and left no note. */
async function wasKept(code: string, number: number): Promise<boolean> {
  if (keptId(code, number)) return true;
  const matches = await listMatches();
  const found = matches.find(({ room }) => room?.code === code && room.number === number);
  if (found) noteKept(code, number, found.id);
  return Boolean(found);
}

async function keepOne(session: Session, view: View, number: number, at: number): Promise<void> {
  const record = await recordOf(session, view, number);
  const { score: before, result } = record.games.at(-1) ?? {};
  // Real dice may have been corrected since this view.
  if (!before || !result) return;
  const score: [number, number] = [...before];
  if (result.winner !== null) score[result.winner] += result.points;
  const ahead = score[0] === score[1] ? null : score[0] > score[1] ? 0 : 1;
  const level = (seat: 0 | 1) => view.players[seat]?.level ?? null;
  const local = level(0) || level(1) ? "computer" : "two-players";
  const source = view.terms.dice === "checked" ? "online" : local;
  const { id } = await keepMatch(
    { record, score, winner: record.match_length ? result.winner : ahead },
    {
      at,
      source,
      seat: source === "two-players" ? null : view.seat,
      levels: [level(0), level(1)],
      warnings: [],
      figures: null,
      room: { code: view.code, number },
    },
  );
  noteKept(view.code, number, id);
}

/** Makes the history agree with a view of a room. */
export async function collectMatches(session: Session, view: View, at = Date.now()) {
  const { code, match_number: current, phase, terms } = view;
  if (view.seat === null) return;
  const reopened = view.typed && phase !== "finished" && keptId(code, current);
  if (reopened) {
    await forgetMatch(reopened);
    noteKept(code, current, null);
  }
  // Only online can a match end, and the next begin, while this device is not looking.
  const due = finishedMatches(view).filter((each) => terms.dice === "checked" || each === current);
  for (const number of due) {
    if (!(await wasKept(code, number))) await keepOne(session, view, number, at);
  }
}

/** Collects on each of a session's views in turn, and reports each outcome. Returns its stop. */
export function collectFrom(session: Session, report: (view: View, kept: boolean) => void) {
  let [queue, stopped] = [Promise.resolve(), false];
  const collect = async (view: View) => {
    const kept = await collectMatches(session, view).then(
      () => true,
      () => false,
    );
    if (!stopped) report(view, kept);
  };
  const stop = session.view.subscribe((view) => {
    if (view) queue = queue.then(() => collect(view));
  });
  return () => {
    stopped = true;
    stop();
  };
}

/** Keeps each match that this seat finishes. Gives the id of the one shown, while it is kept. */
export function useKeptMatch(session: Session | null): string | null {
  const [shown, setShown] = useState<string | null>(null);
  useEffect(() => {
    if (!session) return;
    return collectFrom(session, (view, kept) => {
      if (!kept && view.phase === "finished") toast(t.notKept);
      const id = view.phase === "finished" && keptId(view.code, view.match_number);
      if (id)
        readMatch(id).then(
          (found) => setShown(found && id),
          () => setShown(null),
        );
      else setShown(null);
    });
  }, [session]);
  return session?.view.value?.phase === "finished" ? shown : null;
}

function firstView(session: Session): Promise<View> {
  return new Promise((resolve, reject) => {
    session.onView(resolve);
    session.fault.subscribe((fault) => fault && reject(new Error(fault.message)));
  });
}

/** Keeps the local matches whose table was closed as they ended. True if there were any. */
export async function keepStragglers(): Promise<boolean> {
  let any = false;
  for (const { code, finished, match_number, updated } of await listLocalMatches()) {
    if (!finished || (await wasKept(code, match_number))) continue;
    const session = openLocalSession(code);
    try {
      await collectMatches(session, await firstView(session), updated);
      any = true;
    } finally {
      session.close();
    }
  }
  return any;
}

/** A room on this device goes too, if nothing was played there since. */
export async function deleteMatch({ id, room }: KeptMatch): Promise<void> {
  if (room) noteKept(room.code, room.number, id);
  const local = (await listLocalMatches()).find((each) => each.code === room?.code);
  if (local?.finished && local.match_number === room?.number) await deleteLocalMatch(local.code);
  await forgetMatch(id);
}
