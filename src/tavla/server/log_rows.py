"""The statements on rooms' logs.

The key `(room, version)` lets one writer win each version, and an entry is stored only on top of
the one before it.
"""

from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

import orjson
from sqlalchemy import (
    ColumnElement,
    Connection,
    Executable,
    bindparam,
    literal_column,
    select,
    union_all,
)

from tavla.room.events import Entry
from tavla.server.ports import PAGE
from tavla.server.schema import entries, rooms
from tavla.server.transaction import insert_new

Row: TypeAlias = tuple[str, int, int, str]

_COLUMNS = entries.c.keys()
_ENTRIES = (
    select(entries.c.body)
    .where(entries.c.room == bindparam("code"), entries.c.version > bindparam("after"))
    .order_by(entries.c.version)
    .limit(PAGE)
)
_MADE_BY = select(rooms.c.code).where(rooms.c.creator == bindparam("key"))
_VERSIONS = select(
    rooms.c.code,
    select(entries.c.version)
    .where(entries.c.room == rooms.c.code)
    .order_by(entries.c.version.desc())
    .limit(1)
    .scalar_subquery(),
).where(rooms.c.code.in_(bindparam("codes", expanding=True)))


def row_of(code: str, entry: Entry) -> Row:
    return code, entry["version"], entry["at"], orjson.dumps(entry).decode()


def page_after(sql: Connection, code: str, after: int) -> list[Entry]:
    return list(map(orjson.loads, sql.scalars(_ENTRIES, {"code": code, "after": after}).all()))


def made_by(sql: Connection, key: str) -> str | None:
    code: str | None = sql.scalar(_MADE_BY, {"key": key})
    return code


def latest_versions(sql: Connection, codes: Sequence[str]) -> dict[str, int]:
    return dict(map(tuple, sql.execute(_VERSIONS, {"codes": codes}).all()))


def append_rows(sql: Connection, rows: Sequence[Row]) -> list[bool]:
    """For each row, whether this call stored it. Of rows with one key, only the first can win."""
    if len(rows) == 1:  # The usual case, and a count is much cheaper to read than returned rows.
        values = dict(zip(_COLUMNS, rows[0], strict=True))
        return [sql.execute(_append_one(sql.dialect.name), values).rowcount == 1]
    firsts = {row[:2]: place for place, row in reversed(list(enumerate(rows)))}
    # Sorted, so that two nodes' batches cannot deadlock. The last row is repeated up to a power
    # of two, so that few statements are ever compiled; the key discards the repeats.
    distinct = sorted(rows[place] for place in firsts.values())
    size = 1 << (len(distinct) - 1).bit_length()
    padded = distinct + distinct[-1:] * (size - len(distinct))
    statement, names = _append_many(sql.dialect.name, size)
    values = dict(zip(names, (value for row in padded for value in row), strict=True))
    won = {firsts[room, version] for room, version in sql.execute(statement, values).all()}
    return [place in won for place in range(len(rows))]


@cache
def _append_one(dialect: str) -> Executable:
    row = [bindparam(column.name, type_=column.type) for column in entries.c]
    following = select(*row).where(_follows(row[0], row[1]))
    return insert_new(dialect, entries).from_select(_COLUMNS, following)


@cache
def _append_many(dialect: str, size: int) -> tuple[Executable, list[str]]:
    """One statement for all rows: after each, the thread waits for the interpreter's lock."""
    rows = (
        select(*(bindparam(f"{c.name}{place}", type_=c.type).label(c.name) for c in entries.c))
        for place in range(size)
    )
    # The limit stops the planner from copying the condition below into each row's SELECT.
    batch = union_all(*rows).limit(size).subquery()
    following = select(batch).where(_follows(batch.c.room, batch.c.version))
    statement = insert_new(dialect, entries).from_select(_COLUMNS, following)
    names = [f"{name}{place}" for place in range(size) for name in _COLUMNS]
    return statement.returning(entries.c.room, entries.c.version), names


def _follows(room: ColumnElement[str], version: ColumnElement[int]) -> ColumnElement[bool]:
    """Whether the entry before this one is stored."""
    before = version - literal_column("1")
    # A scalar subquery always uses the key. PostgreSQL may plan EXISTS as a scan of the table.
    stored = select(entries.c.version).where(entries.c.room == room, entries.c.version == before)
    return stored.scalar_subquery() == before
