"""The arguments that commands about a position share, and how they are read."""

import re
from typing import Annotated

import typer

from tavla.formats.ids import read_place
from tavla.formats.notation import read_dice
from tavla.formats.situation import Situation
from tavla.rules.dice import Dice
from tavla.rules.errors import FormatError
from tavla.rules.ruleset import Ruleset

RULES_HELP = (
    "coffeehouse, strict or backgammon, then any switches: coffeehouse+triple-win. Or another "
    "game: plakoto, fevga, nardy, gulbahar, acey-deucey, hypergammon or tavli."
)

PositionArgument = Annotated[
    str | None,
    typer.Argument(
        help="A GNU Position ID, with or without its Match ID, an XGID, Tavla's own ID, or start.",
        show_default=False,
    ),
]
DiceArgument = Annotated[
    str | None,
    typer.Argument(help="31, 3-1 or 3,1. By default the dice in the ID.", show_default=False),
]
RulesOption = Annotated[str, typer.Option("--rules", help=RULES_HELP)]
PositionRulesOption = Annotated[
    str | None,
    typer.Option(
        "--rules",
        help=RULES_HELP,
        show_default="backgammon for an XGID or a turned cube, else coffeehouse",
    ),
]
JsonlOption = Annotated[
    bool,
    typer.Option(
        "--jsonl",
        help='Answer each {"position", "dice", "rules"} line of standard input with one line.',
    ),
]


def with_dice(situation: Situation, dice: str | None) -> Situation:
    """Dice given beside an ID replace any inside it."""
    return situation if dice is None else situation.with_roll(read_dice(dice))


def placed(position: str | None, dice: str | None, rules: str | None) -> tuple[Situation, Ruleset]:
    """The arguments' situation, in the game that the rules play."""
    if position is None:
        raise FormatError("give a position, such as 4HPwATDgc/ABMA")
    situation, ruleset = read_place(position, rules)
    return with_dice(situation, dice).under(ruleset), ruleset


def rolled(situation: Situation) -> Dice:
    if situation.dice is None:
        raise FormatError("give the dice, such as 31: the position's ID holds none")
    return situation.dice


def with_xgid_prefix(word: str) -> str:
    """An XGID without its prefix usually starts with a dash, and would be taken for an option."""
    return f"XGID={word}" if re.match(r"-[-A-Za-z]{20,30}\s*:", word) else word
