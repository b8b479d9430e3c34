import "fake-indexeddb/auto";
import { expect, test, vi } from "vitest";
import type { View } from "../protocol/messages";
import type { Session } from "../session/types";
import { memoryStorage } from "../storage/specimens";
import { collectMatches, deleteMatch, recordOf } from "./played";
import { listMatches } from "./store";

/** A room whose every match was won 1–0 by seat 1. */
function room(code: string, dice = "checked") {
  const fetched: number[] = [];
  const record = async (number: number) => {
    fetched.push(number);
    const games = [
      { score: [0, 0], actions: [], result: { winner: 1, points: 1, ending: "left" } },
    ];
    return { id: `${code}-${number}`, names: ["A", "B"], rules: "strict", match_length: 1, games };
  };
  const see = (phase: string, match_number: number, won: number) => {
    const players = [{ level: null }, { level: null }];
    const typed = dice === "entered" ? { player: 0, dice: [6, 6] } : null;
    const view = {
      code,
      phase,
      match_number,
      played: won,
      seat: 0,
      players,
      typed,
      terms: { dice },
    };
    return collectMatches({ record } as unknown as Session, view as unknown as View);
  };
  const kept = async () => (await listMatches()).filter((match) => match.room?.code === code);
  const numbers = async () => (await kept()).map((match) => match.room?.number).sort();
  return { fetched, see, kept, numbers };
}

vi.stubGlobal("localStorage", memoryStorage());

test("matches that ended while this device was away are kept, once each", async () => {
  const { fetched, see, kept, numbers } = room("AAAAAA");
  await see("move", 4, 2);
  await see("finished", 4, 3);
  await see("finished", 4, 3);
  expect([fetched, await numbers()]).toEqual([
    [2, 3, 4],
    [2, 3, 4],
  ]);
  expect((await kept())[0]).toMatchObject({ score: [0, 1], winner: 1, seat: 0, source: "online" });
});

test("a nameless opponent from the lobby is called what the table called them", async () => {
  const session = { record: async () => ({ names: ["", ""] }) } as unknown as Session;
  const view = {
    seat: 1,
    players: [{ person: "ab12cd" }, { person: "ef34ab" }],
  } as unknown as View;
  expect((await recordOf(session, view)).names).toEqual(["Guest AB12", ""]);
});

test("matches that arrive together are listed latest first", async () => {
  const { see, kept } = room("BBBBBB");
  await see("finished", 6, 6);
  expect((await kept()).map((match) => match.room?.number)).toEqual([6, 5, 4, 3, 2, 1]);
});

test("a match deleted from the history does not come back", async () => {
  const { see, kept, numbers } = room("CCCCCC");
  await see("finished", 1, 1);
  // As if it had been kept by a release that left no note.
  localStorage.removeItem("tavla.kept.CCCCCC");
  for (const match of await kept()) await deleteMatch(match);
  await see("finished", 2, 2);
  expect(await numbers()).toEqual([2]);
});

test("a match that is in the history without a note is not fetched again", async () => {
  const { fetched, see } = room("DDDDDD");
  await see("finished", 1, 1);
  localStorage.removeItem("tavla.kept.DDDDDD");
  await see("finished", 1, 1);
  expect(fetched).toEqual([1]);
});

test("a result that came from mistyped dice is withdrawn when they are corrected", async () => {
  const { see, numbers } = room("local", "entered");
  await see("finished", 1, 1);
  await see("move", 1, 0);
  expect(await numbers()).toEqual([]);
  await see("finished", 1, 1);
  expect(await numbers()).toEqual([1]);
});
