"""The match equity table: the chance of winning a match from a score, between equal players.

It is computed, for any ruleset, from the chances of one game alone. Those come from the engine's
own rollouts of the starting position; docs/engine.md has the command.
"""

from functools import cache, partial
from math import pi, sqrt

from tavla.engine.janowski import CONTACT_EFFICIENCY, Owner, Payoffs, cubeful_worth
from tavla.engine.search import Chances, Stakes
from tavla.rules.ruleset import Ruleset

STARTER = Chances(0.527, 0.151, 0.0, 0.126, 0.0)
"""The chances of the side that rolls first, doubles allowed. A backgammon counts as a mars."""

_EITHER = Chances(*((a + b) / 2 for a, b in zip(STARTER, STARTER.flipped(), strict=True)))
_FIRST_ROLL_SPREAD = 0.03
"""The standard deviation of the winning chance when the first double can be offered."""


@cache
def match_chance(
    away: int, their_away: int, rules: Ruleset, starts: bool | None = None, late: bool = False
) -> float:
    """The chance, before a game, of the side that needs `away` points.

    `starts` says whether it rolls first, or is None when the opening throw decides. `late` means
    that the Crawford game has been played.
    """
    if away <= 0 or their_away <= 0:
        return float(away <= 0)
    chances = _EITHER if starts is None else STARTER if starts else STARTER.flipped()
    payoffs = Payoffs(
        partial(chance_after, away, their_away, rules), away, their_away, 2 + rules.triple_win
    )
    if not rules.cube or away == their_away == 1 or (1 in (away, their_away) and not late):
        return outcomes(payoffs, 1).equity(chances)
    if away == 1:
        return 1 - match_chance(their_away, 1, rules, None if starts is None else not starts, late)
    if their_away == 1:
        # The trailer doubles at once, and the leader drops if that costs less than playing on.
        stakes = outcomes(payoffs, 2)
        take, drop = stakes.equity(chances), payoffs.worth(1)
        free_drop = (stakes.win - stakes.lose) * _FIRST_ROLL_SPREAD / sqrt(2 * pi)
        return min(take, drop) - free_drop * (away % 2 == 0)
    return cubeful_worth(chances, payoffs, 1, Owner.CENTRE, CONTACT_EFFICIENCY)


@cache
def chance_after(away: int, their_away: int, rules: Ruleset, points: int) -> float:
    """The match chance once a game begun at this score is won by `points`, or lost if negative."""
    starts = points > 0 if rules.winner_starts else None
    late = 1 in (away, their_away)
    return match_chance(away - max(points, 0), their_away + min(points, 0), rules, starts, late)


def outcomes(payoffs: Payoffs, cube: int) -> Stakes:
    """The worth of each way to end a game, if the cube stays where it is."""
    values = (cube, 2 * cube, payoffs.triple * cube)
    return Stakes(*(payoffs.worth(sign * value) for sign in (1, -1) for value in values))
