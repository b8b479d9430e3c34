"""The turn graph as a client receives it: all it needs to stage a turn without knowing a rule."""

from itertools import chain
from typing import Any, TypedDict

from tavla.room.effects import Effects, graph_effects
from tavla.room.race import race_score
from tavla.rules.dice import Dice
from tavla.rules.match import Match
from tavla.rules.position import BAR, HOME, OFF, Player, Position, rearmost
from tavla.rules.ruleset import Ruleset
from tavla.rules.steps import Obstacle, after
from tavla.rules.turn import Node, Play, plays_of, turn_outline
from tavla.rules.variant import DOUBLE_STEPS


class TurnGraph(TypedDict):
    """Points are in the mover's numbering: 0 is off, 25 the bar and 26 a waiting checker."""

    nodes: list[list[tuple[int, int, int, bool, int]]]
    """Each node's legal steps, `[source, target, die, hit, next node]`, larger die first. A turn
    starts at node 0 and can be confirmed at a node with no steps."""
    effects: list[list[Effects]]
    """What each of those steps does to the board."""
    left: list[tuple[int, ...]]
    """The dice that are left at each node."""
    why: list[list[tuple[int, int, Obstacle]]]
    """For each node, the one-die steps that are missing, as `[source, target, reason]`. A source
    and target of 0 stand for every checker that has no step of its own."""
    forced: list[tuple[int, int, int]] | None
    """The only play there is: empty for a dead roll, and null when there is a choice."""
    bear_off: list[tuple[int, int, int]] | None
    """A play that takes off all it can, when every checker is home and nothing can be hit."""
    race: list[tuple[int, int, int]] | None
    """A good play, once the two sides have passed each other."""


def graph_view(
    position: Position, dice: Dice, rules: Ruleset, player: Player = 0, count: int = DOUBLE_STEPS
) -> TurnGraph:
    """`player` is the mover, and `count` the steps that a double gives."""
    nodes, last_steps = outline = turn_outline(position, dice, rules, count)
    ends = chain(
        (after(stage, step, rules) for stage, step in last_steps),
        (node.stage for node in nodes if not node.edges),
    )
    # Within one play, pins and waiting checkers follow from the counts.
    first = next(ends)[:2]
    choice = any(stage[:2] != first for stage in ends)
    race = not position.has_contact
    bearing_off = race and is_bearing_off(position)
    plays = plays_of(outline.whole(rules)) if race or not choice else ()
    empty: list[list[Any]] = [[]] * len(last_steps)
    return {
        "nodes": [[(a, b, die, hit, to) for (a, b, die, hit), to in n.edges] for n in nodes]
        + empty,
        "effects": graph_effects(nodes, player) + empty,
        "left": [node.stage.dice for node in nodes] + [()] * len(last_steps),
        "why": [_why(node) for node in nodes] + empty,
        "forced": None if choice else _steps(plays[0]) if plays else [],
        "bear_off": _steps(min(plays, key=_untidiness)) if bearing_off and plays else None,
        "race": _steps(max(plays, key=lambda play: _worth(play, rules)))
        if race and plays
        else None,
    }


def match_graph(match: Match) -> TurnGraph:
    """Of the steps that are due."""
    game = match.game
    assert game.dice and game.turn is not None
    return graph_view(game.position, game.dice, match.game_rules, game.turn, game.count)


def is_bearing_off(position: Position) -> bool:
    """Whether the mover has only to take its checkers off."""
    return rearmost(position.mover) <= HOME and not position.has_contact


def _why(node: Node) -> list[tuple[int, int, Obstacle]]:
    if not node.stage.mover[BAR]:
        return node.hindrances
    why = [h for h in node.hindrances if h[2] is not Obstacle.ENTER_FIRST]
    return why if len(why) == len(node.hindrances) else [*why, (0, 0, Obstacle.ENTER_FIRST)]


def _worth(play: Play, rules: Ruleset) -> tuple[bool, float]:
    return play.result.is_over, race_score(play.result.opponent, play.result.mover, rules)


def _untidiness(play: Play) -> tuple[int, int, int]:
    side = play.result.opponent
    return -side[OFF], play.result.pips[1], sum(count * count for count in side[1:])


def _steps(play: Play) -> list[tuple[int, int, int]]:
    return [(step.source, step.target, step.die) for step in play.steps]
