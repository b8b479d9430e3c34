"""Match files, the history's file and position IDs, for the page."""

import re
from collections import defaultdict
from dataclasses import replace
from typing import Annotated, Literal, NotRequired, TypedDict

from tavla.formats import xg
from tavla.formats.day import day_played
from tavla.formats.identity import Identity, Relation, identity, index_keys, relation
from tavla.formats.ids import situation_code
from tavla.formats.match_file import WRITERS, file_text, match_in, read_match, with_findings
from tavla.formats.match_json import SavedMatch, from_saved, saved
from tavla.formats.record import MatchRecord
from tavla.formats.replay import last_situation
from tavla.formats.shape import Between, checked
from tavla.formats.situation import Situation
from tavla.room.shown import shown_match
from tavla.room.view import View
from tavla.rules.game import Cube
from tavla.rules.position import Player

MAX_WARNINGS = 200
"""A damaged file can draw one on each of its lines."""

_HISTORY = re.compile(r'"format"\s*:\s*"tavla-history"')
_CLOSEST_FIRST: tuple[Relation, ...] = ("same", "shorter", "longer")
_LAST_MILLISECOND_OF_9999 = 253_402_300_799_999
_Count = Annotated[int, Between(0, 1_000_000)]


class FileWarning(TypedDict):
    """`cause` and `params` say it in any language. Older histories have only the English."""

    line: int
    code: str
    message: str
    cause: NotRequired[str]
    params: NotRequired[dict[str, str]]


class Figures(TypedDict):
    """What the history keeps of a review, by seat."""

    error_rates: tuple[float | None, float | None]
    """On the PR scale. Null for a player who had no choice to make."""
    luck: tuple[float, float] | None
    """The net match-winning chances that the dice gave each player, where 1 is a whole match."""
    decisions: NotRequired[tuple[_Count, _Count]]
    """The weight of each error rate in an average. Older reviews did not keep it."""
    weights: NotRequired[list[str]]
    """The networks that made the review, as its summary names them."""


class Circumstances(TypedDict):
    """What the history knows of a match that its record does not say."""

    at: Annotated[int, Between(0, _LAST_MILLISECOND_OF_9999)]
    source: Literal["computer", "two-players", "online", "imported"]
    seat: Player | None
    """The seat of the device's owner, if known."""
    onlooker: NotRequired[bool]
    """The owner has said that neither seat is theirs."""
    levels: tuple[str | None, str | None]
    warnings: list[FileWarning]
    figures: Figures | None


class ReadMatch(TypedDict):
    record: SavedMatch
    score: tuple[int, int]
    winner: Player | None
    warnings: list[FileWarning]
    identity: Identity
    day: str | None
    """When it was played, as `2026-03-01`, if the file says."""


class HistoryText(TypedDict):
    history: str


class Placement(TypedDict):
    relation: Relation
    index: int | None
    """Of the match that it is related to, in `known` followed by `arriving`. Null if it is new."""


def identify(record: object) -> Identity:
    """What the history keeps of a saved match, to give to `place`."""
    return identity(from_saved(record))


def place(arriving: list[Identity], known: list[Identity]) -> list[Placement]:
    """Whether each arriving match is new, or else which match it repeats, extends or begins."""
    matches = [*known, *arriving]
    kept: defaultdict[str, set[int]] = defaultdict(set)
    placements: list[Placement] = []
    for number, match in enumerate(matches):
        closest: Relation = "new"
        if number >= len(known):
            alike = sorted({index for key in index_keys(match) for index in kept[key]})
            related = {relation(match, matches[index]): index for index in reversed(alike)}
            closest = next((each for each in _CLOSEST_FIRST if each in related), "new")
            index = None if closest == "new" else related[closest]
            placements.append({"relation": closest, "index": index})
            if closest == "longer":
                for key in index_keys(matches[related[closest]]):
                    kept[key].discard(related[closest])
        if closest in ("new", "longer"):
            for key in index_keys(match):
                kept[key].add(number)
    return placements


def read(data: bytes) -> ReadMatch | HistoryText:
    """The match in a file. An exported history is only decoded, since the page takes it apart."""
    if data.startswith(xg.SIGNATURE):
        return _described(read_match(data))
    text, guess = file_text(data)
    if text.lstrip().startswith("{") and _HISTORY.search(text):
        return {"history": text}
    return _described(match_in(text, guess))


def read_exported(entry: object) -> tuple[Circumstances, ReadMatch]:
    """One match of an exported history."""
    circumstances: Circumstances = checked(Circumstances, entry, "entry")
    assert isinstance(entry, dict)
    return circumstances, _described(with_findings(from_saved(entry.get("record"))))


def write(record: object, kind: Literal["json", "mat", "sgf"]) -> str:
    return WRITERS[kind](from_saved(record))


def last_position(record: object) -> str:
    """The ID of where a match stops, with the roll if one was left unplayed."""
    return situation_code(last_situation(from_saved(record)))


def position(view: View) -> str:
    """The ID of what a view shows, with its score and cube."""
    return situation_code(Situation.of(shown_match(view)))


def before_beaver(view: View) -> str:
    """The ID from before the double that has been beavered, where the coach weighs the answer."""
    now = Situation.of(shown_match(view))
    value = now.cube.value // 2
    cube = Cube(value, now.turn if value > 1 else None)
    return situation_code(replace(now, cube=cube, doubled=False, beavered=False))


def _described(record: MatchRecord) -> ReadMatch:
    return {
        "record": saved(record),
        "score": record.score,
        "winner": record.winner,
        "identity": identity(record),
        "day": day_played(record),
        "warnings": [
            {"line": line, "code": code, "message": message, "cause": cause, "params": params}
            for line, code, message, cause, params in record.warnings[:MAX_WARNINGS]
        ],
    }
