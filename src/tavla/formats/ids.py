"""One reader for every kind of position ID, as people type and paste them."""

import re

from tavla.formats.match_id import match_id, with_match_id
from tavla.formats.position_id import from_position_id, position_id
from tavla.formats.situation import Situation
from tavla.formats.xgid import from_xgid
from tavla.rules.errors import FormatError

_MAX_CHARACTERS = 500
_LABELS = re.compile(
    r"(?:gnu\s*(?:backgammon|bg)?\s*)?(?:position|match)[\s_-]*id\s*[:=\s]|gnu\s*(?:bg)?\s*id[:=\s]",
    re.IGNORECASE,
)
_XG_LABEL = re.compile(r"xgid\s*[:=]?", re.IGNORECASE)
_STRAY = re.compile(r"[\s\"'`\u2018’“”«»<>;,.\u200b\ufeff]")
_DASHES = str.maketrans({"–": "-", "−": "-", "\u2011": "-"})
_POSITION = r"(?P<position>[A-Za-z0-9+/]{14})(?:==)?"
_MATCH = r"(?P<match>[A-Za-z0-9+/]{12})"


def read_position(text: str) -> Situation:
    """Read a GNU Position ID, with or without its Match ID, or an XGID.

    Labels such as `XGID=` and `Position ID:`, quotes and stray spaces are ignored.
    """
    if len(text) > _MAX_CHARACTERS:
        raise FormatError(f"a position's ID is under {_MAX_CHARACTERS} characters long")
    bare = _STRAY.sub("", _LABELS.sub(":", text)).translate(_DASHES)
    bare = re.sub(":+", ":", bare).strip(":")
    for pattern in (_POSITION, f"{_POSITION}:?{_MATCH}", f"{_MATCH}:{_POSITION}"):
        if found := re.fullmatch(pattern, bare):
            position = from_position_id(found["position"])
            state = found.groupdict().get("match")
            return with_match_id(position, state) if state else Situation(position)
    if _XG_LABEL.match(bare) or bare.count(":") > 2:
        return from_xgid(_XG_LABEL.sub("", bare, count=1))
    hint = ": a Match ID has no checkers, so give both" if re.fullmatch(_MATCH, bare) else ""
    raise FormatError(
        f"{text.strip()[:60]!r} is not a position{hint}. Give a GNU Position ID such as "
        "4HPwATDgc/ABMA, one with its Match ID such as 4HPwATDgc/ABMA:cImlAAAAAAAE, or an XGID"
    )


def gnu_id(situation: Situation) -> str:
    """The Position ID and the Match ID, joined as GNU Backgammon pastes them."""
    return f"{position_id(situation.position)}:{match_id(situation)}"
