"""Rooms' logs in SQL, the same on SQLite and PostgreSQL.

The key `(room, version)` lets one writer win each version, and an entry is stored only on top of
the one before it. Entries that arrive while a commit is under way share the next one. Statements
run on threads, and reads never queue behind writes.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeAlias, TypeVar

import orjson
from sqlalchemy import Connection, CursorResult, Engine
from sqlalchemy.exc import SQLAlchemyError

from tavla.room.events import Entry
from tavla.server.database import cause, detail, transaction
from tavla.server.ports import PAGE, StorageError

T = TypeVar("T")
_Row: TypeAlias = tuple[str, int, int, str]

_BATCH = 200
_LATEST = "FROM entries WHERE room = code ORDER BY version DESC LIMIT 1"

_log = logging.getLogger("tavla")


class SqlStore:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._mark = "?" if engine.dialect.name == "sqlite" else "%s"
        self._writer = ThreadPoolExecutor(1, "tavla-write")
        self._readers = ThreadPoolExecutor(2, "tavla-read")
        self._waiting: list[tuple[_Row, asyncio.Future[bool]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._complaint = ""

    async def create(self, code: str, key: str, entry: Entry) -> str | None:
        def work(connection: Connection) -> str | None:
            with transaction(connection):
                sql = "INSERT INTO rooms VALUES (?, ?) ON CONFLICT DO NOTHING"
                if not self._run(connection, sql, code, key).rowcount:
                    return self._room_made_by(connection, key)
                self._run(connection, "INSERT INTO entries VALUES (?, ?, ?, ?)", *_row(code, entry))
                return code

        return await self._on(self._writer, work)

    async def append(self, code: str, entry: Entry) -> bool:
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((_row(code, entry), stored))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return await stored

    async def entries(self, code: str, after: int) -> list[Entry]:
        sql = "SELECT body FROM entries WHERE room = ? AND version > ? ORDER BY version LIMIT ?"
        rows = await self._on(self._readers, lambda c: self._run(c, sql, code, after, PAGE).all())
        return [orjson.loads(body) for (body,) in rows]

    async def room_made_by(self, key: str) -> str | None:
        return await self._on(self._readers, lambda c: self._room_made_by(c, key))

    async def versions(self, codes: Sequence[str]) -> dict[str, int]:
        marks = ", ".join("?" * len(codes))
        sql = f"SELECT code, (SELECT version {_LATEST}) FROM rooms WHERE code IN ({marks})"
        rows = await self._on(self._readers, lambda c: self._run(c, sql, *codes).all())
        return dict(map(tuple, rows))

    async def forget_idle(self, after: str, waiting: int, idle: int) -> tuple[str, int]:
        """Look at the next few rooms, and delete those last used before these times.

        `waiting` applies to a room that no guest ever joined. Returns the code to go on from, which
        is empty at the end, and how many were deleted.
        """
        page = "SELECT code FROM rooms WHERE code > ? ORDER BY code LIMIT 100"
        old = f"(SELECT at < CASE version WHEN 1 THEN ? ELSE ? END {_LATEST})"

        def work(connection: Connection) -> tuple[str, int]:
            last = self._run(connection, f"SELECT max(code) FROM ({page}) AS page", after).scalar()
            sql = f"DELETE FROM rooms WHERE code IN ({page}) AND {old}"
            return last or "", self._run(connection, sql, after, waiting, idle).rowcount

        return await self._on(self._writer, work)

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._writer.shutdown()
        self._readers.shutdown()
        self._engine.dispose()

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:_BATCH], self._waiting[_BATCH:]
            try:
                stored = await self._insert([row for row, _ in batch])
            except Exception as error:
                # Those behind would only wait as long again for the same news.
                batch, self._waiting = batch + self._waiting, []
                for _, future in batch:
                    if not future.done():
                        future.set_exception(error)
            else:
                for _, future in batch:
                    if not future.done():
                        future.set_result(stored)
        self._flushing = None

    async def _insert(self, rows: list[_Row]) -> bool:
        # One statement, since the thread has to win the interpreter's lock back after each. Its
        # rows are sorted so that two nodes' batches cannot deadlock.
        sql = (
            f"INSERT INTO entries SELECT * FROM (VALUES {', '.join(['(?, ?, ?, ?)'] * len(rows))})"
            " AS batch WHERE (SELECT 1 FROM entries WHERE room = column1 AND version = column2 - 1)"
            " = 1 ON CONFLICT DO NOTHING"
        )
        values = [value for row in sorted(rows) for value in row]
        count = await self._on(self._writer, lambda c: self._run(c, sql, *values).rowcount)
        return count == len(rows)

    def _room_made_by(self, connection: Connection, key: str) -> str | None:
        return self._run(connection, "SELECT code FROM rooms WHERE creator = ?", key).scalar()

    def _run(self, connection: Connection, sql: str, *values: object) -> CursorResult[Any]:
        return connection.exec_driver_sql(sql.replace("?", self._mark), values)

    async def _on(self, threads: ThreadPoolExecutor, work: Callable[[Connection], T]) -> T:
        def connected() -> T:
            with self._engine.connect() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(threads, connected)
        except SQLAlchemyError as error:
            if self._complaint != detail(error):
                self._complaint = detail(error)
                _log.error("database error", extra={"detail": self._complaint})
            raise StorageError(cause(error)) from None


def _row(code: str, entry: Entry) -> _Row:
    return code, entry["version"], entry["at"], orjson.dumps(entry).decode()
