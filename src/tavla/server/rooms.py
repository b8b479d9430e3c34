"""Creating, joining and playing in rooms: what each message of the rooms' protocol does."""

from collections import Counter
from typing import assert_never

from tavla.formats.match_json import saved
from tavla.room.actions import Refusal
from tavla.room.admission import (
    RefusedError,
    check_admitted,
    check_match_number,
    check_page,
    checked_code,
    first_entry,
    guest_entry,
    invite,
    not_greeted,
    only_watching,
    unknown_room,
)
from tavla.room.arranged import person_key
from tavla.room.chain import seat_key
from tavla.room.codes import new_code
from tavla.room.messages import (
    AttachMessage,
    ClientMessage,
    CreateMessage,
    InviteMessage,
    JoinMessage,
    PeekMessage,
    RequestMessage,
)
from tavla.rules.position import Player
from tavla.server.limits import MATCHES_PER_ROOM, SOCKETS_PER_SEAT, Address, Addresses, Limits
from tavla.server.peer import Peer
from tavla.server.ports import World
from tavla.server.records import FETCH_COST, read_record
from tavla.server.table import RoomGoneError, Table
from tavla.server.tables import Tables


class Rooms:
    def __init__(
        self, world: World, limits: Limits, tables: Tables, counts: Counter[tuple[str, str]]
    ) -> None:
        self.tables, self.addresses = tables, Addresses(limits)
        self._world, self._limits, self._counts = world, limits, counts
        self._now = tables.uptime.now

    async def handle(self, peer: Peer, message: ClientMessage) -> None:
        match message["type"]:
            case "request":
                await self._request(peer, message)
            case "stage":
                table, seat = self._seated(peer)
                table.stage(seat, message)
            case "say":
                table, seat = self._seated(peer)
                table.say(seat, message["phrase"])
            case "sync":
                self._table_of(peer).sync(peer)
            case "fetch":
                await self._fetch(peer, message["match_number"])
            case "create":
                await self._create(peer, message)
            case "join" | "attach" | "peek":
                await self._visit(peer, message)
            case _:
                assert_never(message)

    def leave(self, peer: Peer) -> None:
        if peer.room:
            self.tables.held[peer.room].leave(peer)

    async def invite(self, code: str, host: str) -> InviteMessage | None:
        """What `peek` would tell a client at `host`, under the same limit on guesses."""
        try:
            async with self.tables.at(checked_code(code)) as table:
                await table.catch_up()
                self._guess(self.addresses.of(host), table)
                check_admitted(table.state, None)
                return invite(table.state)
        except RefusedError:
            return None

    async def _request(self, peer: Peer, message: RequestMessage) -> None:
        table, seat = self._seated(peer)
        begins_match = message["action"]["type"] in ("rematch", "unseat")
        if begins_match and table.state.match_number >= MATCHES_PER_ROOM:
            raise RefusedError("too_many", f"a room holds {MATCHES_PER_ROOM} matches: open another")
        async with table:
            outcome = await table.request(peer, seat, message)
        if isinstance(outcome, dict):
            peer.messages.give_back()
            self.tables.stored()
            self._counts["request", "accepted"] += 1
        else:
            self._counts["request", outcome.code if isinstance(outcome, Refusal) else outcome] += 1

    async def _fetch(self, peer: Peer, number: int) -> None:
        table = self._table_of(peer)
        peer.charge(self._now(), FETCH_COST)
        check_match_number(table.state, number)
        record = saved(await read_record(self._world.store, table.code, number))
        peer.send({"type": "record", "match_number": number, "record": record})

    async def _create(self, peer: Peer, message: CreateMessage) -> None:
        check_page(message, message["settings"], peer.arrival.browser)
        key, store = seat_key(message["token"]), self._world.store
        code = await store.room_made_by(key)
        while code is None:
            fresh = new_code(self._world.entropy(64))
            entry = first_entry(fresh, key, message, self._now())
            if not peer.address.rooms.take(self._now()):
                limit = self._limits.rooms_per_hour
                raise RefusedError(
                    "too_many", f"at most {limit} new rooms an hour from one address"
                )
            try:
                code = await store.create(fresh, key, entry)
            finally:
                if code != fresh:
                    peer.address.rooms.give_back()
            self._counts["room", "created"] += code == fresh
        async with self.tables.at(code) as table:
            await table.catch_up()
            self._enter(peer, table, key)

    async def _visit(self, peer: Peer, message: JoinMessage | AttachMessage | PeekMessage) -> None:
        code, key = checked_code(message["code"]), _key_shown(peer, message)
        async with self.tables.at(code) as table:
            await table.catch_up()
            if not (key and table.version and table.state.seat_of(key) is not None):
                self._guess(peer.address, table)
            check_page(message, table.state.settings, peer.arrival.browser)
            if message["type"] == "peek":
                check_admitted(table.state, None)
                peer.send(invite(table.state))
                return
            if message["type"] == "join":
                await self._join(table, seat_key(message["token"]), message["name"])
            self._enter(peer, table, key, quiet=bool(key and message.get("quiet")))

    def _guess(self, address: Address, table: Table) -> None:
        address.guess(self._now(), is_right=table.version > 0)
        if not table.version:
            raise unknown_room(table.code)

    async def _join(self, table: Table, key: str, name: str) -> None:
        outcome = await table.settle(lambda state: guest_entry(state, key, name, self._now()))
        if isinstance(outcome, dict):
            table.show()

    def _enter(self, peer: Peer, table: Table, key: str | None, quiet: bool = False) -> None:
        if self.tables.held.get(table.code) is not table:
            raise RoomGoneError
        check_admitted(table.state, key)
        if (peer.room, peer.key, peer.quiet) == (table.code, key, quiet):
            table.sync(peer)
            return
        seat = table.state.seat_of(key) if key else None
        if seat is None and table.spectators >= self._limits.spectators:
            raise RefusedError("too_many", f"at most {self._limits.spectators} may watch a room")
        self.leave(peer)
        peer.key, peer.quiet = key, quiet
        table.enter(peer, seat)
        # The oldest goes, not the newest: it is most likely a phone's dead connection.
        tabs = [tab for tab in table.peers if tab.seat == seat]
        if seat is not None and len(tabs) > SOCKETS_PER_SEAT:
            reason = f"this seat is open in more than {SOCKETS_PER_SEAT} places"
            self._counts["error", "too_many"] += 1
            tabs[0].send(RefusedError("too_many", reason).reply)
            table.leave(tabs[0])
            tabs[0].socket.close()

    def _table_of(self, peer: Peer) -> Table:
        if peer.room is None:
            raise not_greeted()
        return self.tables.held[peer.room]

    def _seated(self, peer: Peer) -> tuple[Table, Player]:
        table = self._table_of(peer)
        if peer.seat is None:
            raise only_watching()
        return table, peer.seat


def _key_shown(peer: Peer, message: JoinMessage | AttachMessage | PeekMessage) -> str | None:
    """The key of the seat that a greeting asks for: a token's, or the logged-in person's."""
    if message.get("person"):
        if not peer.person:
            raise RefusedError("not_seated", "log in first", retry=True)
        return person_key(peer.person)
    return seat_key(str(message.get("token"))) if "token" in message else None
