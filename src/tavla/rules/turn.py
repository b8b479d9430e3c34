"""A whole play: every legal order of steps as a graph, and the plays it leads to.

Node 0 is the roll before any step. Every path from it to a node without edges is a legal play,
and every legal play is such a path. A dead roll is node 0 alone.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from tavla.rules.dice import Dice
from tavla.rules.errors import IllegalActionError
from tavla.rules.obstacles import EXPLANATIONS, Obstacle
from tavla.rules.position import BAR, OFF, WAITING, Position, Side, Step
from tavla.rules.ruleset import COFFEEHOUSE, Ruleset, checked_position, checked_rules
from tavla.rules.steps import STEPS, Hindrance, Stage, after, first_stage, options, result_of
from tavla.rules.variant import DOUBLE_STEPS, PlayTest

PLACE_NAMES = {OFF: "off", BAR: "bar", WAITING: "in"}
"""How the places that are not points are written."""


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


# What a step adds to a number that tells one turn's stages apart: four bits for each point's count,
# a bit for each point hit, and the pips of the dice used. Pins follow from the counts.
_MARKS = {
    step: (16**step.target - 16**step.source + (step.hit << 108 + step.target)) * 32 + step.die
    for of_die in STEPS
    for of_source in of_die
    for step in of_source
}


class Outline(NamedTuple):
    """A turn's graph without its last nodes, which are most of it and have no edges."""

    nodes: list[Node]
    last_steps: list[tuple[Stage, Step]]
    """For each of those nodes, a stage and the step that reaches the node with the last die."""

    def whole(self, rules: Ruleset) -> list[Node]:
        ends = [after(stage, step, rules) for stage, step in self.last_steps]
        return self.nodes + [tuple.__new__(Node, (stage, [], [])) for stage in ends]


def turn_graph(
    position: Position, dice: Dice, rules: Ruleset, count: int = DOUBLE_STEPS
) -> list[Node]:
    """`count` is how many steps a double gives, which is fewer when they are inherited."""
    return turn_outline(position, dice, rules, count).whole(rules)


def turn_outline(position: Position, dice: Dice, rules: Ruleset, count: int) -> Outline:
    stages, marks = [first_stage(position, dice, rules, count)], [0]
    numbers = {0: 0}
    nodes, last_steps = outline = Outline([], [])
    dead_end = False
    for stage, mark in zip(stages, marks, strict=True):
        steps, hindrances = options(stage, rules)
        edges, is_last = [], len(stage.dice) == 1
        for step in steps:
            reached, unused = mark + _MARKS[step], len(numbers)
            number = numbers.setdefault(reached, unused)
            edges.append((step, number))
            if number != unused:
                continue
            if is_last:
                last_steps.append((stage, step))
            else:
                stages.append(after(stage, step, rules))
                marks.append(reached)
        dead_end = dead_end or bool(stage.dice and not steps)
        nodes.append(tuple.__new__(Node, (stage, edges, hindrances)))
    variant = stages[0].origin.variant
    if dead_end or variant.play_bans or variant.duties:
        return Outline(_pruned(outline.whole(rules)), [])
    return outline


def _objections(nodes: list[Node]) -> list[Obstacle | None]:
    """For each node, why a play may not end there."""
    stages = [node.stage for node in nodes]
    bans = [_ban(stage) for stage in stages]
    allowed = [len(stage.dice) for stage, ban in zip(stages, bans, strict=True) if not ban]
    fewest = min(allowed, default=len(stages[0].dice))
    objections = [
        Obstacle.BOTH_DICE if len(stage.dice) > fewest else ban
        for stage, ban in zip(stages, bans, strict=True)
    ]

    def prefer(obstacle: Obstacle, is_met: Callable[[Stage], bool]) -> None:
        ends = [number for number, objection in enumerate(objections) if not objection]
        unmet = [number for number in ends if not is_met(stages[number])]
        for number in unmet if len(unmet) < len(ends) else ():
            objections[number] = obstacle

    if fewest == 1:
        prefer(Obstacle.LARGER_DIE, lambda stage: stage.dice[0] == stages[0].dice[-1])
    for obstacle, duty in stages[0].origin.variant.duties:
        prefer(obstacle, partial(_meets, duty))
    return objections


def _pruned(nodes: list[Node]) -> list[Node]:
    """Only the paths to where a play may end. Every edge leads to a later node."""
    objections = _objections(nodes)
    for number in reversed(range(len(nodes))):
        if objections[number] is Obstacle.BOTH_DICE:
            onward = [objections[child] for _, child in nodes[number].edges]
            particular = (why for why in onward if why is not Obstacle.BOTH_DICE)
            objections[number] = None if None in onward else next(particular, Obstacle.BOTH_DICE)
    numbers, order, pruned = {0: 0}, [0], []
    for number in order:
        stage, edges, hindrances = nodes[number]
        kept = []
        for step, child in edges:
            if objection := objections[child]:
                hindrances.append((step.source, step.target, objection))
                continue
            if child not in numbers:
                numbers[child] = len(order)
                order.append(child)
            kept.append((step, numbers[child]))
        pruned.append(Node(stage, kept, hindrances))
    return pruned


def _ban(stage: Stage) -> Obstacle | None:
    for obstacle, bans in stage.origin.variant.play_bans:
        if bans(stage.mover, stage.opponent):
            return obstacle
    return None


def _meets(duty: PlayTest, stage: Stage) -> bool:
    return duty(stage.mover, stage.opponent)


def is_plainly_legal(stage: Stage) -> bool:
    """Whether a play may end here whatever else was possible, so that no graph is needed."""
    if stage.dice or _ban(stage):
        return False
    duties = stage.origin.variant.duties
    return not duties or all(_meets(duty, stage) for _, duty in duties)


def legal_plays(
    position: Position, dice: Dice, rules: Ruleset | str = COFFEEHOUSE, count: int = DOUBLE_STEPS
) -> tuple[Play, ...]:
    """One play for each different result, in a fixed order. Empty when the roll is dead."""
    ruleset = checked_rules(rules)
    return plays_of(turn_graph(checked_position(position, ruleset), dice, ruleset, count))


def plays_of(nodes: Sequence[Node]) -> tuple[Play, ...]:
    paths: dict[int, tuple[Step, ...]] = {0: ()}
    plays: dict[tuple[Side, Side], Play] = {}
    for number, (stage, edges, _) in enumerate(nodes):
        for step, child in edges:
            if child not in paths:
                paths[child] = (*paths[number], step)
        # Within one roll, the counts also tell which checkers are pinned and how many wait.
        if number and not edges and (counts := stage[:2]) not in plays:
            plays[counts] = Play(paths[number], result_of(stage))
    return tuple(plays.values())


def checked_play(
    position: Position,
    dice: Dice,
    steps: Iterable[Sequence[int]],
    rules: Ruleset,
    count: int = DOUBLE_STEPS,
) -> Play:
    """The play made of these `(source, target)` or `(source, target, die)` steps, if legal."""
    steps = list(steps)
    walk = _walked(first_stage(position, dice, rules, count), steps, rules)
    if walk and is_plainly_legal(walk[0]):
        return Play(walk[1], result_of(walk[0]))
    return follow(turn_graph(position, dice, rules, count), steps)


def begun_play(
    position: Position,
    dice: Dice,
    steps: Sequence[Sequence[int]],
    rules: Ruleset,
    count: int = DOUBLE_STEPS,
) -> tuple[Step, ...] | None:
    """These `(source, target, die)` steps, if some legal play begins with them."""
    walk = _walked(first_stage(position, dice, rules, count), steps, rules)
    if walk is None:
        return None
    stage, path = walk
    if not _leads_to_plain_end(stage, rules):
        nodes, number = turn_graph(position, dice, rules, count), 0
        for step in path:
            onward = dict(nodes[number].edges)
            if step not in onward:
                return None
            number = onward[step]
    return path


def can_play_all(position: Position, dice: Dice, rules: Ruleset, count: int = DOUBLE_STEPS) -> bool:
    """Whether some play uses every die and meets every duty. Much quicker than listing them."""
    return _leads_to_plain_end(first_stage(position, dice, rules, count), rules)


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
            return Play(path, result_of(node.stage))
    raise IllegalActionError(f"the play is incomplete: {EXPLANATIONS[Obstacle.BOTH_DICE]}")


def _walked(
    stage: Stage, steps: Iterable[Sequence[int]], rules: Ruleset
) -> tuple[Stage, tuple[Step, ...]] | None:
    """Where the steps lead if each is possible by itself."""
    path = []
    for wanted in steps:
        key = tuple(wanted[:3])
        for step in options(stage, rules, key[0] if key else None)[0]:
            if key in (step[:3], step[:2]):
                break
        else:
            return None
        path.append(step)
        stage = after(stage, step, rules)
    return stage, tuple(path)


def _leads_to_plain_end(stage: Stage, rules: Ruleset) -> bool:
    onward = (after(stage, step, rules) for step in options(stage, rules)[0])
    return is_plainly_legal(stage) or any(_leads_to_plain_end(each, rules) for each in onward)


def _refusal(node: Node, source: int, target: int) -> str:
    stage = node.stage
    obstacles = [why for *step, why in node.hindrances if step == [source, target]]
    if obstacles:
        reason = EXPLANATIONS[obstacles[-1]]
    elif not stage.dice:
        reason = "the roll is used up"
    elif source not in range(1, WAITING + 1) or not (*stage.mover, stage.waiting[0])[source]:
        reason = "there is no checker to move there"
    else:
        reason = "no unused die goes that far"
    step = f"{PLACE_NAMES.get(source, source)}/{PLACE_NAMES.get(target, target)}"
    return f"{step} is not allowed: {reason}"
