"""The tables of rooms and background work, as the latest migration leaves them.

All text but the entries' is stored as ASCII, which a PostgreSQL database of any encoding can hold.
"""

import json
from typing import Any

import orjson
from sqlalchemy import BigInteger, Column, Dialect, ForeignKey, Integer, MetaData, Table, Text
from sqlalchemy.types import TypeDecorator

FORMAT = 4
"""The revision of the latest migration."""


def ascii_json(text: str) -> str:
    """The same JSON in ASCII, which a PostgreSQL database of any encoding can hold."""
    return text if text.isascii() else json.dumps(json.loads(text), separators=(",", ":"))


class _JsonText(TypeDecorator[str]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return ascii_json(value) if value and dialect.name == "postgresql" else value


class AnyText(TypeDecorator[str]):
    """Text that people typed, stored with JSON's escapes."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and json.dumps(value)[1:-1]

    def process_result_value(self, value: str | None, dialect: Dialect) -> str | None:
        return json.loads(f'"{value}"') if value and "\\" in value else value


class Json(TypeDecorator[Any]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: Any, dialect: Dialect) -> str:
        return ascii_json(orjson.dumps(value).decode())

    def process_result_value(self, value: str | None, dialect: Dialect) -> Any:
        return value and orjson.loads(value)


metadata = MetaData()

rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("creator", Text, nullable=False, unique=True),
)

entries = Table(
    "entries",
    metadata,
    Column("room", Text, ForeignKey(rooms.c.code, ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("at", BigInteger, nullable=False),
    Column("body", _JsonText, nullable=False),
)

service = Table(
    "service",
    metadata,
    Column("began", BigInteger, primary_key=True, autoincrement=False),
    Column("ended", BigInteger, nullable=False),
)
"""The periods during which some node was serving this database, in milliseconds since 1970."""

match_starts = Table(
    "match_starts",
    metadata,
    Column("room", Text, ForeignKey(rooms.c.code, ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("body", Json, nullable=False),
)
"""A room as it stood when each later match began. The log can always give these again."""

jobs = Table(
    "jobs",
    metadata,
    Column("key", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("body", Json, nullable=False),
    Column("due_at", BigInteger, nullable=False, index=True),
    Column("attempts", Integer, nullable=False),
)

news = Table(
    "news",
    metadata,
    Column("serial", BigInteger, primary_key=True, autoincrement=False),
    Column("at", BigInteger, nullable=False),
    Column("topics", Json, nullable=False),
)
"""The topics that each recent transaction changed, numbered without gaps in order of commit."""
