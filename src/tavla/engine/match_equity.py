"""The match equity table: the chance of winning a match from a score, between equal players.

It is computed, for any ruleset, from the chances of one game alone. Those come from the engine's
own rollouts of the starting position; docs/engine.md has the command. `rules` are the match's, and
`number` counts its games from 1, which matters where they take turns.
"""

from collections.abc import Callable
from functools import cache, partial
from itertools import product
from math import pi, sqrt

from tavla.engine.janowski import CONTACT_EFFICIENCY, Owner, Payoffs, cubeful_worth
from tavla.engine.values import Chances, Stakes, payouts
from tavla.rules.ruleset import Ruleset

STARTERS = {
    "tavla": Chances(0.527, 0.151, 0.0, 0.126, 0.0),
    "plakoto": Chances(0.532, 0.241, 0.000, 0.180, 0.000),
    "fevga": Chances(0.582, 0.130, 0.000, 0.055, 0.000),
    "nardy": Chances(0.592, 0.171, 0.000, 0.077, 0.000),
    "gulbahar": Chances(0.547, 0.240, 0.000, 0.163, 0.000),
    "acey-deucey": Chances(0.510, 0.453, 0.285, 0.432, 0.262),
    "hypergammon": Chances(0.528, 0.318, 0.022, 0.267, 0.017),
}
"""The chances of the side that rolls first, doubles allowed. In tavla a triple counts as two."""

_FIRST_ROLL_SPREAD = 0.03
"""The standard deviation of the winning chance when the first double can be offered."""


def match_chance(
    away: int,
    their_away: int,
    rules: Ruleset,
    starts: bool | None = None,
    late: bool = False,
    number: int = 1,
) -> float:
    """The chance, before game `number`, of the side that needs `away` points.

    `starts` says whether it rolls first, or is None when the opening throw decides. `late` means
    that the Crawford game has been played.
    """
    _fill(max(away, their_away), rules)
    return _entry(away, their_away, rules, starts, late, _place(rules, number))


def chance_after(away: int, their_away: int, rules: Ruleset, points: int, number: int = 1) -> float:
    """The match chance once a game begun at this score is won by `points`, or lost if negative."""
    _fill(max(away, their_away), rules)
    return _after(away, their_away, rules, number, points)


def payoffs_in(
    rules: Ruleset, worth: Callable[[int], float], needed: int, needed_by_them: int
) -> Payoffs:
    """What one game of these rules is played for."""
    _, mars, triple = payouts(rules)
    return Payoffs(worth, needed, needed_by_them, triple, mars)


def outcomes(payoffs: Payoffs, cube: int) -> Stakes:
    """The worth of each way to end a game, if the cube stays where it is."""
    values = (cube, payoffs.mars * cube, payoffs.triple * cube)
    return Stakes(*(payoffs.worth(sign * value) for sign in (1, -1) for value in values))


@cache
def _fill(length: int, rules: Ruleset) -> None:
    """Work out every score from the bottom, so that no entry has to wait for another."""
    starts = (True, False) if rules.winner_starts else (None,)
    places = range(1, len(rules.games) + 1)
    for away, their_away in product(range(1, length + 1), repeat=2):
        for start, late, place in product(starts, {False, 1 in (away, their_away)}, places):
            _entry(away, their_away, rules, start, late, place)


def _place(rules: Ruleset, number: int) -> int:
    return (number - 1) % len(rules.games) + 1


def _after(away: int, their_away: int, rules: Ruleset, number: int, points: int) -> float:
    starts = points > 0 if rules.winner_starts and points else None
    late = 1 in (away, their_away)
    score = away - max(points, 0), their_away + min(points, 0)
    return _entry(*score, rules, starts, late, _place(rules, number + 1))


@cache
def _entry(
    away: int, their_away: int, rules: Ruleset, starts: bool | None, late: bool, place: int
) -> float:
    if away <= 0 or their_away <= 0:
        return float(away <= 0)
    game = rules.of_game(place)
    chances = _opening_chances(game, starts)
    payoffs = payoffs_in(game, partial(_after, away, their_away, rules, place), away, their_away)
    if not rules.cube or away == their_away == 1 or (1 in (away, their_away) and not late):
        return outcomes(payoffs, 1).equity(chances)
    if away == 1:
        return 1 - _entry(their_away, 1, rules, None if starts is None else not starts, late, place)
    if their_away == 1:
        # The trailer doubles at once, and the leader drops if that costs less than playing on.
        stakes = outcomes(payoffs, 2)
        take, drop = stakes.equity(chances), payoffs.worth(1)
        free_drop = (stakes.win - stakes.lose) * _FIRST_ROLL_SPREAD / sqrt(2 * pi)
        return min(take, drop) - free_drop * (away % 2 == 0)
    return cubeful_worth(chances, payoffs, 1, Owner.CENTRE, CONTACT_EFFICIENCY)


def _opening_chances(game: Ruleset, starts: bool | None) -> Chances:
    """A game that has not been measured is taken to be like tavla."""
    starter = STARTERS.get(game.variant.key, STARTERS["tavla"])
    if starts is None:
        return Chances(*((a + b) / 2 for a, b in zip(starter, starter.flipped(), strict=True)))
    return starter if starts else starter.flipped()
