"""Clocks with a delay. All times are milliseconds, and the driver says what time it is.

A clock does not run while the authority is down: the open decision restarts from its last
committed time when the authority wakes.
"""

from typing import NamedTuple

from tavla.room.settings import Settings
from tavla.room.state import Clock, RoomState, put
from tavla.rules.position import Player, other

CLAIM_AFTER = 120_000
"""How long a player must have been away before the other may claim the match."""

_BETWEEN_GAMES = 30_000


class Context(NamedTuple):
    """All that a decision needs from the world outside."""

    now: int
    awake_since: int = 0
    """Since when the authority has been able to answer, without a break."""
    entropy: bytes = b""
    """For generated dice: 256 fresh bytes from the system's secure generator."""
    away: tuple[int, int] = (0, 0)
    """How long each seat has been absent while the authority was awake."""


def new_clock(settings: Settings) -> Clock:
    control = settings.get("clock")
    reserve = control["reserve"] * 1000 if control else 0
    return Clock((reserve, reserve))


def elapsed(state: RoomState, context: Context) -> int:
    """The time used on the open decision since the last entry."""
    if state.clock.running is None:
        return 0
    return max(0, context.now - max(state.at, context.awake_since))


def deadline(state: RoomState, awake_since: int) -> int | None:
    """When the running clock runs out, at which the driver calls `expire`."""
    reserves, running, delay = state.clock
    return None if running is None else max(state.at, awake_since) + delay + reserves[running]


def charged(clock: Clock, spent: int) -> Clock:
    reserves, running, delay = clock
    if running is None:
        return clock
    left = max(0, reserves[running] - max(0, spent - delay))
    return Clock(put(reserves, running, left), running, max(0, delay - spent))


def handed_over(state: RoomState, fresh: bool) -> Clock:
    """The clock, running for whoever is now waited for. A turn's roll and play share one delay."""
    control = state.settings.get("clock")
    if not control:
        return state.clock
    running, delay = state.match.game.actor, control["delay"] * 1000
    if state.phase == "over" and any(state.agreed):
        ready: Player = 0 if state.agreed[0] else 1
        running, delay = other(ready), _BETWEEN_GAMES
    if running == state.clock.running and not fresh:
        return state.clock
    return Clock(state.clock.reserves, running, delay)
