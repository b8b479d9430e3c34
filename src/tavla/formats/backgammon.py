"""What the formats of backgammon programs can hold: tavla and hypergammon, and no other game."""

from tavla.formats.causes import Refusal
from tavla.formats.position_id import check_tavla_board
from tavla.formats.situation import Situation
from tavla.rules.errors import FormatError, check_type
from tavla.rules.position import OFF
from tavla.rules.ruleset import Ruleset
from tavla.rules.variants.hypergammon import HYPERGAMMON
from tavla.rules.variants.tavla import TAVLA

_KEYS = (TAVLA.key, HYPERGAMMON.key)


def check_backgammon(situation: Situation, kind: str) -> None:
    """Refuse a situation that a backgammon program would take for another game's."""
    check_type(situation, Situation, "use Situation(position) or read_position")
    if situation.game not in _KEYS:
        raise FormatError.of(Refusal.game_not_in_id, kind=kind, key=situation.game)
    check_tavla_board(situation.position, kind)


def may_be_of(situation: Situation, rules: Ruleset) -> bool:
    """Whether a backgammon program's ID, which names no game, may have come from these rules."""
    if rules.games != (HYPERGAMMON.key,):
        return TAVLA.key in rules.games
    sides = situation.position.mover, situation.position.opponent
    return all(sum(side) - side[OFF] <= HYPERGAMMON.checkers for side in sides)


def check_fits_file(rules: Ruleset, suffix: str) -> None:
    if not set(rules.games) <= set(_KEYS):
        raise FormatError.of(Refusal.game_not_in_file, suffix=suffix, rules=rules.name)
