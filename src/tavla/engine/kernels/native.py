"""Expectimax on the kernels.

The kernels look one roll ahead; deeper searches call them on each of the 21 best replies. Inside
the tree every reply is chosen at depth 0. Answers do not depend on what was asked before.
"""

import functools
import threading
from collections.abc import Sequence

import numpy as np

from tavla.engine.filters import DEEPER, REPLIES, check_depth, point_value
from tavla.engine.kernels.evaluation import evaluate_boards, lay_out
from tavla.engine.kernels.lookahead import (
    ROLL_CHANCES,
    ROLLS,
    Workspace,
    expand_boards,
    new_workspace,
)
from tavla.engine.kernels.plays import BOARD, OTHER, list_plays, to_board, to_position
from tavla.engine.kernels.simd import Array
from tavla.engine.network import chances_of, switches
from tavla.engine.search import Chances, RankedPlay, Stakes
from tavla.engine.weights import OUTCOMES, Weights, shipped_weights
from tavla.rules.dice import Dice, checked_dice
from tavla.rules.errors import IllegalActionError
from tavla.rules.position import Position
from tavla.rules.ruleset import COFFEEHOUSE, Ruleset
from tavla.rules.turn import legal_plays

_CACHE_SLOTS = 1 << 15
_TURNED = np.array([3, 4, 5, 0, 1, 2])
# Between equal plays, as in a game already decided, bring checkers home and take them off.
_STEPS_TO_GO = np.zeros(BOARD, np.int64)
_STEPS_TO_GO[OTHER : OTHER + 26] = [(point + 5) // 6 for point in range(26)]


class NativeSearch:
    """A `Search` that any number of threads may share. Its first answer compiles the kernels."""

    def __init__(self, weights: Weights | None = None) -> None:
        self._networks = lay_out(weights or shipped_weights())
        self._threads = threading.local()

    def warm_up(self) -> None:
        """Compile or load every kernel now, rather than during the first search."""
        self.best(COFFEEHOUSE.start, (2, 1), COFFEEHOUSE, Stakes(), 0)
        self.replies(COFFEEHOUSE.start, COFFEEHOUSE, Stakes())

    def chances(self, position: Position, rules: Ruleset, stakes: Stakes, depth: int) -> Chances:
        check_depth(depth)
        values = self._values(_boards([position], rules), stakes, depth)
        return chances_of(values[0].tolist())

    def rank(
        self,
        position: Position,
        dice: Dice,
        rules: Ruleset,
        stakes: Stakes,
        depth: int,
        keep: Sequence[Position] = (),
    ) -> list[RankedPlay]:
        check_depth(depth)
        plays = legal_plays(position, dice, rules)
        if not plays:
            return []
        boards = _boards([play.result for play in plays], rules)
        kept = np.array([play.result in keep for play in plays])
        order, values, equities, depths = self._deepen(boards, stakes, depth, kept)
        chances = values[:, _TURNED].tolist()
        return [
            RankedPlay(plays[at], chances_of(chances[at]), float(equities[at]), int(depths[at]))
            for at in order
        ]

    def best(
        self, position: Position, dice: Dice, rules: Ruleset, stakes: Stakes, depth: int
    ) -> Position:
        check_depth(depth)
        low, high = sorted(checked_dice(dice))
        plays = self._room().plays
        count = list_plays(plays, _unfinished(position, rules), 0, high, low)
        boards = plays.boards[:count].copy()
        return to_position(boards[self._deepen(boards, stakes, depth)[0][0] if count > 1 else 0])

    def replies(
        self, position: Position, rules: Ruleset, stakes: Stakes
    ) -> list[tuple[Position, Chances]]:
        boards, values = self._expand(_unfinished(position, rules), stakes)
        chances = map(chances_of, values[:, _TURNED].tolist())
        return list(zip(map(to_position, boards), chances, strict=True))

    def _room(self) -> Workspace:
        if not hasattr(self._threads, "room"):
            self._threads.room = new_workspace(self._networks, _CACHE_SLOTS)
        room: Workspace = self._threads.room
        return room

    def _deepen(
        self, boards: Array, stakes: Stakes, depth: int, kept: Array | None = None
    ) -> tuple[Array, Array, Array, Array]:
        """Search one roll's plays. Returns their order, values, equities and depths.

        Without `kept`, only the choice is wanted, and the search ends when one play is left.
        """
        theirs, payoffs = stakes.flipped(), np.array(stakes)[_TURNED]
        values = self._values(boards, theirs, 0)
        depths = np.zeros(len(boards), np.int64)
        # The last key makes the choice among equals independent of the order of `boards`.
        ties = (np.argsort(np.argsort(boards.view(f"V{BOARD}")[:, 0])), boards @ _STEPS_TO_GO)
        for reached in range(depth + 1):
            equities = (values * payoffs).sum(axis=1)
            order = np.lexsort((*ties, -equities, -depths))
            if reached == depth:
                break
            most, margin = DEEPER[reached]
            leaders = order[:most]
            floor = equities[order[0]] - margin * point_value(stakes)
            chosen = leaders[(depths[leaders] == reached) & (equities[leaders] >= floor)]
            if kept is not None:
                chosen = np.union1d(chosen, np.flatnonzero(kept))
            elif len(chosen) == 1:
                break
            values[chosen] = self._values(boards[chosen], theirs, reached + 1)
            depths[chosen] = reached + 1
        return order, values, equities, depths

    def _values(self, boards: Array, stakes: Stakes, depth: int) -> Array:
        """The value of each board for the side on roll, whose `stakes` these are."""
        if not depth:
            values = np.empty((len(boards), OUTCOMES), np.float32)
            evaluate_boards(self._networks, self._room().activations, boards, values)
            return values.astype(np.float64)
        replies, values = self._expand(boards, stakes)
        if depth > 1:
            values = self._values(replies, stakes.flipped(), depth - 1)
        means: Array = ROLL_CHANCES @ values.reshape(len(boards), len(ROLLS), OUTCOMES)
        return means[:, _TURNED]

    def _expand(self, boards: Array, stakes: Stakes) -> tuple[Array, Array]:
        replies = np.empty((len(boards) * len(ROLLS), BOARD), np.int8)
        values = np.empty((len(replies), OUTCOMES), np.float32)
        payoffs = np.array(stakes, np.float32)
        expand_boards(self._networks, self._room(), boards, payoffs, REPLIES, replies, values)
        return replies, values


@functools.cache
def shipped_search() -> NativeSearch:
    """The search on the shipped weights, which the whole process shares."""
    return NativeSearch()


def _boards(positions: Sequence[Position], rules: Ruleset) -> Array:
    flags = switches(rules)
    return np.array([to_board(position, flags) for position in positions])


def _unfinished(position: Position, rules: Ruleset) -> Array:
    if position.is_over:
        raise IllegalActionError("the game is over: one side has borne off every checker")
    return _boards([position], rules)
