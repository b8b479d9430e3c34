"""A transaction of the club's: rows, jobs and news that commit together.

These run one at a time over all nodes, so each may read, decide and write with no thought for
others. A write that seems to fail may be stored, so whatever must follow from one is a job in it.
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from sqlalchemy import Connection, Insert, Table, bindparam, func, select
from sqlalchemy.dialects import postgresql, sqlite

from tavla.server.schema import jobs, news

# A node that freezes while it holds the lock loses its session, and the others go on.
_TAKE_TURN = select(
    func.set_config("idle_in_transaction_session_timeout", "10s", True),
    func.pg_advisory_xact_lock(int.from_bytes(b"club")),
)
_TELL = news.insert().values(
    serial=select(func.coalesce(func.max(news.c.serial), 0) + 1).scalar_subquery(),
    at=bindparam("now"),
)


class Tx:
    def __init__(self, sql: Connection, now: int, entropy: Callable[[int], bytes]) -> None:
        self.sql, self.now, self.entropy = sql, now, entropy
        self.topics: set[str] = set()
        self.jobs: list[dict[str, Any]] = []

    def touch(self, *topics: str) -> None:
        """Have these topics sent again to whoever watches them, on any node."""
        self.topics.update(topics)

    def enqueue(
        self, kind: str, key: str, body: Mapping[str, object], due_at: int | None = None
    ) -> None:
        """Add a job, unless one with this key is waiting or running."""
        due_at = self.now if due_at is None else due_at
        self.jobs.append({"key": key, "kind": kind, "body": body, "due_at": due_at, "attempts": 0})

    def add_new(self, table: Table, rows: list[dict[str, Any]]) -> None:
        """Insert the rows whose keys are free."""
        if rows:
            self.sql.execute(insert_new(self.sql.dialect.name, table), rows)

    def finish(self) -> None:
        self.add_new(jobs, self.jobs)
        if self.topics:
            self.sql.execute(_TELL, {"now": self.now, "topics": sorted(self.topics)})


def take_turn(sql: Connection) -> None:
    """Wait for the club's other transactions. SQLite's write lock has done so already."""
    if sql.dialect.name == "postgresql":
        sql.execute(_TAKE_TURN)


@cache
def insert_new(dialect: str, table: Table) -> Insert:
    """An insert that skips rows whose key is taken, and counts the rest."""
    insert = sqlite.insert if dialect == "sqlite" else postgresql.insert
    return insert(table).on_conflict_do_nothing().execution_options(preserve_rowcount=True)
