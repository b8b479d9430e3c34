"""A match's record, at a cost that does not grow with the matches played before it."""

from tavla.formats.record import MatchRecord
from tavla.room.events import Entry
from tavla.room.record import match_record
from tavla.server.ports import Store

_SEATED = 2
"""The version at which both players are in the log."""


async def read_record(store: Store, code: str, number: int) -> MatchRecord:
    """Of an earlier match only the entry that began it is replayed: it resets all but the seats."""
    kept: list[Entry] = []
    version, reached = 0, 1
    while reached <= number and (page := await store.entries(code, version)):
        version = page[-1]["version"]
        for entry in page:
            begins = entry["events"][0]["type"] == "next_match"
            reached += begins
            if reached == number or (reached < number and (begins or len(kept) < _SEATED)):
                entry["version"] = len(kept) + 1
                kept.append(entry)
    return match_record(kept, number)
