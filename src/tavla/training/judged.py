"""Decisions with a judge's equity for every play. They watch the curve and never teach."""

import json
import math
from pathlib import Path
from typing import NamedTuple

from tavla.engine.kernels.native import NativeSearch
from tavla.engine.search import Stakes
from tavla.engine.weights import Weights
from tavla.formats.position_id import from_position_id
from tavla.rules.dice import Dice, checked_dice
from tavla.rules.errors import FormatError, TavlaError
from tavla.rules.position import Position
from tavla.rules.ruleset import COFFEEHOUSE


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


def mean_loss(weights: Weights, decisions: list[Decision]) -> float:
    """What the network alone loses on a decision, under coffeehouse rules."""
    search = NativeSearch(weights)
    return sum(
        decision.loss(search.best(decision.position, decision.dice, COFFEEHOUSE, Stakes(), 0))
        for decision in decisions
    ) / len(decisions)
