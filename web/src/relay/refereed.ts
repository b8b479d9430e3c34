/**
 * The guest's own engine, between the host and the screen. A view passes only if the rules lead to
 * it from the last one, by the host's actions and by those that this seat really asked for. Both
 * are kept in storage, which this seat's tabs share.
 */

import { call } from "../local";
import { localError } from "../local/error";
import type { SavedSeat } from "../online/seats";
import type { AuthorityMessage, Request, View } from "../protocol/messages";
import { read, write } from "../session/stored";
import type { Transport, TransportListener } from "../session/types";

/** Only those made on the last view count, and a seat's tabs cannot make many. */
const REQUESTS_KEPT = 8;

export function refereed(line: Transport, seat: SavedSeat): Transport {
  const [boardKey, askedKey] = [`tavla.board.${seat.key}`, `tavla.asked.${seat.key}`];
  let queue = Promise.resolve();

  async function checked(shown: View): Promise<View> {
    // Another tab must not check a later view between this one's reading and its writing.
    return navigator.locks.request(boardKey, async () => {
      const [before, asked] = [read<View>(boardKey), read<Request[]>(askedKey) ?? []];
      const view = before && shown.version < before.version ? before : shown;
      const graph = await call("referee.check", { before, view, asked });
      write(boardKey, view);
      return { ...view, graph };
    });
  }

  async function pass(message: AuthorityMessage, listener: TransportListener): Promise<void> {
    try {
      const view = "view" in message && (await checked(message.view));
      listener.received(view ? { ...message, view } : message);
    } catch (thrown) {
      const { code, message: cause } = localError(thrown, "crashed");
      listener.stopped(code === "refused" ? "board_mismatch" : "runtime", cause);
    }
  }

  return {
    open(listener) {
      const inTurn = (work: () => void | Promise<void>) => {
        queue = queue.then(work);
      };
      line.open({
        opened: () => inTurn(() => listener.opened()),
        dropped: () => inTurn(() => listener.dropped()),
        stopped: (code, message) => listener.stopped(code, message),
        received: (message) => inTurn(() => pass(message, listener)),
      });
    },
    send(message) {
      if (message.type === "request") {
        const others = (read<Request[]>(askedKey) ?? []).filter(({ id }) => id !== message.id);
        write(askedKey, [...others, message].slice(-REQUESTS_KEPT));
      }
      line.send(message);
    },
    close: () => line.close(),
  };
}
