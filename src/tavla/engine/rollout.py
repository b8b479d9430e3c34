"""Rollouts: a position's chances, measured by playing it out many times without the cube.

A trial's dice depend on the seed and its number alone. So trials can be shared among processes,
and plays that are rolled out side by side meet the same dice.
"""

import statistics
from collections.abc import Iterable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from tavla.engine.playout import Estimate, play_out
from tavla.engine.search import Chances, Search, Stakes
from tavla.rules.position import Position
from tavla.rules.ruleset import Ruleset


class Rollout(NamedTuple):
    chances: Chances
    errors: Chances
    """The standard error of each chance."""
    equity: Estimate

    @staticmethod
    def of(trials: Sequence[Chances], stakes: Stakes) -> "Rollout":
        columns = list(zip(*trials, strict=True))
        return Rollout(
            Chances(*(min(1.0, max(0.0, statistics.fmean(column))) for column in columns)),
            Chances(*(Estimate.of(column).error for column in columns)),
            Estimate.of([stakes.equity(trial) for trial in trials]),
        )


def run_trials(
    search: Search,
    position: Position,
    rules: Ruleset,
    stakes: Stakes,
    depth: int,
    seed: int,
    numbers: Iterable[int],
) -> list[Chances]:
    """Each trial's result with the luck taken out, for the side on roll and its `stakes`."""
    movers = (
        partial(search.best, rules=rules, stakes=stakes, depth=depth),
        partial(search.best, rules=rules, stakes=stakes.flipped(), depth=depth),
    )
    return [
        play_out(position, movers, Random(f"{seed}/{number}"), search, rules, stakes).adjusted
        for number in numbers
    ]
