"""Who is at one room, over all nodes. It is kept in memory only, and errs towards "present"."""

from typing import NamedTuple

from tavla.rules.position import PLAYERS

BEAT_MS = 5000
_REPORT_LASTS = 3 * BEAT_MS


class Company(NamedTuple):
    seats: tuple[bool, bool] = (False, False)
    spectators: int = 0


class Presence:
    __slots__ = ("_left", "_reports", "company")

    def __init__(self, now: int) -> None:
        self.company = Company()
        self._reports: dict[str, tuple[Company, int]] = {}
        self._left = [now, now]

    def report(self, node: str, company: Company, now: int) -> None:
        """Another node's company. Each repeats its own with every beat."""
        self._reports[node] = company, now

    def count(self, here: Company, now: int) -> None:
        (first, second), spectators = here
        for node, (company, at) in list(self._reports.items()):
            if now - at > _REPORT_LASTS:
                del self._reports[node]
                continue
            first, second = first or company.seats[0], second or company.seats[1]
            spectators += company.spectators
        for seat in PLAYERS:
            if self.company.seats[seat]:
                self._left[seat] = now
        self.company = Company((first, second), spectators)

    def away_since(self, awake_since: int) -> tuple[int | None, int | None]:
        first, second = self.company.seats
        return (
            None if first else max(self._left[0], awake_since),
            None if second else max(self._left[1], awake_since),
        )
