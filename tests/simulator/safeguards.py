"""Each safeguard, and the edit to the source that takes it out."""

import inspect
import textwrap
from contextlib import contextmanager

from tavla.client.seat import Seat
from tavla.room.clock import elapsed
from tavla.room.decide import decide
from tavla.server.table import Table
from tavla.server.tables import Tables
from tests.simulator.disk import Disk

SAFEGUARDS = {
    "request-ids": (decide, 'request["id"] in state.seats[seat].accepted', "False"),
    "seen-version": (decide, "max(state.seats[seat].version, state.decision)", "0"),
    "version-key": (Disk.append, "!= len(log) + 1", "> len(log) + 1"),
    "commit-first": (
        Table._commit,
        "await self._world.store.append(self.code, entry)",
        "asyncio.ensure_future(self._world.store.append(self.code, entry))",
    ),
    "creator-key": (
        Disk.create,
        "return self._creators.get(key)",
        "return self._creators.pop(key, None)",
    ),
    "beats": (Table.beat, "peer.socket.send(text)", "pass"),
    "polling": (Tables._poll, "stored > table.version", "False"),
    "resending": (Seat.waiting, "[self.request] if self.request else []", "[]"),
    "stopped-clocks": (elapsed, "max(state.at, context.awake_since)", "state.at"),
}


@contextmanager
def without(name):
    function, old, new = SAFEGUARDS[name]
    source = textwrap.dedent(inspect.getsource(function))
    if source.count(old) != 1:
        raise LookupError(f"{function.__qualname__} no longer holds {old!r} once")
    made, whole = {}, function.__code__
    exec(source.replace(old, new), function.__globals__, made)
    function.__code__ = made[function.__name__].__code__
    try:
        yield
    finally:
        function.__code__ = whole
