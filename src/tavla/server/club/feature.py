"""How a part of the club plugs into a node: its calls, topics, jobs and sweeps."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from sqlalchemy import Connection

from tavla.room.digest import MatchResult
from tavla.server.limits import Address, Allowance, Limits
from tavla.server.ports import Store
from tavla.server.transaction import Tx

T = TypeVar("T")
Item = TypeVar("Item")

_NONE: Mapping[str, Any] = MappingProxyType({})


class CallRefusedError(Exception):
    """Ends a call, and goes to the caller as a `refusal`. A transaction is rolled back."""

    def __init__(self, code: str, message: str, retry: bool = False) -> None:
        super().__init__(message)
        self.code, self.retry = code, retry


class Caller(NamedTuple):
    person: str
    """Empty if the socket has not logged in."""
    address: Address
    socket: str
    origin: str
    """What the login signed."""
    spent: list[Allowance]
    """What this call has used. It is given back if the call must be sent again."""


class Outcome(NamedTuple):
    """How an arranged match ended."""

    key: str
    code: str
    people: tuple[str, str]
    result: MatchResult


class Services(Protocol):
    """What a feature may use. Work on the database runs on a thread, and may raise StorageError."""

    limits: Limits
    store: Store
    features: "Sequence[Feature]"

    def now(self) -> int: ...

    async def read(self, work: Callable[[Connection], T]) -> T: ...

    async def transact(self, work: Callable[[Tx], T]) -> T: ...

    async def together(self, work: Callable[[Tx, list[Item]], Sequence[T]], item: Item) -> T:
        """One item's result. Items that wait for the same `work` share a transaction."""

    def allowance(self, caller: Caller, name: str, size: int, period_ms: int) -> Allowance:
        """The caller's own, on this node."""

    def spend(self, caller: Caller, name: str, size: int, period_ms: int) -> None:
        """Use one of that allowance, or refuse the call."""


class Handler(NamedTuple):
    shape: object
    """The TypedDict that the call is checked against."""
    run: Callable[[Services, Caller, Any], Awaitable[object]]
    public: bool = False
    """Whether it may be called without logging in."""
    cost: int = 1
    """In messages."""


TopicReader: TypeAlias = Callable[[Connection, Sequence[str], int], Mapping[str, object]]
"""From what follows the slash in some topics' names, and the time, to the value of each."""

TopicGuard: TypeAlias = Callable[[Services, Address, str, str], Awaitable[None]]
"""Takes who asks, as an address and a person, and what follows the slash. It raises to refuse."""

JobHandler: TypeAlias = Callable[[Services, Any], Awaitable[None]]
"""Takes a job's body. It runs at least once, so a repeat must be harmless."""


class Feature(NamedTuple):
    calls: Mapping[str, Handler] = _NONE
    topics: Mapping[str, TopicReader] = _NONE
    guards: Mapping[str, TopicGuard] = _NONE
    """For the topics whose names could be guessed."""
    jobs: Mapping[str, JobHandler] = _NONE
    sweeps: Sequence[Callable[[Services], Awaitable[None]]] = ()
    """Each runs about once a second on every node."""
    outcomes: Mapping[str, Callable[[Tx, Outcome], None]] = _NONE
    """By the first part of an arrangement's key. Each outcome is committed exactly once."""
    export: Callable[[Connection, str], Mapping[str, object]] | None = None
    forget: Callable[[Tx, str], None] | None = None
    """Runs when a person is deleted, while their row is still there."""
