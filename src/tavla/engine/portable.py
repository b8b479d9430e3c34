"""Expectimax in plain Python, for where Numba cannot run. It makes the native search's choices.

Only the networks' matrix products are done elsewhere, a batch at a time. Inside the tree every
reply is chosen at depth 0. Answers do not depend on what was asked before.
"""

from array import array
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import chain
from operator import mul
from typing import Protocol, TypeAlias

from tavla.engine import inputs
from tavla.engine.filters import DEEPER, REPLIES, check_depth, point_value
from tavla.engine.network import chances_from_logits, known_chances, switches
from tavla.engine.results import SIDE, Board, board_of, position_of, results
from tavla.engine.search import Chances, RankedPlay, Stakes
from tavla.engine.weights import OUTCOMES, Layer, Weights
from tavla.rules.dice import ROLLS, Dice, checked_dice
from tavla.rules.errors import IllegalActionError
from tavla.rules.position import CHECKERS, HOME, Position
from tavla.rules.ruleset import Ruleset
from tavla.rules.turn import legal_plays

Floats: TypeAlias = "array[float]"

_DICE = [dice for dice, _ in ROLLS]
_ROLL_CHANCES = [ways / 36 for _, ways in ROLLS]
_STEPS_TO_GO = [(point + HOME - 1) // HOME for point in range(SIDE)]
_MOST_VALUES, _MOST_REPLIES = 50_000, 500


class Products(Protocol):
    """One network's arithmetic. Each method fills `outputs` with a row for each row it is given."""

    def run(self, rows: Floats, outputs: Floats) -> None: ...

    def run_on_counts(self, counts: bytes, units: Floats, width: int, outputs: Floats) -> None:
        """A count `c` stands for the `width` inputs in row `c` of `units`."""


Arithmetic: TypeAlias = Callable[[list[int], Floats], Products]
"""Builds a network from its widths, inputs first, and its layers' weights end to end."""


class PortableSearch:
    """A `Search` for one thread."""

    def __init__(self, weights: Weights, table: Sequence[int], arithmetic: Arithmetic) -> None:
        self._main = _network(weights.main, arithmetic)
        self._pruner = _network(weights.pruner, arithmetic)
        self._table = table
        self._units = _zeros((CHECKERS + 1) * inputs.UNITS)
        for count in range(CHECKERS + 1):
            inputs.encode_count(count, self._units, count * inputs.UNITS)
        self._values: dict[int, dict[Board, Chances]] = {}
        self._replies: dict[tuple[Board, int, Stakes], list[Board]] = {}

    def chances(self, position: Position, rules: Ruleset, stakes: Stakes, depth: int) -> Chances:
        check_depth(depth)
        return self._searched([board_of(position)], rules, stakes, depth)[0]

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
        plays = {board_of(play.result): play for play in legal_plays(position, dice, rules)}
        kept = plays.keys() & map(board_of, keep)
        return [
            RankedPlay(plays[board], chances, stakes.equity(chances), reached)
            for board, chances, reached in self._deepen(list(plays), rules, stakes, depth, kept)
        ]

    def best(
        self, position: Position, dice: Dice, rules: Ruleset, stakes: Stakes, depth: int
    ) -> Position:
        check_depth(depth)
        (boards,) = results(_unfinished(position), [checked_dice(dice)], rules)
        return position_of(self._deepen(boards, rules, stakes, depth)[0][0])

    def replies(
        self, position: Position, rules: Ruleset, stakes: Stakes
    ) -> list[tuple[Position, Chances]]:
        boards = self._best_replies(_unfinished(position), rules, stakes)
        values = zip(boards, self._evaluated(boards, rules), strict=True)
        return [(position_of(board), chances.flipped()) for board, chances in values]

    def _deepen(
        self,
        boards: list[Board],
        rules: Ruleset,
        stakes: Stakes,
        depth: int,
        kept: Collection[Board] | None = None,
    ) -> list[tuple[Board, Chances, int]]:
        """One roll's plays in order, each with its maker's chances and the depth it reached.

        Without `kept`, only the choice is wanted, and the search ends when one play is left.
        """
        found: dict[Board, tuple[Board, Chances, int]] = {}
        equities: dict[Board, float] = {}

        def merit(board: Board) -> tuple[int, float, int, Board]:
            # Between equals, as in a game already decided, bring checkers home and take them off.
            to_go = sum(map(mul, board[SIDE:], _STEPS_TO_GO))
            return -found[board][2], -equities[board], to_go, board

        chosen = boards
        for reached in range(depth + 1):
            values = self._searched(chosen, rules, stakes.flipped(), reached)
            for board, theirs in zip(chosen, values, strict=True):
                found[board] = board, theirs.flipped(), reached
                equities[board] = stakes.equity(found[board][1])
            boards = sorted(boards, key=merit)
            if reached == depth or not boards:
                break
            most, margin = DEEPER[reached]
            floor = equities[boards[0]] - margin * point_value(stakes)
            chosen = [b for b in boards[:most] if found[b][2] == reached and equities[b] >= floor]
            if kept is None and len(chosen) == 1:
                break
            chosen += [board for board in kept or () if board not in chosen]
        return [found[board] for board in boards]

    def _searched(
        self, boards: Sequence[Board], rules: Ruleset, stakes: Stakes, depth: int
    ) -> list[Chances]:
        """The chances on each board for the side on roll, whose `stakes` these are."""
        if not depth:
            return self._evaluated(boards, rules)
        found = []
        for board in boards:
            if CHECKERS in (board[0], board[SIDE]):
                found += self._evaluated([board], rules)
                continue
            replies = self._best_replies(board, rules, stakes)
            parts = zip(*self._searched(replies, rules, stakes.flipped(), depth - 1), strict=True)
            found.append(Chances(*(sum(map(mul, p, _ROLL_CHANCES)) for p in parts)).flipped())
        return found

    def _best_replies(self, board: Board, rules: Ruleset, stakes: Stakes) -> list[Board]:
        key = board, switches(rules), stakes
        if key not in self._replies:
            shortlists = self._pruned(results(board, _DICE, rules))
            boards = list(chain(*shortlists))
            values = map(stakes.flipped().equity, self._evaluated(boards, rules))
            their_equity = dict(zip(boards, values, strict=True)).__getitem__
            if len(self._replies) >= _MOST_REPLIES:
                self._replies.clear()
            self._replies[key] = [min(plays, key=their_equity) for plays in shortlists]
        return self._replies[key]

    def _pruned(self, rolls: list[list[Board]]) -> list[list[Board]]:
        """Of each roll's plays, those that the pruning network passes, its favourite first."""
        boards = list(dict.fromkeys(chain(*rolls)))
        scores = _zeros(len(boards))
        self._pruner.run_on_counts(b"".join(boards), self._units, inputs.UNITS, scores)
        score = dict(zip(boards, scores, strict=True))
        shortlists = []
        for plays in rolls:
            leaders = sorted(plays, key=score.__getitem__, reverse=True)[: REPLIES.most]
            floor = score[leaders[0]] - REPLIES.margin
            shortlists.append([board for board in leaders if score[board] >= floor])
        return shortlists

    def _evaluated(self, boards: Sequence[Board], rules: Ruleset) -> list[Chances]:
        flags = switches(rules)
        values = self._values.setdefault(flags, {})
        if len(values) > _MOST_VALUES:
            values.clear()
        unknown: dict[Board, Position] = {}
        for board in boards:
            if board not in values:
                position = position_of(board)
                if known := known_chances(position, rules, self._table):
                    values[board] = known
                else:
                    unknown[board] = position
        if unknown:
            logits = _zeros(len(unknown) * OUTCOMES)
            self._main.run(_encoded(unknown.values(), flags), logits)
            for row, (board, position) in enumerate(unknown.items()):
                start = row * OUTCOMES
                values[board] = chances_from_logits(position, logits[start : start + OUTCOMES])
        return [values[board] for board in boards]


def _network(layers: Sequence[Layer], arithmetic: Arithmetic) -> Products:
    weights = _zeros(0)
    for layer in layers:
        weights.fromlist(layer.floats())
    return arithmetic([layers[0].inputs, *(layer.outputs for layer in layers)], weights)


def _encoded(positions: Iterable[Position], flags: int) -> Floats:
    rows = _zeros(0)
    for position in positions:
        row = [0.0] * inputs.INPUTS
        inputs.encode(position.mover, position.opponent, flags, row)
        rows.fromlist(row)
    return rows


def _zeros(count: int) -> Floats:
    return array("f", bytes(4 * count))


def _unfinished(position: Position) -> Board:
    if position.is_over:
        raise IllegalActionError("the game is over: one side has borne off every checker")
    return board_of(position)
