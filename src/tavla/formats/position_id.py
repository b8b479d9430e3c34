"""GNU Position IDs: 80 bits as 14 Base64 characters.

The side not on roll comes first. Each of a side's points 1 to 24, then its bar, is a 1-bit for
every checker and a closing 0-bit, low bit first. Missing checkers are off.
"""

import base64
import re

from tavla.formats.causes import Refusal
from tavla.rules.errors import FormatError, Impossibility, InvalidValueError, check_type
from tavla.rules.position import BAR, CHECKERS, NONE_TRAPPED, Position

_BITS = 80
_RUNS = ["1" * count + "0" for count in range(CHECKERS + 1)]


def position_id(position: Position) -> str:
    """The GNU Position ID of a position, with its mover on roll."""
    check_type(position, Position, "use match.game.position or situation.position")
    check_tavla_board(position, "GNU ID")
    return counts_id(position)


def check_tavla_board(position: Position, kind: str) -> None:
    """Refuse a position that an ID of this kind would show as a different one."""
    if position.track != "opposite" or position.trapped != NONE_TRAPPED or any(position.waiting):
        raise FormatError.of(Refusal.board_not_in_id, kind=kind)


def counts_id(position: Position) -> str:
    """The ID of the counts alone, whatever else the position has."""
    bits = "".join([_RUNS[count] for count in position.opponent[1:] + position.mover[1:]])
    return base64.b64encode(int(bits[::-1], 2).to_bytes(_BITS // 8, "little")).decode()[:14]


def counts_in(text: str) -> tuple[dict[int, int], dict[int, int]]:
    """The mover's `{point: count}`, then the opponent's."""
    if not re.fullmatch(r"[A-Za-z0-9+/]{14}", text):
        raise FormatError(
            f"{text[:40]!r} is not a GNU Position ID, which is 14 characters like 4HPwATDgc/ABMA"
        )
    number = int.from_bytes(base64.b64decode(text + "=="), "little")
    counts = [len(run) for run in f"{number:0{_BITS}b}"[::-1].split("0")]
    if len(counts) <= 2 * BAR or any(counts[2 * BAR :]):
        raise InvalidValueError.of(Impossibility.too_many_checkers)
    return dict(enumerate(counts[BAR : 2 * BAR], 1)), dict(enumerate(counts[:BAR], 1))


def from_position_id(text: str) -> Position:
    try:
        return Position.of(*counts_in(text))
    except InvalidValueError as error:
        raise error.within(f"{text} is not a possible position") from None
