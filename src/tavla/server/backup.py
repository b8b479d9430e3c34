"""Copying a database as it stood at one moment, while servers go on using it.

The source is only read. The copy is a database that `tavla serve` can open, and it appears whole or
not at all.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, MetaData, Table, func, select
from sqlalchemy.exc import SQLAlchemyError

from tavla.output import drafted
from tavla.server.database import (
    connect,
    detail,
    open_database,
    shown,
    stored_format,
    transaction,
)
from tavla.server.location import read_location
from tavla.server.ports import StorageError
from tavla.server.schema import entries, rooms

_ROWS = 5000
_NEVER_REPLACED = ("rooms", "people")
_JOURNALS = ("-wal", "-shm", "-journal")


def back_up(source: str, target: str, force: bool = False) -> int:
    """Copy to a new file or an empty PostgreSQL database. Returns how many rooms it holds."""
    origin, destination = read_location(source), read_location(target)
    try:
        if origin.drivername == "sqlite" and not Path(str(origin.database)).is_file():
            raise StorageError("there is no such database")
        with _opened(connect(origin)) as reader:
            if (format := stored_format(reader)) is None:
                raise StorageError("it is empty")
            if destination.drivername != "sqlite":
                return _copy(reader, target, format)
            path = Path(str(destination.database))
            if (
                origin.drivername == "sqlite"
                and path.exists()
                and path.samefile(str(origin.database))
            ):
                raise StorageError("they are the same file")
            with _new_file(path, force) as draft:
                if origin.drivername != "sqlite":
                    return _copy(reader, draft, format)
                reader.exec_driver_sql("VACUUM INTO ?", (draft,))
                with _opened(connect(read_location(draft))) as copy:
                    return _rooms(copy)
    except (OSError, SQLAlchemyError, StorageError) as error:
        names = f"{shown(origin)} to {shown(destination)}"
        raise StorageError(f"cannot back up {names}: {detail(error)}") from None


def _copy(reader: Connection, target: str, format: int) -> int:
    """Copy every table that the source has, into a database of the source's own format."""
    with _opened(open_database(target, format)) as writer:
        for table in reversed(_tables(writer)):
            if table.name in _NEVER_REPLACED and writer.execute(table.select().limit(1)).first():
                raise StorageError(f"the destination already holds {table.name}")
        tables = _tables(reader)
        if reader.dialect.name == "postgresql":
            reader.rollback()
            reader.execution_options(isolation_level="REPEATABLE READ")
            reader.exec_driver_sql("SET LOCAL statement_timeout = 0")
        else:
            reader.exec_driver_sql("BEGIN")
        with transaction(writer):
            # A destination that has been served, though nobody came, holds that server's own rows.
            for table in reversed(tables):
                writer.execute(table.delete())
            for table in tables:
                rows = reader.execute(select(table).execution_options(yield_per=_ROWS))
                for some in rows.mappings().partitions():
                    writer.execute(table.insert(), [dict(row) for row in some])
        return _rooms(writer)


def _tables(connection: Connection) -> list[Table]:
    """Each after those that it refers to. Entries keep their own type, which suits any encoding."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name != "alembic_version")
    return [entries if table.name == entries.name else table for table in found.sorted_tables]


def _rooms(connection: Connection) -> int:
    return connection.execute(select(func.count()).select_from(rooms)).scalar_one()


@contextmanager
def _opened(engine: Engine) -> Iterator[Connection]:
    try:
        with engine.connect() as connection:
            yield connection
    finally:
        engine.dispose()


@contextmanager
def _new_file(path: Path, force: bool) -> Iterator[str]:
    _refuse_beside_journal(path)
    # Readable by its owner alone: the log holds links that would tell the next roll.
    with drafted(path, force=force, mode=0o600) as draft:
        yield str(draft)
        _refuse_beside_journal(path)


def _refuse_beside_journal(path: Path) -> None:
    """SQLite would apply another database's journal to the copy, and so corrupt it."""
    for suffix in _JOURNALS:
        if (journal := Path(f"{path.resolve()}{suffix}")).exists():
            raise StorageError(
                f"{journal.name} is there, and belongs to a database that is in use or was not "
                "closed: choose another name, or move it away together with its database"
            )
