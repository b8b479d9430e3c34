"""The operator's actions on people, as transactions that running nodes hear of like any other."""

import asyncio
import json
import re
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from sqlalchemy import Connection, select

from tavla.club.views import Person
from tavla.room.settings import checked_name
from tavla.rules.errors import InvalidValueError
from tavla.server.club.accounts import ban, erase, rename, unban
from tavla.server.club.features import FEATURES
from tavla.server.club.people import person_of
from tavla.server.club.reports import all_reports, dismiss
from tavla.server.club.schema import people
from tavla.server.database import open_database, shown
from tavla.server.location import read_location
from tavla.server.ports import StorageError
from tavla.server.store import SqlStore
from tavla.server.transaction import Tx


def administer(location: str, action: str, person: str, name: str) -> list[str]:
    """Does it, and returns what to tell the operator."""
    url = read_location(location)
    if url.drivername == "sqlite" and not Path(str(url.database)).is_file():
        raise StorageError(f"there is no database {shown(url)}: name the server's with --db")

    async def run() -> list[str]:
        store = SqlStore(open_database(location))
        try:
            if action == "reports":
                return await store.read(_reports)
            if action == "find":
                return await store.read(partial(_find, part=person))
            return [await store.transact(partial(_change, action, person, checked_name(name)))]
        finally:
            await store.close()

    return asyncio.run(run())


def _reports(sql: Connection) -> list[str]:
    lines = []
    for at, accused, by, reason, text, code in all_reports(sql):
        when = datetime.fromtimestamp(at / 1000, UTC).strftime("%Y-%m-%d %H:%M")
        where = f" in room {code}" if code else ""
        lines.append(
            f"{when}  {_named(accused)}  {reason}{where}, by {_named(by)}: {_quoted(text)}"
        )
    return lines or ["There are no reports."]


def _find(sql: Connection, part: str) -> list[str]:
    found = [
        _named(person_of(row)) + " (banned)" * row.banned
        for row in sql.execute(select(people).order_by(people.c.since, people.c.id))
        if _folded(part) in _folded(row.name)
    ]
    return found or ["Nobody has such a name."]


def _change(action: str, person: str, name: str, tx: Tx) -> str:
    is_id = re.fullmatch("[0-9a-f]{24}", person)
    row = tx.sql.execute(select(people).where(people.c.id == person)).first() if is_id else None
    if row is None:
        raise InvalidValueError("nobody has that id: `tavla admin find NAME` gives ids")
    changes: dict[str, tuple[Callable[[Tx, str], object], str]] = {
        "dismiss": (dismiss, "Dismissed the reports against {who}"),
        "rename": (partial(rename, name=name), "Renamed {who} to {name}"),
        "ban": (ban, "Banned {who}"),
        "unban": (unban, "Lifted the ban on {who}"),
        "delete": (partial(erase, features=FEATURES), "Deleted {who}"),
    }
    change, done = changes[action]
    change(tx, person)
    return done.format(who=_named(person_of(row)), name=_quoted(name))


def _named(person: Person) -> str:
    return f"{person['id']} {_quoted(person['name'])}" + " (bot)" * person["bot"]


def _quoted(text: str) -> str:
    """On one line and in quotes, with whatever a terminal might obey written as an escape."""
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in quoted)


def _folded(name: str) -> str:
    """Without case, and with all four Turkish i's as one."""
    return name.replace("İ", "i").casefold().replace("ı", "i")
