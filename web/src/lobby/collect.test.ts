import "fake-indexeddb/auto";
import { expect, test, vi } from "vitest";
import { forgetMatch, listMatches } from "../library/store";
import { Refusal } from "../people/login";
import { actAs, noteMe } from "../people/own";
import type { Me } from "../protocol/club";
import { memoryStorage } from "../storage/specimens";
import { collectResults } from "./collect";

const ask = vi.hoisted(() => vi.fn());
vi.mock("../people/club", () => ({ ask }));

const person = { id: "ayse", name: "" };
/** Newest first. */
const ended = Array.from({ length: 12 }, (_, at) => ({
  code: `ROOM${12 - at}`,
  ended: 12 - at,
  seat: 0,
  opponent: { id: "ab12cd", name: "" },
  won: true,
  score: [3, 0],
}));

test("each ended match reaches the history once, however many there are", async () => {
  vi.stubGlobal("localStorage", memoryStorage());
  const fetched: string[] = [];
  let failing = "ROOM4";
  ask.mockImplementation(async ({ type, code, before = Infinity }) => {
    if (type === "profile") return { matches: ended.filter((m) => m.ended < before).slice(0, 4) };
    if (code === "ROOM2") throw new Refusal("gone", "");
    if (code === failing) {
      failing = "";
      throw new Refusal("unreachable", "");
    }
    fetched.push(code);
    return { id: code, names: ["", ""], games: [] };
  });
  const tell = (from: number) =>
    noteMe({ person, matches: ended.slice(from, from + 5) } as unknown as Me);
  const kept = async () => (await listMatches()).map(({ at }) => at);
  actAs({ ...person, root: "" });
  const stop = collectResults();

  tell(1);
  await vi.waitFor(() => expect(failing).toBe(""), 30_000);
  await forgetMatch("ROOM9");
  tell(0);
  await vi.waitFor(async () => expect(await kept()).toContain(1), 30_000);
  stop();
  expect(await kept()).toEqual([12, 11, 10, 8, 7, 6, 5, 4, 3, 1]);
  expect((await listMatches())[0]?.names).toEqual(["", "Guest AB12"]);
  expect(new Set(fetched).size).toBe(fetched.length);
}, 60_000);
