"""The course's exercises. The page has the words; the positions and the judging are here.

The learner is player 0 and on roll. Each side's checkers are in its own numbering. A goal is
asked of the position after the play, with the learner as its mover.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from tavla.rules.dice import Dice
from tavla.rules.game import Game, by_player
from tavla.rules.match import Match
from tavla.rules.position import BAR, CHECKERS, OFF, Position
from tavla.rules.ruleset import BACKGAMMON, COFFEEHOUSE, STRICT, Ruleset

ExerciseName: TypeAlias = Literal[
    "run",
    "point",
    "blocked",
    "larger",
    "threes",
    "sixes",
    "hit",
    "enter",
    "gele",
    "home",
    "high",
    "last",
    "mars",
    "save",
    "stay",
    "waste",
    "triple",
]
Goal: TypeAlias = Callable[[Position], bool]


@dataclass(frozen=True, slots=True)
class Exercise:
    position: Position
    dice: Dice
    goal: Goal
    rules: Ruleset = COFFEEHOUSE

    @property
    def match(self) -> Match:
        game = Game(by_player(self.position, 0), 0, self.dice, turns=1)
        return replace(Match.start(rules=self.rules), game=game)


def _holding(counts: Mapping[int, int]) -> Goal:
    return lambda after: all(after.mover[place] >= count for place, count in counts.items())


def _hitting(after: Position) -> bool:
    return after.opponent[BAR] > 0


def _any_play(_: Position) -> bool:
    return True


_WINNING = _holding({OFF: CHECKERS})

_OPENING = COFFEEHOUSE.start
_BUILT = {24: 2, 13: 4, 8: 2, 6: 3, 5: 2, 4: 2}
_ON_THE_BAR = Position.of({BAR: 1, 24: 1, 13: 5, 8: 3, 6: 5}, _BUILT)
_ALL_HOME = {6: 4, 5: 4, 4: 3, 3: 2, 2: 2}
_SOME_OFF = {6: 3, 5: 3, 4: 2, 3: 2}

EXERCISES: Mapping[ExerciseName, Exercise] = {
    "run": Exercise(_OPENING, (6, 5), _holding({13: 6})),
    "point": Exercise(_OPENING, (3, 1), _holding({5: 2})),
    "blocked": Exercise(_OPENING, (5, 3), _holding({16: 1})),
    "larger": Exercise(
        Position.of({24: 1, 5: 4, 4: 4, 3: 3, 2: 3}, {12: 2, 8: 3, 5: 4, 4: 3, 3: 3}),
        (6, 5),
        _any_play,
    ),
    "threes": Exercise(_OPENING, (3, 3), _holding({5: 2, 3: 2})),
    "sixes": Exercise(_OPENING, (6, 6), _holding({18: 2, 7: 2})),
    "hit": Exercise(
        Position.of({24: 2, 13: 5, 8: 3, 6: 5}, {24: 1, 16: 1, 13: 5, 8: 3, 6: 5}), (4, 2), _hitting
    ),
    "enter": Exercise(_ON_THE_BAR, (6, 3), _any_play),
    "gele": Exercise(_ON_THE_BAR, (6, 5), _any_play),
    "home": Exercise(
        Position.of({8: 1, 6: 4, 5: 4, 4: 3, 3: 2, 2: 1}, _ALL_HOME), (5, 3), _holding({OFF: 1})
    ),
    "high": Exercise(Position.of({4: 1, 3: 2, 1: 2}, _SOME_OFF), (6, 5), _any_play),
    "last": Exercise(Position.of({5: 1, 2: 1}, {2: 1, 1: 1}), (5, 2), _WINNING),
    "mars": Exercise(Position.of({3: 1, 1: 1}, {9: 2, 6: 4, 5: 4, 4: 3, 3: 2}), (4, 3), _WINNING),
    "save": Exercise(
        Position.of({10: 1, 6: 5, 5: 4, 3: 3, 2: 2}, {1: 2}), (4, 3), _holding({OFF: 1})
    ),
    "stay": Exercise(
        Position.of({24: 2, 13: 5, 8: 3, 6: 5}, {24: 1, 20: 1, 13: 5, 8: 3, 6: 5}),
        (3, 1),
        _hitting,
        STRICT,
    ),
    "waste": Exercise(Position.of({3: 1, 1: 2}, _SOME_OFF), (4, 2), _any_play, STRICT),
    "triple": Exercise(
        Position.of({2: 2}, {24: 1, 6: 4, 5: 4, 4: 3, 3: 3}), (6, 4), _WINNING, BACKGAMMON
    ),
}
