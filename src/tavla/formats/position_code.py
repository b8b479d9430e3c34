"""Our own spelling of a position, and of a situation, in any game.

Whatever a GNU ID holds is spelt as that ID. Anything more follows it as words that begin with `~`:

    after the Position ID   ~p parallel tracks, ~c3 checkers a side, ~w15-15 waiting checkers,
                            ~t8-0 pinned checkers as two hexadecimal masks
    after the Match ID      the game's key, ~r3-2 rolls made, ~rung, ~named, ~inherited-2,
                            ~b beavers, ~m64 the cube's limit
"""

import re
from dataclasses import replace

from tavla.formats.causes import Refusal
from tavla.formats.match_id import match_id, with_match_id
from tavla.formats.position_id import counts_id, counts_in
from tavla.formats.situation import Situation
from tavla.rules.errors import FormatError, InvalidValueError
from tavla.rules.game import Cause
from tavla.rules.match import MAX_CUBE
from tavla.rules.position import CHECKERS, NONE_TRAPPED, Position
from tavla.rules.ruleset import rules_of
from tavla.rules.variant import DOUBLE_STEPS
from tavla.rules.variants import VARIANTS
from tavla.rules.variants.tavla import TAVLA

_WORDS = r"(?:~[a-z0-9-]{1,40}){0,6}"
CODE = re.compile(rf"([A-Za-z0-9+/]{{14}}{_WORDS})(?::([A-Za-z0-9+/]{{12}})({_WORDS}))?")
_POSITION = re.compile(
    r"(.{14})(~p)?(?:~c([0-9]{1,2}))?(?:~w([0-9]{1,2})-([0-9]{1,2}))?"
    r"(?:~t([0-9a-f]{1,7})-([0-9a-f]{1,7}))?"
)
_STATE = re.compile(
    r"~([a-z0-9-]+)(?:~r([0-9])-([0-9]))?(?:~(rung|named|inherited)(?:-([1-3]))?)?"
    r"(~b)?(?:~m([0-9]{1,5}))?"
)
_CAUSES: dict[str, Cause] = {"rung": "rung", "named": "named", "inherited": "inherited"}


def position_code(position: Position) -> str:
    code = counts_id(position)
    if position.track == "parallel":
        code += "~p"
    if position.checkers != CHECKERS:
        code += f"~c{position.checkers}"
    if any(position.waiting):
        code += "~w{}-{}".format(*position.waiting)
    if position.trapped != NONE_TRAPPED:
        code += "~t{:x}-{:x}".format(*position.trapped_masks)
    return code


def from_position_code(text: str) -> Position:
    found = _POSITION.fullmatch(text)
    if not found:
        raise FormatError.of(Refusal.not_an_id, text=text[:60])
    counts, parallel, checkers, *numbers = found.groups()
    my_pins, their_pins = (_points(int(mask or "0", 16)) for mask in numbers[2:])
    try:
        return Position.of(
            *counts_in(counts),
            track="parallel" if parallel else "opposite",
            trapped=(my_pins, their_pins),
            waiting=(int(numbers[0] or 0), int(numbers[1] or 0)),
            checkers=int(checkers or CHECKERS),
        )
    except InvalidValueError as error:
        raise error.within(f"{text} is not a possible position") from None


def situation_code(situation: Situation) -> str:
    """A situation of any game, as text that `read_position` reads."""
    words = {
        "~r{}-{}".format(*situation.rolls): any(situation.rolls),
        f"~{situation.cause}": situation.cause != "roll",
        f"-{situation.count}": situation.count != DOUBLE_STEPS,
        "~b": situation.beavers,
        f"~m{situation.max_cube}": situation.max_cube != MAX_CUBE,
    }
    state = "".join(word for word, needed in words.items() if needed)
    game = f"~{situation.game}" if state or situation.game != TAVLA.key else ""
    return f"{position_code(situation.position)}:{match_id(situation)}{game}{state}"


def from_situation_code(text: str) -> Situation:
    found = CODE.fullmatch(text)
    if not found:
        raise FormatError.of(Refusal.not_an_id, text=text[:60])
    position = from_position_code(found[1])
    situation = with_match_id(position, found[2]) if found[2] else Situation(position)
    if not found[3]:
        return situation
    state = _STATE.fullmatch(found[3])
    if not state or state[1] not in VARIANTS:
        raise FormatError.of(Refusal.not_an_id, text=text[:60])
    game, first_rolls, second_rolls, cause, count, beavers, max_cube = state.groups()
    return replace(
        situation,
        game=game,
        rolls=(int(first_rolls or 0), int(second_rolls or 0)),
        cause=_CAUSES.get(cause, "roll"),
        count=int(count or DOUBLE_STEPS),
        beavers=bool(beavers),
        max_cube=int(max_cube or MAX_CUBE),
    ).under(rules_of(VARIANTS[game]))


def _points(mask: int) -> tuple[int, ...]:
    return tuple(point for point in range(mask.bit_length()) if mask >> point & 1)
