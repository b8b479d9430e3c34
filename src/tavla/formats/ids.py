"""One reader for every kind of position ID, as people type and paste them."""

import re
from urllib.parse import unquote

from tavla.formats.backgammon import check_backgammon
from tavla.formats.causes import Refusal
from tavla.formats.match_id import match_id, with_match_id
from tavla.formats.position_code import CODE, from_situation_code
from tavla.formats.position_code import situation_code as situation_code
from tavla.formats.position_id import from_position_id, position_id
from tavla.formats.situation import Situation
from tavla.formats.xgid import XGID_FIELDS, from_xgid
from tavla.rules.errors import FormatError, InvalidValueError
from tavla.rules.ruleset import BACKGAMMON, COFFEEHOUSE, Ruleset, checked_rules, rules_of
from tavla.rules.variants.tavla import TAVLA

MAX_CHARACTERS = 20_000
"""Room for the board and the analysis that other programs copy along with an ID."""

_LABELS = re.compile(
    r"(?:gnu ?(?:backgammon|bg)? ?)?(?:position|match)[ _-]?id ?[:= ]|gnu ?(?:bg)? ?id[:= ]",
    re.IGNORECASE,
)
_XG_LABEL = re.compile(r"xgid ?[:=]?", re.IGNORECASE)
_STRAY = re.compile(r"[\s\"'`\u2018’“”«»<>;,.\u200b\ufeff]")
_DASHES = str.maketrans({"–": "-", "−": "-", "\u2011": "-"})
_POSITION = r"(?P<position>[A-Za-z0-9+/]{14})(?:==)?"
_MATCH = r"(?P<match>[A-Za-z0-9+/]{12})"
_ALONE = (_POSITION, f"{_POSITION}:?{_MATCH}", f"{_MATCH}:{_POSITION}")
_START, _END = r"(?<![\w+/])", r"(?![\w+/])"
# A Position ID ends in A, Q, g or w, and a Match ID in A to H, which helps to tell them from words.
_AMID_TEXT = (
    rf"(?i:position id) ?: ?{_POSITION}{_END}.{{0,80}}?(?i:match id) ?: ?{_MATCH}{_END}",
    f"{_START}{_POSITION}(?: ?: ?| ){_MATCH}(?<=[A-H]){_END}",
    f"{_START}{_POSITION}(?<=[AQgw=]){_END}(?! ?:)",
)
_OUR_OWN = rf"{_START}(?=.{{14}}~[a-z]|.{{14}}:.{{12}}~[a-z]){CODE.pattern}"
_PLUS_LOST = re.compile(r"[A-Za-z0-9+/ ]{13}[AQgw](?::[A-Za-z0-9+/ ]{12})?")
_LINK = re.compile(r"#/analysis\?(?:\S{0,300}&)?id=([^&\s]*)")
_LINK_RULES = re.compile(r"#/analysis\?(?:\S{0,300}&)?rules=([\w%+-]+)")


def read_position(text: str, rules: Ruleset | str | None = None) -> Situation:
    """Read a GNU Position ID, with or without its Match ID, an XGID, or an ID of our own.

    Labels, quotes and the text around it are ignored. It may be inside an analysis link. With
    `rules`, it is read as a position of their game.
    """
    situation = _read(text)[0]
    return situation if rules is None else situation.under(checked_rules(rules))


def rules_for(text: str, otherwise: Ruleset = COFFEEHOUSE) -> Ruleset:
    """The rules to study a pasted position under, when nobody has chosen any.

    Our own link names them, and our own ID its game. An XGID comes from a backgammon program, and
    a cube that has been turned or offered needs rules that have one.
    """
    situation, is_xgid = _read(text)
    if named := _LINK_RULES.search(text):
        return Ruleset.named(unquote(named[1]).replace(" ", "+"))
    if situation.game != TAVLA.key:
        return otherwise if situation.game in otherwise.games else rules_of(situation.variant)
    uses_cube = situation.cube.value > 1 or situation.doubled or situation.beavers
    implies_backgammon = is_xgid and TAVLA.key in otherwise.games
    return BACKGAMMON if implies_backgammon or (uses_cube and not otherwise.cube) else otherwise


def gnu_id(situation: Situation) -> str:
    """The Position ID and the Match ID, joined as GNU Backgammon pastes them."""
    check_backgammon(situation, "GNU ID")
    return f"{position_id(situation.position)}:{match_id(situation)}"


def _read(text: str) -> tuple[Situation, bool]:
    """The situation, and whether it came from an XGID."""
    if not isinstance(text, str):
        raise InvalidValueError(f"a position's ID is text, not {type(text).__name__}")
    if len(text) > MAX_CHARACTERS:
        raise FormatError.of(Refusal.id_too_long, most=MAX_CHARACTERS)
    if link := _LINK.search(text):
        text = unquote(link[1])
    spaced = " ".join(text.split()).translate(_DASHES)
    if "~" in spaced and (found := _only(_OUR_OWN, spaced)):
        if re.match(r"~|:[\w+/]", spaced[found.end() :]):
            raise FormatError.of(Refusal.not_an_id, text=spaced[:60])
        return from_situation_code(found[0]), False
    bare = re.sub(":+", ":", _STRAY.sub("", _LABELS.sub(":", spaced))).strip(":")
    for pattern in _ALONE:
        if found := re.fullmatch(pattern, bare):
            return _from_gnu(found), False
    fields = _XG_LABEL.sub("", bare, count=1)
    if XGID_FIELDS.fullmatch(fields):
        return from_xgid(fields), True
    if found := _only(rf"(?<![A-Za-z-]){XGID_FIELDS.pattern}(?!:?[0-9])", spaced):
        return from_xgid(found[0]), True
    # A Match ID that is there but damaged must not leave its position to be read without it.
    for pattern in _AMID_TEXT[: 2 if "match id" in spaced.lower() else None]:
        if found := _only(pattern, spaced):
            return _from_gnu(found), False
    for whole in (text, text.strip()):
        if " " in whole and _PLUS_LOST.fullmatch(whole):
            return _read(whole.replace(" ", "+"))
    if re.fullmatch(_MATCH, bare):
        raise FormatError.of(Refusal.match_id_alone)
    if _XG_LABEL.search(bare) or bare.count(":") > 2:
        raise FormatError.of(Refusal.not_an_xgid, text=spaced[:70])
    raise FormatError.of(Refusal.not_an_id, text=spaced[:60])


def _only(pattern: str, text: str) -> re.Match[str] | None:
    found = {match.groups(): match for match in re.finditer(pattern, text)}
    if len(found) > 1:
        raise FormatError.of(Refusal.several_ids)
    return next(iter(found.values()), None)


def _from_gnu(found: re.Match[str]) -> Situation:
    position, state = from_position_id(found["position"]), found.groupdict().get("match")
    return with_match_id(position, state) if state else Situation(position)


def read_place(text: str, rules: Ruleset | str | None) -> tuple[Situation, Ruleset]:
    """A position or the word `start`, with these rules or else those that its ID implies."""
    if isinstance(text, str) and text.strip().lower() == "start":
        ruleset = COFFEEHOUSE if rules is None else checked_rules(rules)
        return Situation(ruleset.start), ruleset
    return read_position(text), rules_for(text) if rules is None else checked_rules(rules)
