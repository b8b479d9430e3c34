"""Opening, migrating, refusing and copying databases."""

import asyncio
import shutil
import sqlite3
import sys
from contextlib import closing
from importlib.resources import files
from pathlib import Path
from subprocess import PIPE, Popen

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect

from tavla.room.apply import replay
from tavla.room.chain import seat_key
from tavla.room.record import match_record
from tavla.rules.errors import TavlaError
from tavla.server.backup import back_up
from tavla.server.club import features  # noqa: F401  (its modules define their tables)
from tavla.server.database import open_database, transaction
from tavla.server.schema import FORMAT, metadata
from tavla.server.store import SqlStore
from tests.server.crowd import stored_logs
from tests.simulator.calm import TOKENS

FORMAT_1 = Path(__file__).parent / "format-1.db"


@pytest.fixture
def old(tmp_path):
    return str(shutil.copy(FORMAT_1, tmp_path / "old.db"))


def execute(location, sql):
    engine = open_database(location)
    with engine.connect() as connection:
        result = connection.exec_driver_sql(sql)
        value = result.scalar() if result.returns_rows else None
    engine.dispose()
    return value


def test_a_database_of_format_1_opens_with_its_seats_scores_and_open_turn(old):
    async def read():
        store = SqlStore(open_database(old))
        log = await store.entries(await store.room_made_by(seat_key(TOKENS[0])), 0)
        await store.close()
        return log

    log = asyncio.run(read())
    state = replay(log)
    assert [seat.name for seat in state.seats] == ["Ayşe", "Can"]
    assert state.seat_of(seat_key(TOKENS[1])) == 1
    assert (state.version, state.match_number, state.phase) == (232, 2, "move")
    assert match_record(log, 1).score == (5, 0)


def test_the_migrations_make_the_tables_that_the_code_uses(database):
    engine = open_database(database)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_the_format_is_that_of_the_latest_migration():
    assert ScriptDirectory(str(files("tavla.server") / "migrations")).get_heads() == [str(FORMAT)]


def test_a_transaction_that_fails_leaves_nothing_and_later_statements_commit(database):
    engine = open_database(database)
    with pytest.raises(KeyError), engine.connect() as connection, transaction(connection):
        connection.exec_driver_sql("CREATE TABLE half (way INTEGER)")
        connection.exec_driver_sql("INSERT INTO rooms VALUES ('A', 'A')")
        raise KeyError
    with engine.connect() as connection:
        assert not inspect(connection).has_table("half")
        connection.exec_driver_sql("INSERT INTO rooms VALUES ('B', 'B')")
    engine.dispose()
    assert execute(database, "SELECT min(code) FROM rooms") == "B"


def test_commits_wait_for_the_disk(tmp_path):
    location = str(tmp_path / "tavla.db")
    full = 2
    assert execute(location, "PRAGMA synchronous") == full
    assert execute(location, "PRAGMA journal_mode") == "wal"


def test_a_newer_database_is_refused(database):
    execute(database, "UPDATE alembic_version SET version_num = '99'")
    with pytest.raises(TavlaError, match="a newer Tavla wrote it, in format 99"):
        open_database(database)


def test_nodes_that_start_together_migrate_once(postgres):
    location = postgres.new_database()
    program = (
        f"from tavla.server.database import open_database; input(); open_database({location!r})"
    )
    nodes = [Popen([sys.executable, "-c", program], stdin=PIPE) for _ in range(2)]
    for node in nodes:
        node.stdin.write(b"\n")
        node.stdin.close()
    assert [node.wait() for node in nodes] == [0, 0]
    assert execute(location, "SELECT count(*) FROM alembic_version") == 1


def test_a_file_that_is_not_ours_is_refused_and_left_as_it_was(tmp_path):
    (tmp_path / "notes").write_text("my notes " * 100)
    with closing(sqlite3.connect(tmp_path / "other")) as other:
        other.execute("CREATE TABLE rooms (guest)")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for name, cause in (("notes", "not a database"), ("other", "another program"), ("", "folder")):
        with pytest.raises(TavlaError, match=cause):
            open_database(str(tmp_path / name))
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_backup_carries_every_room_into_postgres_and_out_again(old, postgres, tmp_path):
    there, again = postgres.new_database(), str(tmp_path / "again.db")
    assert (back_up(old, there), back_up(there, again)) == (1, 1)
    assert stored_logs(again) == stored_logs(old)
    with pytest.raises(TavlaError, match="already holds rooms"):
        back_up(old, there)


def test_a_backup_never_overwrites_and_leaves_nothing_when_it_fails(old, tmp_path):
    (tmp_path / "notes").write_text("my notes " * 100)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for source, target, cause in (
        ("old.db", "old.db", "same file"),
        ("old.db", "notes", "exists"),
        ("old.db", "missing/copy", "no such file"),
        ("missing", "copy", "no such database"),
        ("notes", "copy", "not a database"),
    ):
        with pytest.raises(TavlaError, match=cause):
            back_up(str(tmp_path / source), str(tmp_path / target))
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
