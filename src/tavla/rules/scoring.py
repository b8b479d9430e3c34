"""What a game is worth, before the cube."""

from tavla.rules.errors import IllegalActionError, Impossibility
from tavla.rules.position import Position, Side
from tavla.rules.ruleset import Ruleset
from tavla.rules.variant import DRAW as DRAW
from tavla.rules.variant import MARS as MARS
from tavla.rules.variant import SINGLE as SINGLE
from tavla.rules.variant import TRIPLE as TRIPLE
from tavla.rules.variants.tavla import loss


def verdict(after: Position, rules: Ruleset) -> int:
    """For the side that has just played: points won, minus points lost, `DRAW`, or 0 to go on."""
    theirs, mine = after.trapped_masks
    return _counted(rules.variant.verdict(after.opponent, after.mover, mine, theirs), rules)


def is_decided(position: Position, rules: Ruleset) -> bool:
    """Whether a game that reached this position would be over."""
    return bool(verdict(position, rules) or verdict(position.flipped(), rules))


def check_undecided(position: Position, rules: Ruleset) -> None:
    if position.is_over:
        raise IllegalActionError.of(Impossibility.game_over)
    if verdict(position, rules) == DRAW:
        raise IllegalActionError.of(Impossibility.game_drawn)
    if is_decided(position, rules):
        raise IllegalActionError.of(Impossibility.game_decided)


def stake(position: Position, rules: Ruleset) -> int:
    """The most that the mover could still lose by."""
    value = rules.variant.stake(position.mover, position.opponent, *position.trapped_masks)
    return _counted(value, rules)


def loss_value(loser: Side, rules: Ruleset) -> int:
    """In tavla, what this side loses if the other bears off its last checker now."""
    return _counted(loss(loser), rules)


def _counted(value: int, rules: Ruleset) -> int:
    """Where a triple win is the house's choice, and it is switched off, it is a mars."""
    is_off = value == TRIPLE and not rules.triple_win and "triple_win" in rules.variant.switches
    return MARS if is_off else value
