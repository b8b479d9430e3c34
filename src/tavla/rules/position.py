"""Where the checkers stand.

A side is 26 counts in its own numbering: 0 is off, 1 to 24 are the points, 25 is the bar. `FACING`
gives the other side's number for a point.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from operator import mul
from typing import Literal, NamedTuple, TypeAlias

from tavla.rules.errors import Impossibility, InvalidValueError
from tavla.rules.integers import whole_numbers

OFF = 0
HOME = 6
HALF = 12
HEAD = 24
BAR = 25
WAITING = 26
"""The source of a step that brings a waiting checker into play. It lands as from the bar."""
CHECKERS = 15

Side: TypeAlias = tuple[int, ...]
Player: TypeAlias = Literal[0, 1]
PLAYERS: tuple[Player, Player] = (0, 1)

Track: TypeAlias = Literal["opposite", "parallel"]
"""The sides meet head on, or run the same way from opposite corners."""
Landing: TypeAlias = Literal["hit", "trap", "block"]
"""A lone opposing checker is sent to the bar, is pinned, or closes its point."""
Trapped: TypeAlias = tuple[tuple[int, ...], tuple[int, ...]]
NONE_TRAPPED: Trapped = ((), ())


def other(player: Player) -> Player:
    return 1 if player == 0 else 0


def across(point: int) -> int:
    """The other side's number for a point, where both run the same way."""
    return point - HALF if point > HALF else point + HALF


FACING: Mapping[Track, tuple[int, ...]] = {
    "opposite": tuple(BAR - point for point in range(BAR + 1)),
    "parallel": (BAR, *map(across, range(1, BAR)), OFF),
}


class Step(NamedTuple):
    """One checker moved by one die, in the mover's numbering."""

    source: int
    target: int
    die: int
    hit: bool = False
    """It lands on a lone opposing checker, and hits or pins it."""


@dataclass(frozen=True, slots=True)
class Position:
    """Both sides' checkers, with `mover` on roll. Every pair has the mover's part first."""

    mover: Side
    opponent: Side
    track: Track = "opposite"
    trapped: Trapped = NONE_TRAPPED
    """The points on which each side has a pinned checker, ascending. The counts include them."""
    waiting: tuple[int, int] = (0, 0)
    """Checkers that have yet to enter. The counts leave them out."""
    checkers: int = CHECKERS
    """How many each side has in all."""

    def __post_init__(self) -> None:
        if self.track not in FACING:
            raise InvalidValueError(f"a track is opposite or parallel, not {self.track!r}")
        total = whole_numbers([self.checkers])
        if not total or not 1 <= total[0] <= CHECKERS:
            raise InvalidValueError(f"a side has 1 to {CHECKERS} checkers, not {self.checkers!r}")
        object.__setattr__(self, "checkers", total[0])
        object.__setattr__(self, "waiting", _checked_waiting(self.waiting))
        object.__setattr__(self, "trapped", _checked_trapped(self.trapped))
        for name, waiting in zip(("mover", "opponent"), self.waiting, strict=True):
            self._check_side(name, waiting)
        self._check_shared_points()
        if self.mover[OFF] == self.opponent[OFF] == self.checkers:
            raise InvalidValueError.of(Impossibility.both_off)

    def _check_side(self, name: str, waiting: int) -> None:
        side = whole_numbers(getattr(self, name))
        if side is None or len(side) != BAR + 1:
            raise InvalidValueError(f"the {name} needs 26 whole counts: off, 24 points, bar")
        object.__setattr__(self, name, side)
        if min(side[1:]) < 0:
            raise InvalidValueError(f"the {name} has a negative number of checkers on a point")
        if side[OFF] < 0 or sum(side) + waiting != self.checkers:
            count = sum(side) - min(side[OFF], 0) + waiting
            cause = Impossibility[f"{name}_checkers"]
            raise InvalidValueError.of(cause, count=count, checkers=self.checkers)

    def _check_shared_points(self) -> None:
        facing = FACING[self.track]
        for point in range(1, BAR):
            mine, theirs = self.mover[point], self.opponent[facing[point]]
            i_am_pinned, they_are = point in self.trapped[0], facing[point] in self.trapped[1]
            if not i_am_pinned and not they_are:
                if mine and theirs:
                    raise InvalidValueError.of(Impossibility.shared_point, point=point)
                continue
            under, above = (mine, theirs) if i_am_pinned else (theirs, mine)
            if i_am_pinned == they_are or under != 1 or not above:
                raise InvalidValueError.of(Impossibility.bad_pin, point=point)

    @staticmethod
    def of(
        mover: Mapping[int, int],
        opponent: Mapping[int, int],
        *,
        track: Track = "opposite",
        trapped: Trapped = NONE_TRAPPED,
        waiting: tuple[int, int] = (0, 0),
        checkers: int = CHECKERS,
    ) -> "Position":
        """Build a position from each side's `{point: count}`. Missing checkers are off."""
        waiting = _checked_waiting(waiting)
        sides = _side(mover, checkers - waiting[0]), _side(opponent, checkers - waiting[1])
        return Position(*sides, track, trapped, waiting, checkers)

    def flipped(self) -> "Position":
        """The same checkers with the other side on roll."""
        trapped, waiting = self.trapped[::-1], self.waiting[::-1]
        return unchecked(self.opponent, self.mover, self.track, trapped, waiting, self.checkers)

    @property
    def pips(self) -> tuple[int, int]:
        """The mover's pip count, then the opponent's."""
        return pips(self.mover) + BAR * self.waiting[0], pips(self.opponent) + BAR * self.waiting[1]

    @property
    def has_contact(self) -> bool:
        """Whether either side can still get in the other's way."""
        mine = BAR if self.waiting[0] else rearmost(self.mover)
        theirs = BAR if self.waiting[1] else rearmost(self.opponent)
        if self.track == "parallel":
            return max(mine, theirs) > HALF and min(mine, theirs) > OFF
        return mine + theirs > BAR or self.trapped != NONE_TRAPPED

    @property
    def is_over(self) -> bool:
        """Whether a side has borne off every checker."""
        return self.checkers in (self.mover[OFF], self.opponent[OFF])

    @property
    def trapped_masks(self) -> tuple[int, int]:
        """`trapped`, with bit *p* for point *p*."""
        mine, theirs = self.trapped
        return (mask_of(mine), mask_of(theirs)) if mine or theirs else (0, 0)


# The slots' own setters are twice as quick as `object.__setattr__`.
_set_mover, _set_opponent, _set_track, _set_trapped, _set_waiting, _set_checkers = (
    getattr(Position, field.name).__set__ for field in fields(Position)
)


def unchecked(
    mover: Side,
    opponent: Side,
    track: Track = "opposite",
    trapped: Trapped = NONE_TRAPPED,
    waiting: tuple[int, int] = (0, 0),
    checkers: int = CHECKERS,
) -> Position:
    """A position known to be possible, because a step or a flip made it from one that was."""
    position = object.__new__(Position)
    _set_mover(position, mover)
    _set_opponent(position, opponent)
    _set_track(position, track)
    _set_trapped(position, trapped)
    _set_waiting(position, waiting)
    _set_checkers(position, checkers)
    return position


def pips(side: Side) -> int:
    return sum(map(mul, side, range(BAR + 1)))


def rearmost(side: Side) -> int:
    """The side's highest occupied point, 25 for the bar, or 0 when all are off."""
    point = BAR
    while point and not side[point]:
        point -= 1
    return point


def mask_of(points: Iterable[int]) -> int:
    return sum(1 << point for point in points)


def moved(mover: Side, opponent: Side, source: int, target: int) -> tuple[Side, Side]:
    """`stepped` for tavla's board, on which two sides are the whole position."""
    mine = list(mover)
    mine[source] -= 1
    mine[target] += 1
    if target != OFF and opponent[BAR - target]:
        opponent = _hit(opponent, BAR - target)
    return tuple(mine), opponent


def stepped(position: Position, source: int, target: int, landing: Landing) -> Position:
    """The position after one checker moves, with the same side on roll. Judges nothing."""
    mine, opponent, waiting = list(position.mover), position.opponent, position.waiting
    facing, (my_pinned, their_pinned) = FACING[position.track], position.trapped
    if source == WAITING:
        waiting = waiting[0] - 1, waiting[1]
    else:
        mine[source] -= 1
        if their_pinned and not mine[source]:
            their_pinned = tuple(point for point in their_pinned if point != facing[source])
    if target != OFF and opponent[facing[target]] and not mine[target]:
        if landing == "trap":
            their_pinned = tuple(sorted((*their_pinned, facing[target])))
        else:
            opponent = _hit(opponent, facing[target])
    mine[target] += 1
    trapped = my_pinned, their_pinned
    return unchecked(tuple(mine), opponent, position.track, trapped, waiting, position.checkers)


def _hit(side: Side, point: int) -> Side:
    counts = list(side)
    counts[BAR] += counts[point]
    counts[point] = 0
    return tuple(counts)


def _side(points: Mapping[int, int], checkers: int) -> Side:
    for point in points:
        if point not in range(1, BAR + 1):
            raise InvalidValueError(f"there is no point {point!r}: use 1 to 24, or 25 for the bar")
    counts = [points.get(point, 0) for point in range(1, BAR + 1)]
    return (checkers - sum(counts), *counts)


def _checked_waiting(waiting: object) -> tuple[int, int]:
    counts = whole_numbers(waiting)
    if counts is None or len(counts) != 2 or min(counts) < 0:
        raise InvalidValueError("waiting checkers are two counts: the mover's, the opponent's")
    return counts[0], counts[1]


def _checked_trapped(trapped: object) -> Trapped:
    sides = [whole_numbers(side) for side in trapped] if isinstance(trapped, tuple | list) else []
    points = [tuple(sorted(set(side))) for side in sides if side is not None]
    if not len(points) == len(sides) == 2 or not set(points[0] + points[1]) <= set(range(1, BAR)):
        raise InvalidValueError(
            "pinned checkers are two lists of points from 1 to 24: the mover's, the opponent's"
        )
    return points[0], points[1]
