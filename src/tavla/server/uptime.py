"""Since when every node has been able to answer. Clocks and absences count only that time.

A break is a node starting, freezing, falling silent, or finding the database down or stalled. Nodes
tell each other of theirs in pulses, and all count from the latest.
"""

from collections.abc import Callable

PULSE_MS = 1000
BREAK_MS = 5000


class Uptime:
    def __init__(self, now: Callable[[], int]) -> None:
        self._now = now
        self.awake_since = self._looked = now()
        self._heard: dict[str, int] = {}

    def now(self) -> int:
        """The time. Asked several times a second, so a gap means that the process was frozen."""
        now = self._now()
        if abs(now - self._looked) > BREAK_MS:
            self.awake_since = now
        self._looked = now
        return now

    def broke(self) -> None:
        self.awake_since = self.now()

    def heard(self, node: str, awake_since: int) -> None:
        self._heard[node] = now = self.now()
        self.awake_since = max(self.awake_since, min(awake_since, now))

    def forget_silent(self) -> None:
        now = self.now()
        for node in [node for node, at in self._heard.items() if now - at > BREAK_MS]:
            del self._heard[node]
            self.awake_since = now

    def all_awake_at(self, moment: int) -> bool:
        """Whether every other node has been heard since then, so that none was down unnoticed."""
        return all(at >= moment for at in self._heard.values())
