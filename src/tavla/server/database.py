"""Opening SQLite or PostgreSQL: durable settings, migrations, and errors in plain words.

No error from here holds a password or a stored value.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, delete, func, inspect, select, text
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from tavla.rules.errors import TavlaError
from tavla.server import sqlite
from tavla.server.limits import LOCK_SECONDS
from tavla.server.location import read_location
from tavla.server.ports import StorageError
from tavla.server.schema import FORMAT, rooms

_MIGRATION_LOCK = int.from_bytes(b"tavla")
_STORED_FORMAT = text("SELECT version_num FROM alembic_version")

_CAUSES = {
    "SQLITE_FULL": "the disk is full",
    "SQLITE_IOERR": "the disk is full or failing",
    "SQLITE_BUSY": "the database is locked",
    "SQLITE_READONLY": "the database is read-only",
    "SQLITE_CORRUPT": "the database is damaged",
    "53100": "the disk is full",
    "55P03": "the database is locked",
    "25006": "the database is read-only",
}


def shown(url: URL) -> str:
    """The database's name for messages and the log, without user, password or settings."""
    if url.drivername == "sqlite":
        return str(url.database)
    return str(URL.create("postgresql", host=url.host, port=url.port, database=url.database))


def connect(url: URL) -> Engine:
    """An engine on which each statement commits by itself, durably."""
    new_engine = partial(
        create_engine,
        url,
        isolation_level="AUTOCOMMIT",
        hide_parameters=True,
        pool_size=6,
    )
    if url.drivername == "sqlite":
        engine = new_engine(connect_args={"timeout": LOCK_SECONDS})
        sqlite.set_up_sessions(engine)
        return engine
    try:
        from tavla.server import postgres
    except ImportError:
        raise TavlaError("PostgreSQL needs the postgres extra: pip install '.[postgres]'") from None
    try:
        engine = new_engine(
            connect_args=postgres.connection_defaults(url), skip_autocommit_rollback=True
        )
    except ArgumentError:
        raise TavlaError("the hosts and ports in the database's address cannot be read") from None
    postgres.set_up_sessions(engine)
    return engine


def open_database(location: str, format: int = FORMAT) -> Engine:
    """The database, made or migrated if need be, and proven writable."""
    url = read_location(location)
    engine = connect(url)
    try:
        if url.drivername == "sqlite":
            sqlite.prepare_files(Path(str(url.database)))
        with engine.connect() as connection:
            with transaction(connection):
                _migrate(connection, format)
            if url.drivername == "sqlite":
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    except (OSError, SQLAlchemyError, StorageError) as error:
        engine.dispose()
        raise StorageError(f"cannot use the database {shown(url)}: {detail(error)}") from None
    return engine


@contextmanager
def transaction(connection: Connection) -> Iterator[None]:
    """Statements that commit together. On SQLite the write lock is taken at once."""
    connection.commit()
    if connection.dialect.name == "sqlite":
        with connection.begin():
            # Python's driver begins only before a change of rows, which leaves migrations out.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield
        return
    connection.execution_options(isolation_level="READ COMMITTED")
    with connection.begin():
        yield
    connection.execution_options(isolation_level="AUTOCOMMIT")


def cause(error: BaseException) -> str:
    """What a player may be told of a failure."""
    original = error.orig if isinstance(error, DBAPIError) else error
    name = getattr(original, "sqlite_errorname", None) or getattr(original, "sqlstate", None) or ""
    return _CAUSES.get("_".join(name.split("_")[:2]), "the database does not answer")


def detail(error: BaseException) -> str:
    """What the operator is told: the first line only, since later ones can quote a row."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror.lower()
    return str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]


def stored_format(connection: Connection) -> int | None:
    """The database's format, or None if it is empty. Refuses newer and foreign ones."""
    if not (tables := inspect(connection).get_table_names()):
        return None
    stored = str(connection.scalar(_STORED_FORMAT)) if "alembic_version" in tables else ""
    if not re.fullmatch("[1-9][0-9]{0,2}", stored):
        raise StorageError("it holds another program's tables")
    if int(stored) > FORMAT:
        raise StorageError(
            f"a newer Tavla wrote it, in format {stored}, and this one reads up to {FORMAT}"
        )
    return int(stored)


def _migrate(connection: Connection, format: int) -> None:
    if connection.dialect.name == "postgresql":
        # Nodes that start together take turns, however long a migration needs.
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    if (stored_format(connection) or 0) < format:
        _upgrade(connection, format)
    # Deletes nothing, but fails if this user cannot write.
    connection.execute(delete(rooms).where(rooms.c.code == ""))


def _upgrade(connection: Connection, format: int) -> None:
    # Alembic takes 11 MB, which a server whose database is up to date need not hold.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "tavla.server:migrations")
    command.upgrade(config, str(format))
