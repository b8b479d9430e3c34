/**
 * What this device keeps, in IndexedDB.
 *
 * A room is its log, keyed by (code, version), so of two tabs that decide the same version only
 * one can store it. A room's summary is written in the same transaction as its entries.
 */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Entry, Summary } from "../protocol/calls";
import { LocalError } from "./error";

interface Schema extends DBSchema {
  rooms: { key: string; value: Summary };
  entries: { key: [code: string, version: number]; value: Entry };
  shelves: { key: [shelf: string, key: string]; value: unknown };
}

const NAME = "tavla";
const FORMAT = 1;

let opened: Promise<IDBPDatabase<Schema>> | null = null;

function open(): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>(NAME, FORMAT, {
    upgrade(database) {
      database.createObjectStore("rooms", { keyPath: "code" });
      database.createObjectStore("entries");
      database.createObjectStore("shelves");
    },
    // A newer version in another tab is waiting to upgrade.
    blocking: (_from, _to, event) => (event.target as IDBDatabase).close(),
  });
}

async function withDatabase<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  // Browsers close the connection of a page that sleeps, so a failure earns one fresh connection.
  for (let fresh = opened === null; ; fresh = true) {
    try {
      opened ??= open();
      return await work(await opened);
    } catch (thrown) {
      const name = thrown instanceof Error ? thrown.name : "";
      if (name === "QuotaExceededError") {
        throw new LocalError("storage_full", "this browser has no room left for Tavla's matches");
      }
      opened?.then((database) => database.close()).catch(() => {});
      opened = null;
      if (name === "VersionError") {
        throw new LocalError("storage_newer", "a newer version of Tavla stored these matches");
      }
      if (fresh) throw new LocalError("storage_blocked", "this browser blocks Tavla's storage");
    }
  }
}

const entriesAfter = (code: string, version: number) =>
  IDBKeyRange.bound([code, version + 1], [code, Number.POSITIVE_INFINITY]);

export function addRoom(summary: Summary): Promise<unknown> {
  return withDatabase((database) => database.add("rooms", summary));
}

export function allRooms(): Promise<Summary[]> {
  return withDatabase((database) => database.getAll("rooms"));
}

/** A room's summary and its entries after `version`, as of one moment. */
export function readRoom(code: string, version: number): Promise<[Summary | undefined, Entry[]]> {
  return withDatabase(async (database) => {
    const reading = database.transaction(["rooms", "entries"]);
    const [summary, entries] = await Promise.all([
      reading.objectStore("rooms").get(code),
      reading.objectStore("entries").getAll(entriesAfter(code, version)),
      reading.done,
    ]);
    return [summary, entries];
  });
}

/** Stores the entries that lead to `summary`, durably. False if the room has changed or gone. */
export function append(summary: Summary, entries: Entry[]): Promise<boolean> {
  return withDatabase(async (database) => {
    const writing = database.transaction(["rooms", "entries"], "readwrite", {
      durability: "strict",
    });
    const write = async () => {
      const before = await writing.objectStore("rooms").get(summary.code);
      if ((before?.version ?? 0) + entries.length !== summary.version) return false;
      await writing.objectStore("rooms").put(summary);
      for (const entry of entries) {
        await writing.objectStore("entries").add(entry, [summary.code, entry.version]);
      }
      return true;
    };
    const written = write().catch((thrown) => {
      // A request that throws before it is queued would leave the earlier ones to commit.
      if (!writing.error) writing.abort();
      throw thrown;
    });
    const [stored, done] = await Promise.allSettled([written, writing.done]);
    if (writing.error) throw writing.error;
    if (stored.status === "rejected") throw stored.reason;
    if (done.status === "rejected") throw done.reason;
    return stored.value;
  });
}

export function deleteRoom(code: string): Promise<unknown> {
  return withDatabase((database) => {
    const writing = database.transaction(["rooms", "entries"], "readwrite");
    return Promise.all([
      writing.objectStore("rooms").delete(code),
      writing.objectStore("entries").delete(entriesAfter(code, 0)),
      writing.done,
    ]);
  });
}

export interface Shelf<T> {
  get(key: string): Promise<T | undefined>;
  put(key: string, value: T): Promise<unknown>;
  delete(key: string): Promise<void>;
  entries(): Promise<[string, T][]>;
}

/** Values by key. Their format, and its version, belong to whoever names the shelf. */
export function shelf<T>(name: string): Shelf<T> {
  return {
    get: (key) => withDatabase((db) => db.get("shelves", [name, key]) as Promise<T | undefined>),
    put: (key, value) => withDatabase((db) => db.put("shelves", value, [name, key])),
    delete: (key) => withDatabase((db) => db.delete("shelves", [name, key])),
    entries: () =>
      withDatabase(async (db) => {
        const { store, done } = db.transaction("shelves");
        // An array sorts after every string.
        const all = IDBKeyRange.bound([name], [name, []]);
        const [keys, values] = await Promise.all([store.getAllKeys(all), store.getAll(all), done]);
        return keys.map(([, key], index) => [key, values[index] as T]);
      }),
  };
}
