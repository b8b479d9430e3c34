"""The real store and its SQL, on a database in memory and the simulator's clock and weather."""

from functools import cache

import orjson
from sqlalchemy import QueuePool, create_engine, select

from tavla.server.club import features  # noqa: F401  (its modules define their tables)
from tavla.server.ports import StorageError
from tavla.server.schema import entries, metadata
from tavla.server.sqlite import set_up_sessions
from tavla.server.store import SqlStore
from tests.simulator.disk import Medium


@cache
def _engine():
    """One for all runs, so that each statement is compiled once. Each connection is a database."""
    engine = create_engine(
        "sqlite://",
        poolclass=QueuePool,
        pool_use_lifo=True,
        isolation_level="AUTOCOMMIT",
        connect_args={"cached_statements": 1000},
    )
    set_up_sessions(engine)
    return engine


_EMPTYING = [table.delete() for table in reversed(metadata.sorted_tables)]


class Database(Medium):
    def __init__(self, rng, weather, now, engine=None):
        """With an `engine`, that database is emptied and used instead."""
        super().__init__(rng, weather)
        self._engine = engine or _engine()
        self.sql, self._now = self._engine.connect(), now
        if not self.sql.info.get("has tables"):
            metadata.create_all(self.sql)
            self.sql.info["has tables"] = True
        for statement in _EMPTYING:
            self.sql.execute(statement)

    def close(self):
        self.sql.close()

    def open(self):
        return _Store(self, self._engine, self._now, self._rng.randbytes)

    def rows(self, table, *where):
        return self.sql.execute(select(table).where(*where)).all()

    def log(self, code):
        found = sorted(self.rows(entries, entries.c.room == code))
        return [orjson.loads(row.body) for row in found]

    def count(self, rows, *values):
        """For what a run asks every second, without SQLAlchemy's cost."""
        return self.sql.connection.execute(f"SELECT count(*) FROM {rows}", values).fetchone()[0]

    def length(self, code):
        return self.count("entries WHERE room = ?", code)

    def progress(self):
        return self.count("entries")

    def run(self, work):
        try:
            return work(self.sql)
        except Exception:
            self.sql.rollback()
            self.sql.execution_options(isolation_level="AUTOCOMMIT")
            raise


class _Store(SqlStore):
    """One process's. Once that is killed, only what it had already asked for takes effect."""

    def __init__(self, database, *details):
        super().__init__(*details)
        if self._files:
            self._files.close()
        self._database, self._killed = database, False

    def kill(self):
        self._killed = True

    async def _run_on(self, threads, work):
        if self._killed:
            raise StorageError("the process is dead")
        return await self._database.later(lambda: self._database.run(work))
