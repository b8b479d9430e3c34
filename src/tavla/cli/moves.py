"""`tavla moves`: every legal play of a roll."""

from tavla.cli.arguments import (
    DiceArgument,
    JsonlOption,
    PositionArgument,
    PositionRulesOption,
    placed,
    rolled,
)
from tavla.cli.board import drawn
from tavla.cli.jsonl import answer_lines
from tavla.formats.notation import dice_text, notation
from tavla.formats.position_code import position_code
from tavla.formats.position_fields import fields_of
from tavla.formats.situation import Situation
from tavla.rules.ruleset import Ruleset
from tavla.rules.scoring import check_undecided
from tavla.rules.turn import Play, legal_plays


def moves(
    position: PositionArgument = None,
    dice: DiceArgument = None,
    rules: PositionRulesOption = None,
    jsonl: JsonlOption = False,
) -> None:
    """Draw a position and list its legal plays, each with the ID of its result."""
    if jsonl:
        answer_lines(_results, rules, position, dice, for_counts=_counts)
        return
    situation, ruleset = placed(position, dice, rules)
    board = situation.position
    if not board.is_over:
        check_undecided(board, situation.game_rules(ruleset))
    roll, plays = rolled(situation), _plays(situation, ruleset)
    count = f"{len(plays) or 'No'} legal play{'s' * (len(plays) > 1)}"
    print(f"{drawn(situation)}\n\n{count} of {dice_text(roll)} under {ruleset.name} rules")
    written = [notation(play) for play in plays]
    width = max(map(len, written), default=0)
    for text, play in zip(written, plays, strict=True):
        print(f"  {text:<{width}}  {position_code(play.result)}")


def _plays(situation: Situation, rules: Ruleset) -> tuple[Play, ...]:
    own = situation.game_rules(rules)
    return legal_plays(situation.position, rolled(situation), own, situation.count)


def _results(situation: Situation, rules: Ruleset) -> dict[str, object]:
    return {"plays": [position_code(play.result) for play in _plays(situation, rules)]}


def _counts(situation: Situation, rules: Ruleset) -> dict[str, object]:
    """Each result as its line gave the position: still from the mover's side."""
    own = situation.game_rules(rules)
    return {"plays": [fields_of(play.result.flipped(), own) for play in _plays(situation, rules)]}
