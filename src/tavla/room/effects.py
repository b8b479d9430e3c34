"""What each step does to the board, so that a client can draw it without knowing a rule."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TypeAlias

from tavla.rules import effects
from tavla.rules.game import Game
from tavla.rules.position import BAR, Player, Step
from tavla.rules.steps import Stage
from tavla.rules.turn import Node
from tavla.rules.variant import Variant

Shift: TypeAlias = tuple[Player, int, int, int]
"""`[player, from, to, change in pips]`, in that player's numbering."""

Effects: TypeAlias = tuple[Shift, ...]
"""Of one step. The mover's own shift comes first."""


def graph_effects(nodes: Sequence[Node], player: Player) -> list[list[Effects]]:
    """For each node, the effects of each of its edges."""
    known = _known(nodes[0].stage.origin.variant, player)
    return [
        [known.get(step) or _of_step(stage, step, player) for step, _ in edges]
        for stage, edges, _ in nodes
    ]


def play_effects(game: Game, player: Player, steps: Sequence[Sequence[int]]) -> list[Effects]:
    """The effects of each `(source, target, die, hit)` step in turn."""
    known, keys = _known(game.variant, player), [tuple(step) for step in steps]
    if all(key in known for key in keys):
        return [known[key] for key in keys]
    shifts = effects.play_effects(game.seen_by(player), steps, player, game.variant)
    found = [_with_pips(each) for each in shifts]
    for key, each in zip(keys, found, strict=True):
        _remember(game.variant, player, key, each)
    return found


def _of_step(stage: Stage, step: Step, player: Player) -> Effects:
    shifts = _with_pips(effects.step_effects(stage, step, player))
    _remember(stage.origin.variant, player, step, shifts)
    return shifts


@cache
def _known(variant: Variant, player: Player) -> dict[tuple[int, ...], Effects]:
    return {}


def _remember(variant: Variant, player: Player, step: tuple[int, ...], shifts: Effects) -> None:
    """A step always has the same effects, unless it can free a pinned checker."""
    if variant.landing != "trap":
        _known(variant, player)[step] = shifts


def _with_pips(shifts: Iterable[effects.Shift]) -> Effects:
    return tuple((player, start, end, _pips(end) - _pips(start)) for player, start, end in shifts)


def _pips(place: int) -> int:
    return place - effects.PINNED if place > effects.PINNED else min(place, BAR)
