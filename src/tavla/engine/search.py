"""What every search offers, native or portable.

Chances and stakes are always one side's, and each method says whose. Depth counts rolls of
look-ahead, as GNU Backgammon counts plies: 0 is the network alone.
"""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from tavla.rules.dice import Dice
from tavla.rules.position import Position
from tavla.rules.ruleset import Ruleset
from tavla.rules.turn import Play


class Chances(NamedTuple):
    """Wins include mars wins, which include backgammons. The same holds for losses."""

    win: float
    win_mars: float
    win_backgammon: float
    lose_mars: float
    lose_backgammon: float

    def flipped(self) -> "Chances":
        """The other side's chances."""
        win, win_mars, win_backgammon, lose_mars, lose_backgammon = self
        return Chances(1 - win, lose_mars, lose_backgammon, win_mars, win_backgammon)


class Stakes(NamedTuple):
    """What each of the six outcomes pays a side. The other side is paid the opposite."""

    win: float = 1.0
    win_mars: float = 2.0
    win_backgammon: float = 2.0
    lose: float = -1.0
    lose_mars: float = -2.0
    lose_backgammon: float = -2.0

    @staticmethod
    def points(rules: Ruleset) -> "Stakes":
        """Points per game, with no score to play for."""
        return Stakes(win_backgammon=3.0, lose_backgammon=-3.0) if rules.triple_win else Stakes()

    def flipped(self) -> "Stakes":
        """The other side's stakes."""
        return Stakes(*(-stake for stake in self[3:] + self[:3]))

    def equity(self, chances: Chances) -> float:
        return (
            self.lose
            + chances.win * (self.win - self.lose)
            + chances.win_mars * (self.win_mars - self.win)
            + chances.win_backgammon * (self.win_backgammon - self.win_mars)
            + chances.lose_mars * (self.lose_mars - self.lose)
            + chances.lose_backgammon * (self.lose_backgammon - self.lose_mars)
        )


class RankedPlay(NamedTuple):
    """A play, with the chances and equity of the side that makes it."""

    play: Play
    chances: Chances
    equity: float
    depth: int
    """How deep this play was searched: a move filter drops poor plays early."""


class Search(Protocol):
    def chances(self, position: Position, rules: Ruleset, stakes: Stakes, depth: int) -> Chances:
        """The mover's chances before rolling, both sides playing for the mover's `stakes`."""

    def rank(
        self,
        position: Position,
        dice: Dice,
        rules: Ruleset,
        stakes: Stakes,
        depth: int,
        keep: Sequence[Position] = (),
    ) -> list[RankedPlay]:
        """Every legal play, deepest searched and then best first. Empty for a dead roll.

        Plays whose result is in `keep` pass every move filter, and so does a best play to set
        beside them.
        """

    def best(
        self, position: Position, dice: Dice, rules: Ruleset, stakes: Stakes, depth: int
    ) -> Position:
        """The best play's result, opponent on roll, doing no more work than the choice needs.

        A dead roll only passes the turn.
        """

    def replies(
        self, position: Position, rules: Ruleset, stakes: Stakes
    ) -> list[tuple[Position, Chances]]:
        """For each of the 21 `ROLLS`, the mover's best result at depth 0 and the mover's chances.

        Their weighted mean is `chances` at depth 1, so luck measured against it averages zero.
        """
