"""The calls and the topic by which pages and commands reach tournaments."""

import secrets
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from hashlib import sha256
from typing import Any

from sqlalchemy import Connection, bindparam, func, select

from tavla.club.tournament import calls
from tavla.club.tournament.apply import apply
from tavla.club.tournament.audit import public_log
from tavla.club.tournament.decide import Context, create, decide
from tavla.club.tournament.events import Entry
from tavla.club.tournament.export import as_csv
from tavla.club.tournament.refusals import Refusal, TournamentError
from tavla.club.tournament.state import Tournament
from tavla.club.tournament.view import Changes, TournamentView, changes, view
from tavla.room.codes import new_code
from tavla.rules.errors import TavlaError
from tavla.server.club.feature import Caller, Feature, Handler, Services
from tavla.server.club.people import people_by_id
from tavla.server.limits import HOUR, Address
from tavla.server.tournaments import log, people, running
from tavla.server.tournaments.schema import tournament_people, tournaments
from tavla.server.transaction import Tx

MAX_A_DAY = 20

_PAIRING = ("pair", "pair-again")
_SECRET_BYTES = 16

_MADE_BY = select(tournaments.c.code).where(tournaments.c.creator == bindparam("creator"))
_LATELY = (
    select(func.count())
    .select_from(tournaments.join(tournament_people))
    .where(tournament_people.c.person == bindparam("person"), tournaments.c.at > bindparam("since"))
)
_STANDING = select(
    select(tournaments).where(tournaments.c.code == bindparam("code")).exists(),
    select(tournament_people)
    .where(tournament_people.c.person == bindparam("person"))
    .where(tournament_people.c.tournament == bindparam("code"))
    .exists(),
)


async def _create(club: Services, caller: Caller, call: calls.CreateCall) -> str:
    creator = sha256(f"{caller.person}/{call['id']}".encode()).hexdigest()

    def work(tx: Tx) -> str:
        if made := tx.sql.scalar(_MADE_BY, {"creator": creator}):
            return str(made)
        lately = {"person": caller.person, "since": tx.now - 24 * HOUR}
        if tx.sql.execute(_LATELY, lately).scalar_one() >= MAX_A_DAY:
            raise TournamentError.of(Refusal.too_many_tournaments, most=MAX_A_DAY)
        code = new_code(tx.entropy(64))
        while log.find(tx.sql, code):
            code = new_code(tx.entropy(64))
        seed, invitation = (tx.entropy(_SECRET_BYTES).hex() for _ in range(2))
        entry = create(code, call["plan"], caller.person, seed, Context(tx.now, invitation))
        tx.sql.execute(tournaments.insert(), {"code": code, "creator": creator, "at": tx.now})
        return log.append(tx, None, entry).code

    return await club.transact(work)


async def _command(club: Services, caller: Caller, call: calls.CommandCall) -> TournamentView:
    code, command = call["code"], call["command"]

    def decision(cup: Tournament) -> Entry | None:
        context = Context(club.now(), secrets.token_hex(_SECRET_BYTES))
        return decide(cup, caller.person, call["id"], command, context)

    def work(tx: Tx) -> Tournament:
        cup = log.load(tx.sql, code)
        return log.append(tx, cup, decision(cup))

    if command["type"] in _PAIRING:
        cup = await running.open_rooms(club, await running.decide_slowly(club, code, decision))
    else:
        cup = await club.transact(work)
    return await club.read(partial(_view, cup=cup))


async def _preview(club: Services, caller: Caller, call: calls.PreviewCall) -> Changes:
    def work(sql: Connection) -> Changes:
        cup = log.load(sql, call["code"])
        entry = decide(cup, caller.person, "preview", call["command"], Context(club.now()))
        return changes(cup, apply(cup, entry) if entry else cup)

    return await club.read(work)


async def _invitation(club: Services, caller: Caller, call: calls.InvitationCall) -> str:
    cup = await club.read(partial(log.load, code=call["code"]))
    if caller.person not in cup.organisers:
        raise TournamentError.of(Refusal.not_organiser)
    return cup.invitation


async def _log(club: Services, caller: Caller, call: calls.LogCall) -> list[Entry]:
    def work(sql: Connection) -> list[Entry]:
        if not log.load(sql, call["code"]).rounds:
            raise TournamentError.of(Refusal.not_started)
        return public_log(log.entries_of(sql, call["code"]))

    return await club.read(work)


async def _csv(club: Services, caller: Caller, call: calls.CsvCall) -> str:
    def work(sql: Connection) -> str:
        return as_csv(view(log.load(sql, call["code"])), call["sheet"], call["language"])

    return await club.read(work)


async def _list(club: Services, caller: Caller, call: calls.ListCall) -> list[calls.Summary]:
    return await club.read(partial(people.summaries, person=caller.person))


def _view(sql: Connection, cup: Tournament) -> TournamentView:
    entered = people_by_id(sql, (each.person for each in cup.entrants.values() if each.person))
    return view(cup, bots={person for person, each in entered.items() if each["bot"]})


def _views(sql: Connection, codes: Sequence[str], now: int) -> Mapping[str, TournamentView]:
    return {code: _view(sql, cup) for code in codes if (cup := log.find(sql, code))}


async def check_guess(club: Services, address: Address, person: str, code: str) -> None:
    """A code is under the rooms' limit on guesses, except for those who are in its tournament."""
    asked = {"code": code, "person": person}
    exists, is_in = await club.read(lambda sql: sql.execute(_STANDING, asked).one())
    if not is_in:
        address.guess(club.now(), is_right=exists)


def title(sql: Connection, code: str) -> str | None:
    """For a link's preview. It is empty if the organiser gave none."""
    cup = log.find(sql, code)
    return cup.plan["title"] if cup else None


def _handler(
    shape: object, run: Callable[..., Awaitable[object]], public: bool = False, cost: int = 1
) -> Handler:
    """A refusal is sent as a result, with the parts that a page needs to say it in Turkish."""

    async def answer(club: Services, caller: Caller, call: Any) -> object:
        if "code" in call:
            await check_guess(club, caller.address, caller.person, call["code"])
        try:
            return await run(club, caller, call)
        except TavlaError as error:
            reason = calls.Reason(cause=error.cause, params=dict(error.params), message=str(error))
            return calls.Declined(declined=reason)

    return Handler(shape, answer, public, cost)


FEATURE = Feature(
    calls={
        "cup_create": _handler(calls.CreateCall, _create),
        "cup_command": _handler(calls.CommandCall, _command),
        "cup_preview": _handler(calls.PreviewCall, _preview),
        "cup_invitation": _handler(calls.InvitationCall, _invitation),
        "cup_log": _handler(calls.LogCall, _log, public=True, cost=20),
        "cup_csv": _handler(calls.CsvCall, _csv, public=True, cost=5),
        "cup_list": _handler(calls.ListCall, _list, cost=5),
    },
    topics={log.KIND: _views},
    guards={log.KIND: check_guess},
    sweeps=[running.sweep],
    outcomes={log.KIND: running.count_room},
    export=people.export,
    forget=people.forget,
)
