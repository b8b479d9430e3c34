/**
 * The page's one connection to the server's club. It is open while anything is asked or watched,
 * logged in as this browser's person if there is one, and it repeats everything after a reconnect.
 */

import { batch, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Call, CallResults, FromClub } from "../protocol/club";
import type { AuthorityMessage } from "../protocol/messages";
import { RESEND_MS } from "../session/session";
import type { LinkState } from "../session/types";
import { newRoot, personId } from "./keys";
import { type ClubSocket, openClubSocket, Refusal } from "./login";
import { actAs, ownId, ownKey } from "./own";

/** A call is given up after this long, so that a tap does not take effect minutes later. */
const PATIENCE_MS = 15_000;
/** One screen's watch often follows another's. */
const LINGER_MS = 5000;

export const clubLink = signal<LinkState>("connecting");
/** Why the server would not log this browser's person in. Public calls and topics still work. */
export const loginRefusal = signal<Refusal | null>(null);

interface Pending {
  call: { type: string };
  resolve(result: unknown): void;
  reject(refusal: Refusal): void;
}

const pending = new Map<number, Pending>();
const topics = new Map<string, { value: Signal<unknown>; watchers: number }>();
let socket: ClubSocket | null = null;
let lastId = 0;
let resending: ReturnType<typeof setTimeout> | undefined;
let lingering: ReturnType<typeof setTimeout> | undefined;

function send(message: object): void {
  if (clubLink.peek() === "live") socket?.send(message);
}

function sendCall(id: number): void {
  const call = pending.get(id)?.call;
  if (call) send({ type: "call", id, call });
}

function sendAll(): void {
  for (const topic of topics.keys()) send({ type: "watch", topic });
  for (const id of pending.keys()) sendCall(id);
}

function begin(refusal: Refusal | null): void {
  batch(() => {
    loginRefusal.value = refusal;
    clubLink.value = "live";
    sendAll();
  });
}

function receive(message: FromClub | AuthorityMessage): void {
  if (message.type === "update") {
    const topic = topics.get(message.topic);
    if (topic) topic.value.value = message.value;
  } else if (message.type === "reply") {
    pending.get(message.id)?.resolve(message.result);
  } else if (message.type === "refusal" && message.retry) {
    setTimeout(() => sendCall(message.id), RESEND_MS);
  } else if (message.type === "error" && ["too_fast", "storage"].includes(message.code)) {
    // It does not say which message was dropped.
    clearTimeout(resending);
    resending = setTimeout(sendAll, RESEND_MS);
  } else if (message.type === "refusal") {
    const cause = message.code === "login_needed" && loginRefusal.peek();
    pending.get(message.id)?.reject(cause || new Refusal(message.code, message.message));
  }
}

function disconnect(): void {
  socket?.close();
  socket = null;
  clubLink.value = "connecting";
}

function connectIfNeeded(): void {
  clearTimeout(lingering);
  if (!pending.size && !topics.size) lingering = setTimeout(disconnect, LINGER_MS);
  else {
    socket ??= openClubSocket(ownKey.peek(), {
      opened: () => begin(null),
      refused: begin,
      received: receive,
      dropped() {
        clubLink.value = "reconnecting";
      },
    });
  }
}

/** A socket is one person for life, so another login needs another socket. */
function reconnect(): void {
  disconnect();
  loginRefusal.value = null;
  connectIfNeeded();
}

effect(() => {
  const id = ownId.value;
  if (socket) reconnect();
  return () => {
    // What one person asked must not be sent again as another.
    for (const each of id ? pending.values() : []) each.reject(new Refusal("unreachable", ""));
  };
});

/**
 * Makes a call of any type. It rejects with a Refusal, whose code is `unreachable` if there was no
 * answer: the call may then have taken effect or not.
 */
export function request<Result>(call: { type: string }): Promise<Result> {
  const id = ++lastId;
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Result>((resolve, reject) => {
    pending.set(id, { call, resolve: resolve as Pending["resolve"], reject });
    timer = setTimeout(() => reject(new Refusal("unreachable", "no answer")), PATIENCE_MS);
    connectIfNeeded();
    sendCall(id);
  }).finally(() => {
    clearTimeout(timer);
    pending.delete(id);
    connectIfNeeded();
  });
}

export const ask = <C extends Call>(call: C) => request<CallResults[C["type"]]>(call);

export interface Watch<T> {
  /** Undefined until the server has answered, and null if there is no such topic. */
  value: ReadonlySignal<T | null | undefined>;
  close(): void;
}

export function watchTopic<T>(topic: string): Watch<T> {
  const watched = topics.get(topic) ?? { value: signal<unknown>(), watchers: 0 };
  topics.set(topic, watched);
  connectIfNeeded();
  if (!watched.watchers++) send({ type: "watch", topic });
  return {
    value: watched.value as Signal<T>,
    close() {
      if (--watched.watchers) return;
      topics.delete(topic);
      send({ type: "unwatch", topic });
      connectIfNeeded();
    },
  };
}

export function useTopic<T>(topic: string): T | null | undefined {
  const watch = useMemo(() => watchTopic<T>(topic), [topic]);
  useEffect(() => watch.close, [watch]);
  return watch.value.value;
}

/**
 * Makes this browser a person if it is none, or one that this server does not know. Calls may
 * follow at once. Gives the person's id.
 */
export function ensurePerson(name: string): string {
  const own = ownKey.peek();
  const code = loginRefusal.peek()?.code;
  if (own && code !== "unknown_person" && !(own.isNew && code)) return own.id;
  const root = own?.root ?? newRoot();
  const id = personId(root);
  actAs({ id, root, name: name.trim(), isNew: true });
  if (own) reconnect();
  return id;
}
