"""One position to be studied, with all that a search of it needs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from tavla.engine.cube import rank_plays, searched_play
from tavla.engine.search import RankedPlay, Search
from tavla.engine.standing import Standing
from tavla.engine.values import has_mars
from tavla.formats.ids import read_position
from tavla.formats.situation import Situation
from tavla.rules.dice import Dice
from tavla.rules.errors import InvalidValueError
from tavla.rules.position import Position
from tavla.rules.ruleset import Ruleset
from tavla.rules.scoring import check_undecided
from tavla.rules.turn import Play, checked_play

Steps = Sequence[Sequence[int]]


@dataclass(frozen=True)
class Problem:
    """Every figure is that of the player on roll."""

    search: Search
    situation: Situation
    match_rules: Ruleset

    def __post_init__(self) -> None:
        check_undecided(self.position, self.situation.game_rules(self.match_rules))

    @staticmethod
    def read(search: Search, position: str, rules: str) -> "Problem":
        ruleset = Ruleset.named(rules)
        return Problem(search, read_position(position, ruleset), ruleset)

    def but(self, **changes: Any) -> "Problem":
        """With these fields of the situation changed."""
        return replace(self, situation=replace(self.situation, **changes))

    @cached_property
    def standing(self) -> Standing:
        return Standing.of(self.situation, self.match_rules)

    @property
    def rules(self) -> Ruleset:
        """Those of the present game."""
        return self.standing.rules

    @property
    def position(self) -> Position:
        return self.situation.position

    @property
    def dice(self) -> Dice:
        if self.situation.dice is None:
            raise InvalidValueError("there is no play before the roll")
        return self.situation.dice

    @cached_property
    def unit(self) -> float:
        """The equity that the coach calls 1.

        Where a game scores up to 15, an ordinary win is worth several points, and errors with it.
        """
        return 1.0 if has_mars(self.rules) else self.standing.stakes.point

    def play_of(self, steps: Steps) -> Play:
        return checked_play(self.position, self.dice, steps, self.rules, self.situation.count)

    def searched(self, play: Play, depth: int) -> RankedPlay:
        return searched_play(self.search, self.position, self.dice, play, self.standing, depth)

    def ranked(self, depth: int, keep: Sequence[Position] = ()) -> list[RankedPlay]:
        """Every legal play, the best first. A dead roll has one, with no steps."""
        found = rank_plays(self.search, self.position, self.dice, self.standing, depth, keep)
        return found or [self.searched(Play((), self.position.flipped()), depth)]
