"""Who is connected, over all nodes: a row for each logged-in socket, for as long as its node lives.

Every few seconds a node renews its own life, and compares its sockets with its rows. So a failed
write is mended, and a socket whose row was removed, as by a ban, is closed.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial

from sqlalchemy import Column, Executable, bindparam, delete, select, update

from tavla.server.chore import Chore
from tavla.server.club.feature import Services
from tavla.server.club.people import IDS, rows_for, touch_people
from tavla.server.club.schema import nodes, presence, seeks
from tavla.server.club.seeks import touch_seeks
from tavla.server.peer import Peer
from tavla.server.ports import StorageError
from tavla.server.presence import BEAT_MS
from tavla.server.transaction import Tx

GONE = "gone"
"""A topic that nobody watches. It has every node check its sockets at once."""

_NODE_LASTS_MS = 3 * BEAT_MS
_AT_ONCE = 500

_RENEW = update(nodes).where(nodes.c.name == bindparam("node"))
_FORGET = delete(nodes).where(nodes.c.name == bindparam("node"))
_DEAD = select(nodes.c.name).where(nodes.c.until < bindparam("now"))
_SOCKETS = select(presence.c.socket).where(presence.c.node == bindparam("node"))


class Attendance:
    def __init__(self, club: Services, node: str) -> None:
        self.node = node
        self.reconciling = Chore(self._reconcile)
        self._club = club
        self._peers: dict[str, Peer] = {}
        """Those that have tried to log in, and so may have a row."""
        self._left: list[str] = []
        self._leaving = Chore(self._remove_leavers)
        self._has_rows = False

    def expect(self, peer: Peer) -> None:
        self._peers[peer.challenge], self._has_rows = peer, True

    def leave(self, peer: Peer) -> None:
        if self._peers.pop(peer.challenge, None):
            self._left.append(peer.challenge)
            self._leaving.wake()

    def beat(self) -> None:
        if self._has_rows:
            self.reconciling.wake()

    async def close(self) -> None:
        await self._leaving.close()
        await self.reconciling.close()
        if self._has_rows:
            with suppress(StorageError):
                await self._club.transact(lambda tx: _drop_node(tx, self.node))

    async def _remove_leavers(self) -> None:
        while self._left:
            some, self._left = self._left[:_AT_ONCE], self._left[_AT_ONCE:]
            await self._club.transact(
                partial(remove_sockets, column=presence.c.socket, values=some)
            )

    async def _reconcile(self) -> None:
        logged_in = [peer for peer in self._peers.values() if peer.person]
        in_use = self._has_rows

        def work(tx: Tx) -> set[str]:
            if in_use:
                renew(tx, self.node)
            drop_dead_nodes(tx)
            return set(tx.sql.scalars(_SOCKETS, {"node": self.node}))

        listed = await self._club.transact(work)
        for peer in logged_in:
            if peer.challenge not in listed:
                peer.socket.close()
        self._has_rows = bool(listed or self._peers)
        if strays := listed - self._peers.keys():
            self._left += sorted(strays)
            self._leaving.wake()


def renew(tx: Tx, node: str) -> None:
    until = tx.now + _NODE_LASTS_MS
    if not tx.sql.execute(_RENEW, {"node": node, "until": until}).rowcount:
        tx.add_new(nodes, [{"name": node, "until": until}])


def drop_dead_nodes(tx: Tx) -> None:
    for node in tx.sql.scalars(_DEAD, {"now": tx.now}).all():
        _drop_node(tx, node)


def remove_sockets(tx: Tx, column: Column[str], values: Sequence[str]) -> None:
    """Take away the rows of `presence` with these values, and with them their live seeks."""
    of_seeks, of_presence = _removals(column)
    touch_seeks(tx, rows_for(tx.sql, of_seeks, values))
    touch_people(tx, {row.person for row in rows_for(tx.sql, of_presence, values)})


@cache
def _removals(column: Column[str]) -> tuple[Executable, Executable]:
    theirs = seeks.c.socket.in_(select(presence.c.socket).where(column.in_(IDS)))
    return (
        delete(seeks).where(theirs).returning(seeks.c.person, seeks.c.target),
        delete(presence).where(column.in_(IDS)).returning(presence.c.person),
    )


def _drop_node(tx: Tx, node: str) -> None:
    remove_sockets(tx, presence.c.node, [node])
    tx.sql.execute(_FORGET, {"node": node})
