/**
 * The transport to a Tavla server. It reconnects until it is closed, and at once when the phone
 * wakes or finds a network. A socket that has been silent for three beats is taken for dead: one
 * that a sleeping phone has lost still looks open.
 */

import type { ClientMessage } from "../protocol/messages";
import type { Transport, TransportListener } from "./types";

const SILENT_MS = 15_000;
/** After waking, the server is asked for a view, and has this long to show that it is there. */
const PROBE_MS = 3000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 2000;

/** The socket beside the page, which may be in a proxy's sub-folder. */
export function socketUrl(): string {
  const url = new URL("ws", location.href);
  url.protocol = url.protocol === "https:" ? "wss:" : "ws:";
  return url.href;
}

export function socketTransport(url = socketUrl()): Transport {
  let listener: TransportListener;
  let socket: WebSocket | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let retry = FIRST_RETRY_MS;
  const closing = new AbortController();

  function after(delay: number, then: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(then, delay);
  }

  function connect(): void {
    socket = new WebSocket(url);
    after(SILENT_MS, drop);
    socket.onopen = () => listener.opened();
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      after(SILENT_MS, drop);
      const message = parsed(data);
      if (message?.type !== "error") retry = FIRST_RETRY_MS;
      if (message) listener.received(message);
    };
  }

  function hangUp(): void {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
  }

  function drop(): void {
    hangUp();
    // The jitter keeps a restarted server from meeting every client in the same instant.
    after(retry * (0.5 + Math.random() / 2), connect);
    retry = Math.min(retry * 2, LAST_RETRY_MS);
    listener.dropped();
  }

  function wake(): void {
    if (document.hidden) return;
    if (socket?.readyState === WebSocket.OPEN) {
      after(PROBE_MS, drop);
      send({ type: "sync" });
    } else {
      hangUp();
      connect();
    }
  }

  function send(message: ClientMessage): void {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  return {
    open(given) {
      listener = given;
      const { signal } = closing;
      addEventListener("online", wake, { signal });
      addEventListener("offline", drop, { signal });
      document.addEventListener("visibilitychange", wake, { signal });
      connect();
    },
    send,
    close() {
      closing.abort();
      hangUp();
    },
  };
}

function parsed(data: string) {
  try {
    return JSON.parse(data);
  } catch {
    return null;
  }
}
