"""A whole turn: every legal order of steps as a graph, and the plays it leads to.

Node 0 is the roll before any step. Every path from it to a node without edges is a legal play,
and every legal play is such a path. A dead roll is node 0 alone.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tavla.rules.dice import Dice, checked_dice
from tavla.rules.errors import IllegalActionError
from tavla.rules.position import BAR, OFF, Position, Step, unchecked
from tavla.rules.ruleset import COFFEEHOUSE, Ruleset
from tavla.rules.steps import Hindrance, Obstacle, Stage, after, options

_EXPLANATIONS = {
    Obstacle.BLOCKED: "that point is blocked",
    Obstacle.ENTER_FIRST: "the checker on the bar must enter first",
    Obstacle.NOT_HOME: "every checker must be home before bearing off",
    Obstacle.HIGHER_FIRST: "a checker on a higher point must move first",
    Obstacle.HIT_AND_RUN: "a checker that hit at home may not run on",
    Obstacle.BEAR_OFF_FIRST: "a checker that can be borne off must be",
    Obstacle.BOTH_DICE: "as many dice as possible must be played",
    Obstacle.LARGER_DIE: "when only one die can be played it must be the larger",
}


@dataclass(frozen=True, slots=True)
class Play:
    """All the steps of a turn. `result` has the opponent on roll."""

    steps: tuple[Step, ...]
    result: Position


class Node(NamedTuple):
    stage: Stage
    edges: list[tuple[Step, int]]
    """Each legal next step, larger die and rearmost checker first, with the node it leads to."""
    hindrances: list[Hindrance]


def turn_graph(position: Position, dice: Dice, rules: Ruleset) -> list[Node]:
    root = _root(position, dice)
    explored: dict[Stage, tuple[int, list[tuple[Step, Stage]], list[Hindrance]]] = {}

    def fewest_unused(stage: Stage) -> int:
        known = explored.get(stage)
        if known is None:
            steps, hindrances = options(stage, rules)
            edges = [(step, after(stage, step, rules)) for step in steps]
            left = [fewest_unused(child) if child.dice else 0 for _, child in edges]
            fewest = min(left, default=len(stage.dice))
            # One of two different dice is all that can be played: it has to be the larger.
            larger_only = fewest == 1 and len(stage.dice) == 2 and dice[0] != dice[1]
            kept = []
            for edge, unused in zip(edges, left, strict=True):
                step = edge[0]
                if unused > fewest:
                    hindrances.append((step.source, step.target, Obstacle.BOTH_DICE))
                elif larger_only and step.die < steps[0].die:
                    hindrances.append((step.source, step.target, Obstacle.LARGER_DIE))
                else:
                    kept.append(edge)
            known = explored[stage] = fewest, kept, hindrances
        return known[0]

    fewest_unused(root)
    numbers = {root: 0}
    stages = [root]
    nodes = []
    for stage in stages:
        _, edges, hindrances = explored[stage] if stage.dice else (0, [], [])
        numbered = []
        for step, child in edges:
            number = numbers.setdefault(child, len(stages))
            if number == len(stages):
                stages.append(child)
            numbered.append((step, number))
        nodes.append(Node(stage, numbered, hindrances))
    return nodes


def legal_plays(position: Position, dice: Dice, rules: Ruleset = COFFEEHOUSE) -> tuple[Play, ...]:
    """One play for each different result, in a fixed order. Empty when the roll is dead."""
    return plays_of(turn_graph(position, dice, rules))


def plays_of(nodes: Sequence[Node]) -> tuple[Play, ...]:
    paths: dict[int, tuple[Step, ...]] = {0: ()}
    plays: dict[Position, Play] = {}
    for number, (stage, edges, _) in enumerate(nodes):
        for step, child in edges:
            if child not in paths:
                paths[child] = (*paths[number], step)
        if number and not edges:
            result = unchecked(stage.opponent, stage.mover)
            plays.setdefault(result, Play(paths[number], result))
    return tuple(plays.values())


def checked_play(
    position: Position, dice: Dice, steps: Iterable[Sequence[int]], rules: Ruleset
) -> Play:
    """The play made of these `(source, target)` or `(source, target, die)` steps, if legal."""
    return follow(turn_graph(position, dice, rules), steps)


def follow(nodes: Sequence[Node], steps: Iterable[Sequence[int]]) -> Play:
    """`checked_play`, for a graph already built."""
    # Without its die, a bear-off can match two edges, and only one of them may lead on.
    paths: list[tuple[Node, tuple[Step, ...]]] = [(nodes[0], ())]
    for wanted in steps:
        key = tuple(wanted[:3])
        if len(key) < 2:
            raise IllegalActionError(f"a step needs a source and a target, not {wanted!r}")
        onward = [
            (nodes[child], (*path, step))
            for node, path in paths
            for step, child in node.edges
            if step[: len(key)] == key
        ]
        if not onward:
            raise IllegalActionError(_refusal(paths[0][0], key[0], key[1]))
        paths = onward
    for node, path in paths:
        if not node.edges:
            return Play(path, unchecked(node.stage.opponent, node.stage.mover))
    raise IllegalActionError(f"the play is incomplete: {_EXPLANATIONS[Obstacle.BOTH_DICE]}")


def _root(position: Position, dice: Dice) -> Stage:
    high, low = sorted(checked_dice(dice), reverse=True)
    if position.is_over:
        raise IllegalActionError("the game is over: one side has borne off every checker")
    return Stage(position.mover, position.opponent, (high,) * 4 if high == low else (high, low), 0)


def _refusal(node: Node, source: int, target: int) -> str:
    obstacles = [why for *step, why in node.hindrances if step == [source, target]]
    if obstacles:
        reason = _EXPLANATIONS[obstacles[-1]]
    elif not node.stage.dice:
        reason = "the roll is used up"
    elif source not in range(1, BAR + 1) or not node.stage.mover[source]:
        reason = "there is no checker to move there"
    else:
        reason = "no unused die goes that far"
    return (
        f"{'bar' if source == BAR else source}/{'off' if target == OFF else target} "
        f"is not allowed: {reason}"
    )
