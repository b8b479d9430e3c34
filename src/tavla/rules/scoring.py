"""What a game is worth, before the cube."""

from tavla.rules.position import BAR, HOME, OFF, Side, rearmost
from tavla.rules.ruleset import Ruleset

SINGLE, MARS, TRIPLE = 1, 2, 3


def loss_value(loser: Side, rules: Ruleset) -> int:
    """What this side loses if the other bears off its last checker now."""
    if loser[OFF]:
        return SINGLE
    return TRIPLE if rules.triple_win and rearmost(loser) >= BAR - HOME else MARS


def resignation_value(loser: Side, winner: Side, rules: Ruleset) -> int:
    """The most that this side could still lose by: while contact lasts it can be sent back."""
    value = loss_value(loser, rules)
    can_be_hit = rearmost(loser) + rearmost(winner) > BAR
    return TRIPLE if value == MARS and rules.triple_win and can_be_hit else value
