"""Positions that self-play seldom reaches, to start games from.

Each maker lists the points of both sides' checkers, each side in its own numbering. Checkers that
are not listed have been borne off.
"""

from collections import Counter
from collections.abc import Callable
from math import exp
from random import Random
from typing import TypeAlias

from tavla.rules.position import BAR, CHECKERS, HOME, Position

Sides: TypeAlias = tuple[list[int], list[int]]
Maker: TypeAlias = Callable[[Random], Sides]


def far_prime(random: Random) -> Sides:
    """A prime outside its owner's own half of the board, with checkers behind it."""
    return _primed(random, front=random.randint(10, 18), length=random.randint(4, 6))


def containment(random: Random) -> Sides:
    """A prime or part of one nearer home, with checkers behind it."""
    return _primed(random, front=random.randint(1, 9), length=random.randint(3, 6))


def back_game(random: Random) -> Sides:
    """Two to four points held deep in the other side's home, which is coming in to bear off."""
    anchors = random.sample(range(20, BAR), random.choice((2, 2, 2, 3, 3, 4)))
    behind = anchors * 2 + random.choices(anchors, k=random.randint(0, 3))
    free = [point for point in range(1, 12) if BAR - point not in anchors]
    points = free[random.randint(0, 2) :][: random.randint(4, 6)]
    ahead = points * 2 + random.choices(points, k=CHECKERS - 2 * len(points))
    timing = range(2, random.randint(HOME, 13) + 1)
    return behind + random.choices(timing, k=CHECKERS - len(behind)), ahead


def deep_back_game(random: Random) -> Sides:
    """Three to five points held in the other side's home, which has to pile up on the rest."""
    anchors = random.sample(range(20, BAR), random.choice((3, 3, 4, 4, 5)))
    behind = anchors * 2 + random.choices(anchors, k=random.randint(0, 2))
    behind += random.choices(range(2, 19), k=CHECKERS - len(behind))
    free = [point for point in range(1, BAR) if BAR - point not in behind]
    stragglers = random.choices([*free, BAR], k=random.randint(0, 5))
    home = [point for point in free if point <= HOME]
    return behind, stragglers + random.choices(home, home, k=CHECKERS - len(stragglers))


def scattered(random: Random) -> Sides:
    """Each side in a clump or two, anywhere."""
    points = range(1, BAR)
    first, second = (_clumps(random) for _ in range(2))
    own = [p for p in points if random.random() * first[p] > random.random() * second[BAR - p]]
    other = [point for point in points if BAR - point not in own]
    own, other = (
        random.choices(side, [liking[p] for p in side], k=_left(random, 0.15, 14)) if side else []
        for side, liking in ((own, first), (other, second))
    )
    return own, other


_SHARES: dict[Maker, float] = {
    far_prime: 0.25,
    containment: 0.2,
    back_game: 0.15,
    deep_back_game: 0.2,
    scattered: 0.2,
}


def odd_position(random: Random, maker: Maker | None = None) -> Position:
    """A game in progress, of this kind or of any, with either side on roll."""
    maker = maker or random.choices(list(_SHARES), list(_SHARES.values()))[0]
    while True:
        first, second = maker(random)
        if first and second and not {BAR - point for point in first} & set(second):
            position = Position.of(Counter(first), Counter(second))
            return position if random.random() < 0.5 else position.flipped()


def _primed(random: Random, front: int, length: int) -> Sides:
    """Up to three checkers are caught, and the rest of their side has piled up at home."""
    caught = [BAR - random.randrange(front) for _ in range(1 + int(3 * random.random() ** 2))]
    spread = HOME * random.random()
    at_home = max(_left(random, 0.4, 12) - len(caught), 0)
    home = [1 + int(spread * random.random() ** 2) for _ in range(at_home)]
    last = BAR - 1 - max(home, default=0)
    spares = [min(front + random.randrange(12), last) for _ in range(CHECKERS - 2 * length)]
    return [*range(front, front + length)] * 2 + spares, caught + home


def _clumps(random: Random) -> list[float]:
    """How likely a checker is on each point."""
    clumps = [(BAR * random.random() ** 1.3, random.uniform(1, 5)) for _ in range(2)]
    return [
        1e-3 + sum(exp(-(((point - centre) / width) ** 2)) for centre, width in clumps)
        for point in range(BAR)
    ]


def _left(random: Random, chance: float, most_off: int) -> int:
    """How many checkers a side still has, when it has borne some off with this chance."""
    return CHECKERS - (random.randint(0, most_off) if random.random() < chance else 0)
