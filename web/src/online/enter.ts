/** The ways into an online room: to create it, to look at it, to sit at it and to watch. */

import { type ReadonlySignal, signal } from "@preact/signals";
import { type InviteMessage, PROTOCOL, type Settings } from "../protocol/messages";
import { seatToken } from "../session/chain";
import { openSession, RESEND_MS } from "../session/session";
import { socketTransport } from "../session/socket";
import type { Fault, Session } from "../session/types";
import { diceWitness } from "../session/witness";
import { preferences } from "../settings/preferences";
import { newSecret, noteTable, type SavedSeat, takeSeat } from "./seats";

export interface Errand<T> {
  /** Null until the authority has answered. */
  readonly outcome: ReadonlySignal<T | null>;
  readonly fault: ReadonlySignal<Fault | null>;
  close(): void;
}

/** The outcome is the creator's seat, already saved. */
export function createRoom(name: string, settings: Settings): Errand<SavedSeat> {
  const secret = newSecret();
  const outcome = signal<SavedSeat | null>(null);
  const session = openSession({
    transport: socketTransport(),
    greeting: { type: "create", protocol: PROTOCOL, token: seatToken(secret), name, settings },
    key: "creating",
  });
  session.onView((view) => {
    session.close();
    outcome.value = takeSeat(view.code, secret);
  });
  return { outcome, fault: session.fault, close: () => session.close() };
}

export function peekAt(code: string): Errand<InviteMessage> {
  const transport = socketTransport();
  const outcome = signal<InviteMessage | null>(null);
  const fault = signal<Fault | null>(null);
  const ask = () => transport.send({ type: "peek", protocol: PROTOCOL, code });
  const timer = setInterval(ask, RESEND_MS);
  const close = () => {
    clearInterval(timer);
    transport.close();
  };
  transport.open({
    opened: ask,
    dropped() {},
    received(message) {
      if (message.type === "invite") outcome.value = message;
      if (message.type === "error") fault.value = { ...message, final: !message.retry };
      if (outcome.peek() || fault.peek()?.final) close();
    },
  });
  return { outcome, fault, close };
}

export function sitAt(seat: SavedSeat): Session {
  preferences.playsOnline.value = true;
  const greeting = { protocol: PROTOCOL, code: seat.code, token: seatToken(seat.secret) };
  const session = openSession({
    transport: socketTransport(),
    greeting:
      seat.joining === undefined
        ? { type: "attach", ...greeting }
        : { type: "join", ...greeting, name: seat.joining },
    key: seat.key,
    witness: diceWitness(seat),
  });
  session.onView((view) => noteTable(seat, view));
  return session;
}

export function watch(code: string): Session {
  return openSession({
    transport: socketTransport(),
    greeting: { type: "attach", protocol: PROTOCOL, code },
    key: "watching",
    witness: diceWitness(null),
  });
}
