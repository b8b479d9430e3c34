"""Drives one room in the browser: on one device, or as the host of a seat elsewhere.

The driver does no I/O and learns only what was stored. Each method returns a `Step`, whose entries
the caller must store before making its deliveries, and then hand to `absorb`. If they cannot be
stored the step is dropped and nothing has changed. If another tab took their versions first, the
caller absorbs that tab's entries and asks again.

With checked dice a connection is seated by its token. Otherwise whoever holds the device plays.
"""

from collections.abc import Iterable
from typing import TypedDict

from tavla.formats.match_json import saved
from tavla.room.actions import Refusal, Request
from tavla.room.apply import apply
from tavla.room.chain import seat_key
from tavla.room.clock import Context, deadline
from tavla.room.codes import read_code
from tavla.room.decide import create, decide, expire, join
from tavla.room.events import Entry
from tavla.room.messages import (
    PROTOCOL,
    AttachMessage,
    AuthorityMessage,
    CreateMessage,
    ErrorCode,
    JoinMessage,
    PeekMessage,
    Refused,
    read_message,
)
from tavla.room.preview import preview
from tavla.room.record import match_record
from tavla.room.settings import Settings
from tavla.room.state import RoomState
from tavla.room.view import PlayerView, View, terms, view
from tavla.rules.errors import FormatError, TavlaError
from tavla.rules.position import Player
from tavla.worker import device
from tavla.worker.summary import Summary, summary


class Step(TypedDict):
    entries: list[Entry]
    deliveries: list[tuple[int, AuthorityMessage]]
    """Each with the connection that it is for."""
    summary: Summary | None
    due: int | None
    """When to call `advance`: the computer has a decision to make, or a clock runs out."""


class _Unwelcome(Exception):
    def __init__(self, code: ErrorCode, message: str) -> None:
        self.reply: AuthorityMessage = {
            "type": "error",
            "code": code,
            "message": message,
            "retry": False,
        }


class Driver:
    def __init__(self, code: str) -> None:
        self._code = code
        self._log: list[Entry] = []
        self._state: RoomState | None = None
        self._greeted: dict[int, str | None] = {}
        """Each connection's seat key, or None for one that showed no token."""

    def absorb(self, entries: Iterable[Entry]) -> None:
        """Take in stored entries, in order. Those already known are skipped."""
        for entry in entries:
            if entry["version"] > len(self._log):
                self._state = apply(self._state, entry)
                self._log.append(entry)

    def begin(self, settings: Settings, players: list[PlayerView], context: Context) -> Step:
        """Seat both players of a match on one device. Raises on bad settings, names or levels."""
        entries = [] if self._state else device.seated(self._code, settings, players, context.now)
        return self._step(entries, context)

    def advance(self, context: Context) -> Step:
        """Make the one entry that needs no request, if there is one."""
        state = self._state
        entry = state and (expire(state, context) or device.computer_entry(state, context))
        step = self._step([entry] if entry else [], context)
        if state and not entry:
            step["due"] = deadline(state, context.awake_since)
        return step

    def refresh(self, context: Context) -> Step:
        """Show everyone the present view, as when another tab has moved."""
        step = self._step([], context)
        if self._state:
            step["deliveries"] = self._views(self._state, self._greeted, context)
        return step

    def disconnect(self, connection: int) -> None:
        self._greeted.pop(connection, None)

    def receive(self, connection: int, parsed: object, context: Context) -> Step:
        try:
            return self._receive(connection, parsed, context)
        except _Unwelcome as unwelcome:
            return self._reply(connection, unwelcome.reply, context)

    def _receive(self, connection: int, parsed: object, context: Context) -> Step:
        try:
            message = read_message(parsed)
        except FormatError as error:
            raise _Unwelcome("malformed", str(error)) from None
        match message["type"]:
            case "create" | "join" | "attach" | "peek":
                return self._greet(connection, message, context)
        state = self._state
        if state is None or connection not in self._greeted:
            raise _Unwelcome("not_seated", "create, join or attach to a room first")
        if message["type"] == "sync":
            return self._shown(connection, [], context)
        if message["type"] == "fetch":
            return self._reply(connection, self._record(state, message["match_number"]), context)
        seat = self._seat(state, connection)
        if seat is None:
            raise _Unwelcome("not_seated", "a spectator can only watch")
        if message["type"] == "request":
            return self._request(state, connection, seat, message, context)
        step = self._step([], context)
        if message["type"] == "say":
            said: AuthorityMessage = {"type": "said", "seat": seat, "phrase": message["phrase"]}
            step["deliveries"] = [(each, said) for each in self._greeted]
        elif staged := preview(state, seat, message):
            step["deliveries"] = [(each, staged) for each in self._greeted if each != connection]
        return step

    def _greet(
        self,
        connection: int,
        message: CreateMessage | JoinMessage | AttachMessage | PeekMessage,
        context: Context,
    ) -> Step:
        if message["protocol"] != PROTOCOL:
            raise _Unwelcome("protocol", f"this host speaks version {PROTOCOL} of the protocol")
        entries: list[Entry] = []
        key = None
        if message["type"] == "create":
            key = seat_key(message["token"])
            entries = self._created(key, message, context)
        else:
            state = self._room_named(message["code"])
            if message["type"] == "peek":
                return self._reply(connection, _invite(state), context)
            if message["type"] == "join":
                key = seat_key(message["token"])
                entries = _joined(state, key, message["name"], context)
            elif state.checked and "token" in message:
                key = seat_key(message["token"])
                if state.seat_of(key) is None:
                    raise _Unwelcome("unknown_seat", "that token has no seat in this room")
        self._greeted[connection] = key
        return self._shown(connection, entries, context)

    def _created(self, key: str, message: CreateMessage, context: Context) -> list[Entry]:
        if self._state and self._state.seat_of(key) == 0:
            return []
        if self._state:
            raise _Unwelcome("too_many", "this host already has its room")
        if message["settings"]["dice"] != "checked":
            raise _Unwelcome("bad_settings", "an online room uses checked dice")
        try:
            return [create(self._code, message["settings"], key, message["name"], context.now)]
        except TavlaError as error:
            raise _Unwelcome("bad_settings", str(error)) from None

    def _room_named(self, text: str) -> RoomState:
        try:
            code = text if text == self._code else read_code(text)
        except FormatError as error:
            raise _Unwelcome("bad_code", str(error)) from None
        if self._state is None or code != self._code:
            raise _Unwelcome("unknown_room", f"there is no room {code}")
        return self._state

    def _request(
        self, state: RoomState, connection: int, seat: Player, request: Request, context: Context
    ) -> Step:
        if not state.checked:
            seat = device.author(state, seat, request)
        outcome = decide(state, seat, request, context)
        refused: Refused | None = None
        entry = None
        if isinstance(outcome, Refusal):
            refused = {"code": outcome.code, "message": outcome.message}
            entry = expire(state, context)
        elif outcome != "repeat":
            entry = outcome
        step = self._step([entry] if entry else [], context, but=connection)
        shown = self._view(apply(state, entry) if entry else state, connection, context)
        step["deliveries"].insert(
            0,
            (
                connection,
                {"type": "answer", "id": request["id"], "refused": refused, "view": shown},
            ),
        )
        return step

    def _record(self, state: RoomState, number: int) -> AuthorityMessage:
        if not 1 <= number <= state.match_number:
            raise _Unwelcome("unknown_match", f"this room has no match {number}")
        record = saved(match_record(self._log, number))
        return {"type": "record", "match_number": number, "record": record}

    def _shown(self, connection: int, entries: list[Entry], context: Context) -> Step:
        step = self._step(entries, context)
        if self._state and not entries:
            step["deliveries"] = self._views(self._state, [connection], context)
        return step

    def _reply(self, connection: int, message: AuthorityMessage, context: Context) -> Step:
        step = self._step([], context)
        step["deliveries"] = [(connection, message)]
        return step

    def _step(self, entries: list[Entry], context: Context, but: int | None = None) -> Step:
        """Stores these entries, and shows their outcome to every connection `but` one."""
        state = self._state
        for entry in entries:
            state = apply(state, entry)
        if state is None:
            return {"entries": [], "deliveries": [], "summary": None, "due": None}
        audience = [each for each in self._greeted if entries and each != but]
        computers_turn = device.computer_to_act(state) is not None
        return {
            "entries": entries,
            "deliveries": self._views(state, audience, context),
            "summary": summary(state),
            "due": context.now if computers_turn else deadline(state, context.awake_since),
        }

    def _views(
        self, state: RoomState, connections: Iterable[int], context: Context
    ) -> list[tuple[int, AuthorityMessage]]:
        return [
            (each, {"type": "view", "view": self._view(state, each, context)})
            for each in connections
        ]

    def _view(self, state: RoomState, connection: int, context: Context) -> View:
        shown = view(state, self._seat(state, connection), context)
        if device.throws_for_computer(state):
            shown["allowed"].insert(0, "roll")
        return shown

    def _seat(self, state: RoomState, connection: int) -> Player | None:
        if not state.checked:
            return device.person(state)
        key = self._greeted[connection]
        return None if key is None else state.seat_of(key)


def _joined(state: RoomState, key: str, name: str, context: Context) -> list[Entry]:
    try:
        outcome = join(state, key, name, context.now)
    except TavlaError as error:
        raise _Unwelcome("bad_settings", str(error)) from None
    if isinstance(outcome, Refusal):
        raise _Unwelcome("room_full", outcome.message)
    return [] if outcome == "repeat" else [outcome]


def _invite(state: RoomState) -> AuthorityMessage:
    return {
        "type": "invite",
        "code": state.code,
        "host": state.seats[0].name,
        "terms": terms(state),
        "full": len(state.seats) == 2,
    }
