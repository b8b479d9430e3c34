"""How good a set of weights is: by judged decisions, or by a duel. Neither is ever trained on."""

import json
import math
from pathlib import Path
from typing import NamedTuple

from tavla.engine.duel import play_pair
from tavla.engine.kernels.native import NativeKernels
from tavla.engine.playout import Mover
from tavla.engine.search import Search
from tavla.engine.values import Stakes
from tavla.engine.weights import Weights
from tavla.formats.position_id import from_position_id
from tavla.rules.dice import Dice, checked_dice
from tavla.rules.errors import FormatError, TavlaError
from tavla.rules.position import Position
from tavla.rules.ruleset import COFFEEHOUSE, rules_of
from tavla.rules.variants import VARIANTS


class Decision(NamedTuple):
    position: Position
    dice: Dice
    equities: dict[Position, float]
    """For the result of each legal play."""

    def loss(self, result: Position) -> float:
        """In thousandths of a point."""
        if result not in self.equities:
            raise FormatError("a judged decision lacks one of its legal plays")
        return 1000 * (max(self.equities.values()) - self.equities[result])


def read_decisions(path: Path) -> list[Decision]:
    """Read lines of {"position": ID, "dice": [a, b], "plays": {ID of the result: equity}}."""
    try:
        lines = path.read_bytes().splitlines()
    except OSError as error:
        raise TavlaError(f"cannot read {path}: {error.strerror}") from error
    decisions = []
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
            plays = {from_position_id(play): float(worth) for play, worth in row["plays"].items()}
            if not all(map(math.isfinite, plays.values())):
                raise ValueError("an equity is not a finite number")
            position = from_position_id(row["position"])
            decisions.append(Decision(position, checked_dice(row["dice"]), plays))
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            raise FormatError(
                f"line {number} of {path} is not a judged decision: {error}"
            ) from error
    if not decisions:
        raise FormatError(f"{path} holds no decisions")
    return decisions


def decision_losses(weights: Weights, decisions: list[Decision]) -> list[float]:
    """What the network alone loses on each decision, under coffeehouse rules."""
    search = _search_of(weights)
    return [
        decision.loss(search.best(decision.position, decision.dice, COFFEEHOUSE, Stakes(), 0))
        for decision in decisions
    ]


def duel_losses(weights: Weights, rival: Weights, pairs: int, seed: str = "run") -> list[float]:
    """Thousandths of a point a game lost to the `rival`, in each pair of games of this seed."""
    rules, searches = rules_of(VARIANTS[weights.game]), (_search_of(rival), _search_of(weights))
    theirs, ours = (Mover.searching(each, rules, Stakes.points(rules), 0) for each in searches)
    played = (play_pair(theirs, ours, searches[0], rules, f"{seed}/{n}") for n in range(pairs))
    return [1000 * pair.points for pair in played]


def _search_of(weights: Weights) -> Search:
    """One that the process does not keep: these weights will soon be replaced."""
    return Search(lambda *_: NativeKernels(weights), weights)
