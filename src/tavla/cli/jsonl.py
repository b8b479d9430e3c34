"""The `--jsonl` loop: one question a line in, one answer a line out, flushed.

A bad line gets `{"error": ...}` in its place, so that answers stay in step with questions.
"""

import json
import sys
from collections.abc import Callable, Iterator, Mapping

from tavla.cli.arguments import situation_of
from tavla.formats.situation import Situation
from tavla.rules.errors import FormatError, TavlaError

_MAX_LINE = 1 << 20


def answer_lines(answer: Callable[[Situation], Mapping[str, object]], *given: str | None) -> None:
    """Answer standard input until it ends. `given` are the arguments that the lines replace."""
    if any(argument is not None for argument in given):
        raise FormatError("with --jsonl, positions and dice come from standard input")
    for line in _lines():
        try:
            reply = answer(_question(line))
        except TavlaError as error:
            reply = {"error": str(error)}
        print(json.dumps(reply), flush=True)


def _lines() -> Iterator[bytes]:
    while line := sys.stdin.buffer.readline(_MAX_LINE + 1):
        rest = line
        while len(rest) > _MAX_LINE and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(_MAX_LINE + 1)
        if line.strip():
            yield line


def _question(line: bytes) -> Situation:
    if len(line) > _MAX_LINE:
        raise FormatError("the line is longer than 1 MB")
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise FormatError(f"the line is not JSON: {error}") from None
    if not isinstance(fields, dict) or not isinstance(fields.get("position"), str):
        raise FormatError('a line is an object like {"position": "4HPwATDgc/ABMA", "dice": [3, 1]}')
    dice = fields.get("dice")
    if isinstance(dice, list) and all(type(die) is int for die in dice):
        dice = ",".join(map(str, dice)) if len(dice) == 2 else str(dice)
    return situation_of(fields["position"], None if dice is None else str(dice))
