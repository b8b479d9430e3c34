"""A duel: two movers play cubeless games for points, in pairs on mirrored dice.

In a pair each side starts once and is given the rolls that the other had. The two games are not
independent, so the pair is the sample.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from tavla.engine.playout import Estimate, Mover, play_out
from tavla.engine.search import Search
from tavla.engine.values import Stakes
from tavla.rules.dice import Dice
from tavla.rules.position import Position
from tavla.rules.ruleset import Ruleset
from tavla.rules.turn import legal_plays


class Pair(NamedTuple):
    """The first side's means over two mirrored games."""

    raw_points: float
    points: float
    wins: float


class Duel(NamedTuple):
    """The first side's results, per game. Luck is taken out of all but `raw_points`."""

    games: int
    raw_points: Estimate
    points: Estimate
    wins: Estimate

    @staticmethod
    def of(pairs: Sequence[Pair]) -> "Duel":
        raw_points, points, wins = map(Estimate.of, zip(*pairs, strict=True))
        won = min(1.0, max(0.0, wins.mean))  # Taking luck out of a few games can overshoot.
        return Duel(2 * len(pairs), raw_points, points, wins._replace(mean=won))


def play_pair(first: Mover, second: Mover, judge: Search, rules: Ruleset, seed: str) -> Pair:
    stakes = Stakes.points(rules)
    out, back = (
        play_out(rules.start, movers, Random(seed), judge, rules, stakes, not rules.reroll_opening)
        for movers in ((first, second), (second, first))
    )
    return Pair(
        (stakes.equity(out.outcome) - stakes.equity(back.outcome)) / 2,
        (stakes.equity(out.adjusted) - stakes.equity(back.adjusted)) / 2,
        (out.adjusted.win + 1 - back.adjusted.win) / 2,
    )


def unaware_of_bans(search: Search, rules: Ruleset, depth: int) -> Mover:
    """The engine with its inputs for the bans off: it obeys them, but never plans for them."""
    free = replace(rules, ban_hit_and_run=False, forced_bear_off=False)
    stakes = Stakes.points(rules)

    def their_equity(result: Position) -> float:
        return stakes.equity(search.chances(result, free, stakes, depth))

    def move(position: Position, dice: Dice) -> Position:
        wanted = search.best(position, dice, free, stakes, depth)
        legal = [play.result for play in legal_plays(position, dice, rules)] or [position.flipped()]
        return wanted if wanted in legal else min(legal, key=their_equity)

    return Mover.plain(move)
