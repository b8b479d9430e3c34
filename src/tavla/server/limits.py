"""What one client may use. Each limit is far above real play, and each node counts for itself."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass, fields
from ipaddress import IPv6Address, ip_address, ip_network

from tavla.room.admission import RefusedError
from tavla.rules.errors import InvalidValueError

REQUEST_BYTES = 32_768
"""An HTTP request, with its headers and any body."""
STEP_SECONDS = 5
"""How long one step may take before its process is replaced."""
LEAST_STEP_MS = 5
"""What even the quickest step is charged."""
MESSAGE_BYTES = 4096
CALL_BYTES = 32_768
"""A message from someone who has logged in, such as a tournament's list of names."""
FRAME_BYTES = 65_536
"""Above this a message is not read at all: the socket closes with code 1009."""
EXTRA_FRAMES_PER_10S = 1000
"""Pings, pongs and continuations, which the limit on messages does not count."""
UNSENT_BYTES = 1 << 20
SOCKETS_PER_SEAT = 8
MATCHES_PER_ROOM = 100
PHRASES_PER_MINUTE = 12
TOPICS_PER_SOCKET = 8
SEEKS_PER_PERSON = 20
"""Seeks and challenges that wait at once."""
MATCHES_PER_PERSON = 100
"""Unfinished arranged matches."""
BONDS_PER_PERSON = 500
"""Friends, requests for friendship and blocks together."""
WARNINGS_PER_10S = 300
"""How often a socket is told `too_fast` before it is closed."""
LOBBY_MS = 600_000
"""How long a socket may stay open without entering a room, logging in or watching a topic."""
LINGER_SECONDS = 1
"""How long a refused client has to read why, before its connection is cut."""
LOCK_SECONDS = 2
"""How long a write waits for a lock before the players are told."""

MINUTE = 60_000
HOUR = 60 * MINUTE
DAY = 24 * HOUR

_log = logging.getLogger("tavla")


def log_limit(name: str) -> None:
    _log.warning("limit reached", extra={"limit": name})


@dataclass(frozen=True, slots=True)
class Limits:
    connections: int = 4096
    """HTTP connections that are not WebSockets."""
    connections_per_address: int = 1024
    """A browser opens up to six."""
    request_seconds: int = 15
    stall_seconds: int = 60
    """How long a response may wait for a client that reads nothing."""
    sockets: int = 10_000
    sockets_per_address: int = 1024
    messages_per_10s: int = 300
    """For one socket. A request that is accepted is not counted."""
    rooms_per_hour: int = 200
    guesses_per_10min: int = 100
    step_ms_per_minute: int = 30_000
    """Time spent on deciding first moves, for one address."""
    waiting_steps: int = 256
    spectators: int = 50
    people_per_hour: int = 500
    """New identities from one address."""
    seeks_per_hour: int = 200
    """Seeks and challenges by one person."""
    asks_per_hour: int = 60
    """One person's requests for friendship, blocks and changes of name."""
    reports_per_day: int = 20
    """By one person. An address may send ten times as many."""
    arrival_seconds: int = 30
    """How long a live match from the lobby waits for its players."""
    waiting_days: int = 7
    idle_days: int = 365

    @staticmethod
    def parse(settings: Iterable[str]) -> "Limits":
        """From texts such as `sockets-per-address=1000`."""
        names = [field.name.replace("_", "-") for field in fields(Limits)]
        chosen = {}
        for setting in settings:
            name, _, value = setting.partition("=")
            if name not in names:
                raise InvalidValueError(f"there is no limit {name!r}: use {', '.join(names)}")
            if not (value.isdecimal() and len(value) < 10 and int(value) > 0):
                raise InvalidValueError(f"{name} must be 1 to 999999999, as in {name}=100")
            chosen[name.replace("-", "_")] = int(value)
        return Limits(**chosen)


class Allowance:
    """`size` uses at once, coming back evenly over `period` milliseconds.

    If it has a `name`, refusals are logged.
    """

    __slots__ = ("_cost", "_full_at", "_name", "_period")

    def __init__(self, size: int, period: int, name: str = "") -> None:
        self._name = name
        self._cost, self._period, self._full_at = period / size, period, 0.0

    def has(self, now: int, uses: int = 1) -> bool:
        # The system's clock may be set back.
        self._full_at = min(max(self._full_at, now), now + self._period)
        enough = round(self._full_at - now + uses * self._cost) <= self._period
        if self._name and not enough:
            log_limit(self._name)
        return enough

    def take(self, now: int, uses: int = 1) -> bool:
        granted = self.has(now, uses)
        if granted:
            self._full_at += uses * self._cost
        return granted

    def charge(self, now: int, uses: int) -> None:
        """Count uses that have been made already, even if there were not so many left."""
        self._full_at = max(self._full_at, now) + uses * self._cost

    def give_back(self) -> None:
        self._full_at -= self._cost

    def is_full(self, now: int) -> bool:
        return self._full_at <= now


class Address:
    """What the clients behind one address are using."""

    __slots__ = ("guesses", "people", "reports", "rooms", "sockets")

    def __init__(self, limits: Limits) -> None:
        self.sockets = 0
        self.rooms = Allowance(limits.rooms_per_hour, HOUR, "rooms-per-hour")
        self.guesses = Allowance(limits.guesses_per_10min, 10 * MINUTE, "guesses-per-10min")
        self.people = Allowance(limits.people_per_hour, HOUR)
        self.reports = Allowance(10 * limits.reports_per_day, DAY, "reports-per-day")

    def guess(self, now: int, is_right: bool) -> None:
        """Past the limit a right code is refused like a wrong one, or guessing would still pay."""
        if not self.guesses.has(now):
            raise RefusedError("too_many", "too many wrong codes from this address: wait a minute")
        if not is_right:
            self.guesses.take(now)

    def is_unused(self, now: int) -> bool:
        allowances = self.rooms, self.guesses, self.people, self.reports
        return not self.sockets and all(each.is_full(now) for each in allowances)


class Addresses:
    def __init__(self, limits: Limits) -> None:
        self.known: dict[str, Address] = {}
        self._limits = limits

    def of(self, host: str) -> Address:
        return self.known.setdefault(subscriber(host), Address(self._limits))

    def forget_unused(self, now: int) -> None:
        self.known = {host: used for host, used in self.known.items() if not used.is_unused(now)}


def subscriber(host: str) -> str:
    """What counts as one address. An IPv6 subscriber has a whole /64 to choose from."""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return host
