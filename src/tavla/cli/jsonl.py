"""The `--jsonl` loop: one question a line in, one answer a line out, flushed.

A bad line gets `{"error": ...}` in its place, so that answers stay in step with questions.
"""

import io
import json
import sys
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any, TypeAlias

from tavla.cli.arguments import placed, with_dice
from tavla.formats.position_fields import position_from
from tavla.formats.situation import Situation
from tavla.rules.errors import FormatError, TavlaError
from tavla.rules.game import Cube
from tavla.rules.integers import whole_numbers
from tavla.rules.position import Player, other
from tavla.rules.ruleset import BACKGAMMON, COFFEEHOUSE, Ruleset, rules_of
from tavla.rules.variants import VARIANTS

_MAX_LINE = 1 << 20

Answer: TypeAlias = Callable[[Situation, Ruleset], Mapping[str, object]]


def answer_lines(
    answer: Answer, rules: str | None, *given: str | None, for_counts: Answer | None = None
) -> None:
    """Answer standard input until it ends.

    `rules` are for lines that name none. `given` are the arguments that the lines replace.
    `for_counts` answers the lines that give `mover` and `opponent` in place of an ID.
    """
    if rules is not None:
        Ruleset.named(rules)
    if any(argument is not None for argument in given):
        raise FormatError("with --jsonl, positions and dice come from standard input")
    for line in _lines():
        try:
            fields = _fields(line)
            answering = for_counts if for_counts and _gives_counts(fields) else answer
            reply = answering(*_question(fields, rules))
        except TavlaError as error:
            reply = {"error": str(error)}
        print(json.dumps(reply), flush=True)


def _lines() -> Iterator[str]:
    # Answers cannot wait for the whole input, so the encoding is told by JSON's own first bytes.
    source: Any = sys.stdin.buffer
    stream = source if isinstance(source, io.BufferedReader) else io.BufferedReader(source)
    text = io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)), errors="replace")
    while line := text.readline(_MAX_LINE + 1):
        rest = line
        while len(rest) > _MAX_LINE and not rest.endswith("\n"):
            rest = text.readline(_MAX_LINE + 1)
        if line.strip():
            yield line.removeprefix("\ufeff")


def _fields(line: str) -> dict[str, Any]:
    if len(line) > _MAX_LINE:
        raise FormatError("the line is longer than 1 MB")
    try:
        fields = json.loads(line.strip())
    except (ValueError, RecursionError) as error:
        raise FormatError(f"the line is not JSON: {error}") from None
    return fields if isinstance(fields, dict) else {}


def _gives_counts(fields: dict[str, Any]) -> bool:
    has_id = isinstance(fields.get("gnu_id", fields.get("position")), str)
    return not has_id and ("mover" in fields or "opponent" in fields)


def _question(fields: dict[str, Any], rules: str | None) -> tuple[Situation, Ruleset]:
    dice = fields.get("dice")
    if isinstance(dice, list) and len(dice) == 2:
        # A table library writes a column with gaps as 6.0.
        dice = ",".join(str(die).removesuffix(".0") for die in dice)
    roll = None if dice is None else str(dice)
    named = rules if fields.get("rules") is None else str(fields["rules"])
    position = fields.get("gnu_id", fields.get("position"))
    if _gives_counts(fields):
        situation, ruleset = _counted(fields, named)
        return _scored(with_dice(situation, roll), fields, ruleset), ruleset
    if not isinstance(position, str):
        raise FormatError('a line is an object like {"position": "4HPwATDgc/ABMA", "dice": [3, 1]}')
    situation, ruleset = placed(position, roll, named)
    if named is None and fields.get("cube") is not None and ruleset.games == BACKGAMMON.games:
        ruleset = BACKGAMMON
    return _scored(situation, fields, ruleset), ruleset


def _counted(fields: dict[str, Any], named: str | None) -> tuple[Situation, Ruleset]:
    """A line that gives each side's counts. It may name its `game`, and the `rolls` made so far."""
    game = VARIANTS.get(str(fields.get("game")))
    if named is not None:
        rules = Ruleset.named(named)
    else:
        rules = (
            rules_of(game) if game else COFFEEHOUSE if fields.get("cube") is None else BACKGAMMON
        )
    if game and game.key not in rules.games:
        raise FormatError(f"this line is a position of {game.key}, not of {rules.name}")
    own = rules.of_game(rules.games.index(game.key) + 1) if game else rules
    made = whole_numbers(fields.get("rolls") or (0, 0))
    if not made or len(made) != 2 or min(made) < 0:
        raise FormatError('"rolls" is how many each side has made, the mover first, such as [3, 3]')
    mine, theirs = (min(count, own.variant.counted_rolls) for count in made)
    position = position_from(fields, own)
    return Situation(position, turn=1, game=own.variant.key, rolls=(theirs, mine)), rules


def _scored(situation: Situation, fields: dict[str, Any], rules: Ruleset) -> Situation:
    """With the score and the cube that a line gives, from the side of the player on roll."""
    away, value, owner = fields.get("away"), fields.get("cube"), str(fields.get("owner"))
    if away is not None:
        needs = whole_numbers(away)
        if not needs or len(needs) != 2 or min(needs) < 1:
            raise FormatError('"away" is the points that each side needs, such as [3, 5]')
        score = [max(needs) - points for points in needs][:: -1 if situation.turn else 1]
        situation = replace(
            situation, length=max(needs), score=(score[0], score[1]), crawford=False
        )
    owners: dict[str, Player] = {"mover": situation.turn, "opponent": other(situation.turn)}
    if value is not None or owner in owners:
        values = whole_numbers([value])
        if not values or (values[0] > 1) != (owner in owners):
            raise FormatError('"cube" is 1, or 2, 4 and so on with an "owner": mover or opponent')
        if values[0] > 1 and not rules.cube:
            raise FormatError(f'{rules.name} rules have no cube: leave out "cube" or the rules')
        situation = replace(situation, cube=Cube(values[0], owners.get(owner)))
    if fields.get("crawford") is True:
        if 1 not in (situation.away or ()) or situation.cube.value > 1:
            raise FormatError('in the Crawford game one side is 1 "away", and the "cube" is 1')
        situation = replace(situation, crawford=True)
    return situation
