"""Move filters: which plays are worth a closer look. Margins are in points of a single game."""

from typing import NamedTuple

from tavla.rules.errors import InvalidValueError

MAX_DEPTH = 4


class Filter(NamedTuple):
    """Keep up to `most` plays, of those within `margin` of the best."""

    most: int
    margin: float


REPLIES = Filter(4, 0.05)
"""Inside the look-ahead: the plays that the pruning network passes to the main one."""

SHORTFALL = 0.1
"""A look-ahead that falls this far short of the network's own value is made again with every play.

Pruning can only harm the side on roll, and in an odd position it may drop the one play that wins.
"""

DEEPER = (Filter(8, 0.12), Filter(5, 0.05), Filter(3, 0.025), Filter(2, 0.012))
"""At the root: entry `d` picks, of the plays searched to depth `d`, those to search deeper."""


def check_depth(depth: int) -> None:
    if depth not in range(MAX_DEPTH + 1):
        raise InvalidValueError(f"the depth must be 0 to {MAX_DEPTH} rolls, not {depth!r}")
