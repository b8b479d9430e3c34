"""A person's own account: renaming, exporting and deleting it, and the operator's ban."""

from collections.abc import Sequence
from typing import Any

import orjson
from sqlalchemy import Connection, delete, or_, select, update

from tavla.club.calls import BareCall, ExportCall, RenameCall
from tavla.club.views import Person
from tavla.room.arranged import person_key
from tavla.room.events import Entry
from tavla.server.club.attendance import GONE, remove_sockets
from tavla.server.club.ending import leave
from tavla.server.club.feature import Caller, Feature, Handler, Services
from tavla.server.club.friends import spend_ask
from tavla.server.club.me import read_me
from tavla.server.club.people import clean_name, me_topic, people_by_id, touch_people
from tavla.server.club.profiles import LATEST, played_before
from tavla.server.club.schema import bonds, people, players, presence, reports, seeks, subscriptions
from tavla.server.club.seeks import close_seeks
from tavla.server.schema import entries
from tavla.server.transaction import Tx

_EXPORTED_MATCHES = 1000
"""In one reply, which must stay under the limit on what waits for a socket."""


def rename(tx: Tx, person: str, name: str) -> Person:
    tx.sql.execute(update(people).where(people.c.id == person).values(name=clean_name(name)))
    _touch_all_who_see(tx, person)
    return people_by_id(tx.sql, [person])[person]


def ban(tx: Tx, person: str) -> None:
    """The person cannot log in, loses their unfinished matches, and leaves lists and boards."""
    _withdraw(tx, person)
    tx.sql.execute(update(people).where(people.c.id == person).values(banned=True))
    tx.sql.execute(delete(bonds).where(bonds.c.person == person, ~bonds.c.blocks))
    tx.sql.execute(delete(bonds).where(bonds.c.other == person, ~bonds.c.blocks))


def unban(tx: Tx, person: str) -> None:
    tx.sql.execute(update(people).where(people.c.id == person).values(banned=False))


def erase(tx: Tx, person: str, features: Sequence[Feature]) -> None:
    """Delete a person. Opponents keep their matches, against a new id that has no name."""
    _withdraw(tx, person)
    for feature in features:
        if feature.forget:
            feature.forget(tx, person)
    nobody, theirs = tx.entropy(12).hex(), players.c.person == person
    codes = select(players.c.code).where(theirs).correlate(None)
    first = entries.c.room.in_(codes), entries.c.version == 1
    for code, body in tx.sql.execute(select(entries.c.room, entries.c.body).where(*first)).all():
        entry = _without_name(orjson.loads(body), person, nobody)
        changing = update(entries).where(entries.c.room == code, entries.c.version == 1)
        tx.sql.execute(changing.values(body=orjson.dumps(entry).decode()))
    against = players.c.code.in_(codes), players.c.opponent == person
    tx.sql.execute(update(players).where(*against).values(opponent=nobody))
    tx.sql.execute(update(players).where(theirs).values(person=nobody, listed=False))
    tx.sql.execute(delete(people).where(people.c.id == person))


def _withdraw(tx: Tx, person: str) -> None:
    _touch_all_who_see(tx, person)
    close_seeks(tx, or_(seeks.c.person == person, seeks.c.target == person))
    remove_sockets(tx, presence.c.person, [person])
    tx.touch(GONE)
    unfinished = players.c.person == person, players.c.listed, players.c.ended.is_(None)
    for code, seat in tx.sql.execute(
        select(players.c.code, players.c.seat).where(*unfinished)
    ).all():
        leave(tx, code, seat)


def _without_name(entry: Entry, person: str, nobody: str) -> Entry:
    for event in entry["events"]:
        if event["type"] == "seated" and event["key"] == person_key(person):
            event["key"], event["name"] = person_key(nobody), ""
    return entry


def _touch_all_who_see(tx: Tx, person: str) -> None:
    touch_people(tx, [person])
    for others in (
        select(players.c.opponent).where(players.c.person == person, players.c.listed),
        select(bonds.c.other).where(bonds.c.person == person),
        select(seeks.c.target).where(seeks.c.person == person, seeks.c.open),
    ):
        tx.touch(*(me_topic(other) for other in tx.sql.scalars(others) if other))


async def _rename(club: Services, caller: Caller, call: RenameCall) -> Person:
    name = clean_name(call["name"])
    spend_ask(club, caller)
    return await club.transact(lambda tx: rename(tx, caller.person, name))


async def _export(club: Services, caller: Caller, call: ExportCall) -> dict[str, Any]:
    person, now = caller.person, club.now()

    def work(sql: Connection) -> dict[str, Any]:
        played = played_before(sql, person, call.get("before", LATEST), _EXPORTED_MATCHES)
        held: dict[str, Any] = dict(read_me(sql, [person], now).get(person, {}))
        for name, rows in (
            ("account", select(people).where(people.c.id == person)),
            ("reports", select(reports).where(reports.c.person == person)),
            ("subscriptions", select(subscriptions).where(subscriptions.c.person == person)),
        ):
            held[name] = [{str(k): v for k, v in r.items()} for r in sql.execute(rows).mappings()]
        for feature in club.features:
            held |= feature.export(sql, person) if feature.export else {}
        earlier = played[-1]["ended"] if len(played) >= _EXPORTED_MATCHES else None
        return held | {"played": played, "earlier": earlier}

    return await club.read(work)


async def _delete(club: Services, caller: Caller, _: BareCall) -> None:
    await club.transact(lambda tx: erase(tx, caller.person, club.features))


FEATURE = Feature(
    calls={
        "rename": Handler(RenameCall, _rename, cost=5),
        "export": Handler(ExportCall, _export, cost=100),
        "delete": Handler(BareCall, _delete, cost=20),
    }
)
