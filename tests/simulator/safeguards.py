"""Each safeguard, and the edit to the source that takes it out."""

import inspect
import textwrap
from contextlib import contextmanager

from tavla.client.seat import Seat
from tavla.room.clock import elapsed
from tavla.room.decide import decide
from tavla.server import service
from tavla.server.club import arranging, attendance, deadlines, jobs, matching, results, seeking
from tavla.server.club.attendance import Attendance
from tavla.server.club.hub import Club
from tavla.server.log_rows import _append_many, _append_one, _follows
from tavla.server.store import SqlStore
from tavla.server.table import Table
from tavla.server.tables import Tables
from tavla.server.transaction import insert_new

SAFEGUARDS = {
    "request-ids": (decide, 'request["id"] in state.seats[seat].accepted', "False"),
    "seen-version": (decide, "max(state.seats[seat].version, state.decision)", "0"),
    "commit-first": (
        Table._commit,
        "await self._world.store.append(self.code, entry, sequel)",
        "asyncio.ensure_future(self._world.store.append(self.code, entry, sequel))",
    ),
    "beats": (Table.beat, "peer.socket.send(text)", "pass"),
    "polling": (Tables._poll, "stored > table.version", "False"),
    "resending": (Seat.waiting, "[self.request] if self.request else []", "[]"),
    "stopped-clocks": (elapsed, "max(state.at, context.awake_since)", "state.at"),
}

CLUB_SAFEGUARDS = {
    "seek-claims": (matching._claim, " if row.open}", "}"),
    "seek-ids": (seeking._Placing.place, 'return _Placed(row["code"])', "raise _gone()"),
    "winners-only": (SqlStore._append_with_sequels, "if won:", "if True:"),
    "arranged-keys": (arranging.arrange_all, "if order.key not in codes", ""),
    "leases": (jobs._leased, "tx.now + LEASE_MS", "2**60"),
    "reported-once": (
        results._report,
        "execute(_REPORTING, room)",
        "execute(select(matches).where(_THIS_MATCH), room)",
    ),
    "deadline-sweep": (deadlines.overdue, '{"now": now}', '{"now": 0}'),
    "outages": (service.outages, "began > served_until", "False"),
    "reconciling": (Attendance._reconcile, "listed - self._peers.keys()", "set()"),
    "dead-nodes": (attendance.drop_dead_nodes, '{"now": tx.now}', '{"now": 0}'),
    "looking": (Club.tick, "elapsed % _LOOK_MS == 0", "False"),
}

# Runs without a club have a store of their own, so tests/server/test_store.py checks these.
STORE_SAFEGUARDS = {
    "version-key": (
        insert_new.__wrapped__,
        "on_conflict_do_nothing()",
        "on_conflict_do_update(index_elements=table.primary_key, "
        "set_={c.name: insert(table).excluded[c.name] for c in table.c})",
    ),
    "creator-key": (SqlStore.create, "creator=key", "creator=key + code"),
    "no-gaps": (_follows, "stored.scalar_subquery() == before", "True"),
}


@contextmanager
def without(name):
    function, old, new = (SAFEGUARDS | CLUB_SAFEGUARDS | STORE_SAFEGUARDS)[name]
    source = textwrap.dedent(inspect.getsource(function))
    if source.count(old) != 1:
        raise LookupError(f"{function.__qualname__} no longer holds {old!r} once")
    made, whole = {}, function.__code__
    exec(source.replace(old, new).removeprefix("@cache\n"), function.__globals__, made)
    function.__code__ = made[function.__name__].__code__
    _forget_statements()
    try:
        yield
    finally:
        function.__code__ = whole
        _forget_statements()


def _forget_statements():
    insert_new.cache_clear()
    _append_one.cache_clear()
    _append_many.cache_clear()
