"""What each message of the club's protocol does: greeting, logging in, calls and watching."""

import logging
from collections import Counter
from collections.abc import Collection
from typing import Any, TypedDict

from tavla.club.messages import CLUB_PROTOCOL, LoginCall, WatchMessage
from tavla.club.views import Person
from tavla.formats.shape import checked
from tavla.room.actions import Version
from tavla.room.admission import RefusedError
from tavla.rules.errors import FormatError
from tavla.server.club.feature import Caller, CallRefusedError
from tavla.server.club.hub import Club
from tavla.server.club.login import admit, checked_login
from tavla.server.club.people import me_topic
from tavla.server.limits import TOPICS_PER_SOCKET
from tavla.server.peer import Peer
from tavla.server.ports import StorageError

CLUB_TYPES = "hello", "call", "watch", "unwatch"

_LOGIN_COST = 10
_WATCH_COST = 4

_log = logging.getLogger("tavla")


class _Named(TypedDict):
    type: str


class _Envelope(TypedDict):
    id: Version
    call: _Named


class Dispatcher:
    def __init__(
        self, club: Club, origins: Collection[str], counts: Counter[tuple[str, str]]
    ) -> None:
        self._club, self._origins, self._counts = club, origins, counts
        self._handlers = {name: each for one in club.features for name, each in one.calls.items()}
        self._guards = {kind: each for one in club.features for kind, each in one.guards.items()}

    async def handle(self, peer: Peer, parsed: dict[str, Any]) -> None:
        if parsed["type"] == "hello":
            if parsed.get("protocol") != CLUB_PROTOCOL:
                raise RefusedError("protocol", f"only protocol {CLUB_PROTOCOL} is spoken here")
            peer.challenge = peer.challenge or self._club.entropy(32).hex()
            peer.send({"type": "challenge", "challenge": peer.challenge})
        elif not peer.challenge:
            raise RefusedError("not_seated", "say hello first", retry=True)
        elif parsed["type"] == "call":
            await self._answer(peer, _checked(_Envelope, parsed)["id"], parsed["call"])
        else:
            await self._watch(peer, _checked(WatchMessage, parsed))

    def leave(self, peer: Peer) -> None:
        for topic in peer.topics:
            self._club.watchers.remove(peer, topic)
        self._club.attendance.leave(peer)

    async def _watch(self, peer: Peer, message: WatchMessage) -> None:
        topic = message["topic"]
        kind, _, rest = topic.partition("/")
        if kind == "me":
            if topic != "me" or not peer.person:
                peer.send({"type": "update", "topic": topic, "value": None})
                return
            topic = me_topic(peer.person)
        if message["type"] == "unwatch":
            self._club.watchers.remove(peer, topic)
            return
        if topic not in peer.topics and len(peer.topics) >= TOPICS_PER_SOCKET:
            raise RefusedError("too_many", f"a socket may watch {TOPICS_PER_SOCKET} topics")
        peer.charge(self._club.now(), _WATCH_COST)
        if kind in self._guards and topic not in peer.topics:
            try:
                await self._guards[kind](self._club, peer.address, peer.person, rest)
            except RefusedError:
                peer.send({"type": "update", "topic": topic, "value": None})
                raise
        self._club.watchers.add(peer, topic)

    async def _answer(self, peer: Peer, number: int, call: dict[str, Any]) -> None:
        try:
            peer.send({"type": "reply", "id": number, "result": await self._result(peer, call)})
            self._counts["call", "answered"] += 1
            return
        except (CallRefusedError, RefusedError) as error:
            code, reason, retry = error.code, str(error), error.retry
        except FormatError as error:
            code, reason, retry = "malformed", str(error), False
        except StorageError as error:
            code, reason, retry = "storage", f"not done yet: {error}", True
        except Exception:
            _log.exception("call failed")
            code, reason, retry = "broken", "this call has met a fault in the server", False
        self._counts["call", code] += 1
        peer.send(
            {"type": "refusal", "id": number, "code": code, "message": reason, "retry": retry}
        )

    async def _result(self, peer: Peer, call: dict[str, Any]) -> object:
        if call["type"] == "login":
            peer.charge(self._club.now(), _LOGIN_COST)
            return await self._log_in(peer, checked(LoginCall, call, "call"))
        if (handler := self._handlers.get(call["type"])) is None:
            raise CallRefusedError("malformed", "this server has no such call")
        if not (handler.public or peer.person):
            raise CallRefusedError("login_needed", "log in first")
        if handler.cost > 1:
            peer.charge(self._club.now(), handler.cost - 1)
        caller = Caller(peer.person, peer.address, peer.challenge, peer.origin, [])
        try:
            return await handler.run(self._club, caller, checked(handler.shape, call, "call"))
        except StorageError:
            for allowance in caller.spent:
                allowance.give_back()
            raise

    async def _log_in(self, peer: Peer, call: LoginCall) -> Person:
        club, allowance = self._club, peer.address.people
        node = club.attendance.node
        login = checked_login(call, peer.challenge, peer.arrival, self._origins, node)
        # Even a login that seemed to fail may have left its row.
        if peer.claimed not in ("", login.person):
            raise CallRefusedError("bad_login", "this socket is another person's: open a new one")
        peer.claimed = login.person
        club.attendance.expect(peer)
        taken = login.name is not None and allowance.take(club.now())
        created = False
        try:
            outcome = await club.together(admit, login._replace(may_create=taken))
            if isinstance(outcome, CallRefusedError):
                peer.claimed = peer.person
                raise outcome
            created = outcome.is_new
        finally:
            if taken and not created:
                allowance.give_back()
        peer.person, peer.origin = login.person, login.origin
        return outcome.person


def _checked(shape: object, parsed: object) -> Any:
    try:
        return checked(shape, parsed, "message")
    except FormatError as error:
        raise RefusedError("malformed", str(error)) from None
