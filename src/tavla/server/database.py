"""Opening SQLite or PostgreSQL: durable settings, migrations, and errors in plain words.

No error from here holds a password or a stored value.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from tavla.rules.errors import InvalidValueError, TavlaError
from tavla.server.ports import StorageError

WAIT_SECONDS = 2
"""How long a write waits for a lock before the players are told."""

_MIGRATION_LOCK = int.from_bytes(b"tavla")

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


def database_url(location: str) -> URL:
    """From a file's path, or a `postgresql://` or `sqlite:///` address."""
    if "://" not in location:
        url = URL.create("sqlite", database=location)
    else:
        try:
            url = make_url(location)
        except (ArgumentError, ValueError):
            raise InvalidValueError("the database's address cannot be read") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite":
        raise InvalidValueError("the database must be a file's path or a postgresql:// address")
    if url.database in (None, "", ":memory:"):
        raise InvalidValueError("the database needs a file, or a restart would lose every match")
    return URL.create("sqlite", database=str(Path(url.database or "").expanduser()))


def shown(url: URL) -> str:
    if url.drivername == "sqlite":
        return str(url.database)
    return str(URL.create("postgresql", host=url.host, port=url.port, database=url.database))


def connect(url: URL) -> Engine:
    """An engine on which each statement commits by itself, durably."""
    sqlite = url.drivername == "sqlite"
    try:
        engine = create_engine(
            url,
            isolation_level="AUTOCOMMIT",
            skip_autocommit_rollback=True,
            hide_parameters=True,
            connect_args={"timeout": WAIT_SECONDS} if sqlite else postgres_options(url),
        )
    except ImportError:
        raise TavlaError("PostgreSQL needs the postgres extra: pip install '.[postgres]'") from None
    if sqlite:
        event.listen(engine, "connect", _set_up_sqlite)
    return engine


def postgres_options(url: URL) -> dict[str, str]:
    """Bounds on every wait, so that a lost database shows as an error and not as silence."""
    options = {
        "connect_timeout": "5",
        "keepalives_idle": "5",
        "keepalives_interval": "2",
        "tcp_user_timeout": "10000",
        "application_name": "tavla",
        "options": f"-c lock_timeout={WAIT_SECONDS}s -c statement_timeout=30s",
    }
    return {name: value for name, value in options.items() if name not in url.query}


def open_database(location: str) -> Engine:
    """The database, made or migrated if need be, and proven writable."""
    url = database_url(location)
    engine = connect(url)
    try:
        if url.drivername == "sqlite":
            _touch(Path(str(url.database)))
        with engine.connect() as connection:
            with transaction(connection):
                _migrate(connection)
            if url.drivername == "sqlite":
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    except (OSError, SQLAlchemyError, StorageError) as error:
        engine.dispose()
        raise StorageError(f"cannot use the database {shown(url)}: {detail(error)}") from None
    return engine


@contextmanager
def transaction(connection: Connection) -> Iterator[None]:
    sqlite = connection.dialect.name == "sqlite"
    connection.exec_driver_sql("BEGIN IMMEDIATE" if sqlite else "BEGIN")
    try:
        yield
        connection.exec_driver_sql("COMMIT")
    except BaseException:
        # Closing the connection is the one rollback that works whatever went wrong.
        connection.invalidate()
        raise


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


def stored_format(connection: Connection) -> str | None:
    """The database's format, or None if it is empty. Refuses a newer one, and a stranger's."""
    stored = MigrationContext.configure(connection).get_current_revision()
    known = [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]
    if stored is not None and stored.isdecimal() and stored not in known:
        raise StorageError(
            f"a newer Tavla wrote it, in format {stored}, and this one reads up to {known[0]}"
        )
    if stored not in known and inspect(connection).get_table_names():
        raise StorageError("it holds another program's tables")
    return stored


def _migrate(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        # Nodes that start together take turns, however long a migration needs.
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
    stored_format(connection)
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
    connection.exec_driver_sql("DELETE FROM rooms WHERE code = ''")


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", "tavla.server:migrations")
    return config


def _touch(path: Path) -> None:
    """Readable by its owner alone: the log holds links that would tell the next roll."""
    if path.is_dir():
        raise StorageError("it is a folder")
    if not path.exists():
        path.touch(mode=0o600)


def _set_up_sqlite(connection: sqlite3.Connection, _: object) -> None:
    for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
