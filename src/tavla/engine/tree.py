"""Expectimax over boards, on one game's kernels.

Depth counts rolls of look-ahead, as GNU Backgammon counts plies: 0 is the network alone. Inside
the tree every reply is chosen at depth 0, and so is each rung or named double between two rolls.
Answers do not depend on what was asked before.
"""

from collections.abc import Collection, Sequence
from operator import mul
from typing import NamedTuple, Protocol

from tavla.engine.boards import DUE, OTHER, SWITCHES, Board, is_won, turned_board
from tavla.engine.filters import DEEPER, REPLIES, Filter
from tavla.engine.pending import ROLLS_AGAIN
from tavla.engine.values import Stakes, Value, turned
from tavla.rules.dice import ROLLS
from tavla.rules.position import HOME

_ROLL_CHANCES = [ways / 36 for _, ways in ROLLS]
_STEPS_TO_GO = [(point + HOME - 1) // HOME for point in range(SWITCHES)]
_TIED_DIGITS = 4
_REMEMBERED = 4000


class Kernels(Protocol):
    """The compiled part of the search. Stakes and values are those of a board's mover.

    Only `evaluate` takes a board in which the opponent acts next. Where no roll is due, the dice
    are ignored, and all 21 rolls have the same play.
    """

    def plays(self, board: Board, high: int, low: int) -> list[Board]:
        """The distinct results of a roll. A dead roll has one, in which only the turn passes."""

    def evaluate(self, boards: Sequence[Board]) -> Sequence[Value]: ...

    def look_ahead(
        self, boards: Sequence[Board], stakes: Stakes, pruning: Filter
    ) -> Sequence[Value]:
        """For each board, the mean over the 21 rolls of the value of the best play."""

    def last_replies(self) -> tuple[list[Board], Sequence[Value]]:
        """Those 21 plays and their values, from the last board of this thread's `look_ahead`."""


class Searched(NamedTuple):
    """One play of a roll. These sort in order of merit."""

    shallowness: int
    their_equity: float
    steps_to_go: int
    """Between equal plays, as in a game already decided, bring checkers home and take them off."""
    board: Board
    value: Value


class Tree:
    def __init__(self, kernels: Kernels, rounds: bool) -> None:
        """Without a bear-off table no game looks quite decided, unless the tree `rounds`."""
        self.kernels, self._rounds = kernels, rounds
        self._one_deep: dict[tuple[Board, Stakes], Value] = {}

    def deepen(
        self, boards: list[Board], stakes: Stakes, depth: int, kept: Collection[Board] | None = None
    ) -> list[Searched]:
        """Search one roll's plays, and sort them.

        Without `kept`, only the choice is wanted: plays that fall behind may be left out, and the
        search ends when one is left.
        """
        theirs, found = stakes.flipped(), dict[Board, Searched]()
        for reached in range(depth + 1):
            values = self.values(boards, theirs, reached)
            equities = [sum(map(mul, value, theirs)) for value in values]
            if self._rounds:
                equities = [round(equity, _TIED_DIGITS) for equity in equities]
            most, margin = DEEPER[reached] if reached < depth else (1, 0.0)
            limit = min(equities) + margin * stakes.point
            for board, value, equity in zip(boards, values, equities, strict=True):
                if equity <= limit or kept is not None:
                    to_go = sum(map(mul, board[OTHER:], _STEPS_TO_GO))
                    found[board] = Searched(-reached, equity, to_go, board, value)
            order = sorted(found.values())
            if reached == depth:
                break
            leaders = (play for play in order[:most] if play.shallowness == -reached)
            boards = [play.board for play in leaders if play.their_equity <= limit]
            if kept is not None:
                boards += [board for board in found if board in kept and board not in boards]
            elif len(boards) == 1:
                break
        return order

    def values(self, boards: Sequence[Board], stakes: Stakes, depth: int) -> Sequence[Value]:
        """The value of each board for its mover, whose `stakes` these are."""
        if depth == 0:
            return self.kernels.evaluate(boards)
        if any(board[DUE] or board[OTHER + DUE] for board in boards):
            return [self._after_what_is_due(board, stakes, depth) for board in boards]
        return self._before_a_roll(boards, stakes, depth)

    def replies(self, board: Board, stakes: Stakes) -> tuple[list[Board], Sequence[Value]]:
        self.kernels.look_ahead([board], stakes, REPLIES)
        return self.kernels.last_replies()

    def _before_a_roll(
        self, boards: Sequence[Board], stakes: Stakes, depth: int
    ) -> Sequence[Value]:
        if depth == 1:
            return self._one_roll_deep(boards, stakes)
        means = []
        for board in boards:
            values = self.values(self.replies(board, stakes)[0], stakes.flipped(), depth - 1)
            outcomes = zip(*values, strict=True)
            means.append(turned([sum(map(mul, by_roll, _ROLL_CHANCES)) for by_roll in outcomes]))
        return means

    def _one_roll_deep(self, boards: Sequence[Board], stakes: Stakes) -> Sequence[Value]:
        """Remembered for a while: a roll's luck needs what ranking the play before it found."""
        if len(self._one_deep) > _REMEMBERED:
            self._one_deep = {}  # Another thread may still be reading the old one.
        known = self._one_deep
        if new := [board for board in boards if (board, stakes) not in known]:
            found = self.kernels.look_ahead(new, stakes, REPLIES)
            known.update(zip(((board, stakes) for board in new), found, strict=True))
        return [known[board, stakes] for board in boards]

    def _after_what_is_due(self, board: Board, stakes: Stakes, depth: int) -> Value:
        if is_won(board):
            return self.kernels.evaluate([board])[0]
        if board[OTHER + DUE]:
            board = turned_board(board)
        elif board[DUE] > ROLLS_AGAIN:
            board = self.replies(board, stakes)[0][0]
        else:
            return self._before_a_roll([board], stakes, depth)[0]
        return turned(self._after_what_is_due(board, stakes.flipped(), depth))
