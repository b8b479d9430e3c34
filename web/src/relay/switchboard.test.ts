import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { AuthorityMessage, View } from "../protocol/messages";
import { CLAIM_AFTER_MS } from "../protocol/referee";
import { entryProof, tokenOf } from "./keys";
import { knocks } from "./knocks";
import type { Asked, Letter, Told } from "./letters";
import { Switchboard } from "./switchboard";

const INVITE = "f".repeat(40);
const ROOM = { protocol: 1, code: "ACD347" };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  knocks.value = [];
});

/** A switchboard whose Room seats whoever brings a token, and notes what reaches it. */
function office() {
  const [reached, told] = [[] as { type: string; token?: string }[], [] as Told[]];
  const board = new Switchboard({
    invite: INVITE,
    connect: (deliver: (message: AuthorityMessage) => void) => ({
      send(message: (typeof reached)[number]) {
        reached.push(message);
        if (!["join", "attach"].includes(message.type)) return;
        deliver({ type: "view", view: { seat: message.token ? 1 : null } as View });
      },
      close() {},
    }),
    tell: (_, message) => void told.push(message),
    standing: () => ({ version: 1, full: false }),
  });
  board.listening(true);
  function line(key: string) {
    board.tick();
    board.heard({ type: "hello", nonce: "n" }, key);
    const { ticket } = told.at(-1) as { ticket: string };
    let serial = 0;
    return (...asked: object[]) => {
      const letter: Letter = { type: "ask", ticket, serial: ++serial, asked: asked as Asked[] };
      board.heard(letter, key);
      return letter;
    };
  }
  function pass(seconds: number) {
    for (let second = 0; second < seconds; second++) {
      vi.advanceTimersByTime(1000);
      board.tick();
    }
  }
  return { board, reached, told, line, pass };
}

const join = (entry: string) => ({ type: "join", ...ROOM, name: "Can", claims: true, entry });

test("the holder of the link is seated under its key, and an overheard proof opens nothing", () => {
  const { reached, told, line } = office();
  line("thief")(join(entryProof(INVITE, "guest")));
  expect([reached, told.at(-1), knocks.value.length]).toEqual([[], { type: "knocking" }, 1]);
  line("guest")(join(entryProof(INVITE, "guest")));
  expect(reached).toMatchObject([{ type: "join", token: tokenOf("guest") }]);
});

test("a visitor cannot bring another's token", () => {
  const { reached, line } = office();
  const attach = { type: "attach", ...ROOM, token: tokenOf("guest") };
  line("thief")(attach, { ...attach, claims: true });
  expect(reached.map(({ token }) => token)).toEqual([undefined, tokenOf("thief")]);
});

test("a letter counts once: not again, not under another key, and not on a later line", () => {
  const { board, reached, line, pass } = office();
  const letter = line("guest")({ type: "sync" });
  board.heard(letter, "guest");
  board.heard({ ...letter, serial: 2 } as Letter, "thief");
  pass(200);
  line("guest");
  board.heard(letter, "guest");
  expect(reached.length).toBe(1);
});

test("a knock that is declined stays declined, and one that is abandoned goes", () => {
  const { reached, told, line, pass } = office();
  const ask = line("stranger");
  ask(join(""));
  knocks.value[0]?.answer(false);
  ask(join(""));
  expect([reached, told.at(-1), knocks.value]).toEqual([[], { type: "declined" }, []]);
  line("another")(join(""));
  pass(25);
  expect(knocks.value).toEqual([]);
});

test("a crowd is turned away and cannot take the guest's line or its turn to speak", () => {
  const { reached, told, line } = office();
  const guest = line("guest");
  guest(join(entryProof(INVITE, "guest")));
  for (let each = 0; each < 50; each++) line(`${each}`)({ type: "attach", ...ROOM });
  expect(reached.length).toBe(1 + 6);
  expect(told.at(-1)).toMatchObject({ type: "error", code: "too_many" });
  line("noisy")(...Array(500).fill({ type: "sync" }));
  expect(reached.length).toBeLessThan(20);
  guest({ type: "say" });
  expect(reached.at(-1)?.type).toBe("say");
});

test("a guest is away only while the host was there to hear it", () => {
  const { board, line, pass } = office();
  line("guest")(join(entryProof(INVITE, "guest")));
  expect(board.presence().present).toEqual([true, true]);
  pass(30);
  expect(board.presence().claim_in).toEqual([null, CLAIM_AFTER_MS - 30_000]);
  vi.advanceTimersByTime(10 * CLAIM_AFTER_MS);
  expect(board.guestAway()).toBe(0);
  pass(3);
  expect(board.guestAway()).toBe(2000);
  board.listening(false);
  pass(200);
  expect(board.guestAway()).toBe(0);
});
