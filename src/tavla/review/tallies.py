"""Decisions added up by kind, and the error rates that follow from them."""

from collections.abc import Iterable
from typing import Literal, TypeAlias, TypedDict, get_args

from tavla.review.judgement import Judgement, is_mistake
from tavla.review.kinds import PlayKind
from tavla.review.moments import ANSWERS, BEAVER_ANSWERS, Moment

TYPESCRIPT = "kinds"

CubeKind: TypeAlias = Literal[
    "missed_double", "early_double", "too_good", "wrong_take", "wrong_drop", "beaver"
]
"""A cube decision is named for the error that it invites, whether or not that was made."""
Kind: TypeAlias = Literal[PlayKind, CubeKind]

PLAY_KINDS: tuple[Kind, ...] = get_args(PlayKind)
CUBE_KINDS: tuple[Kind, ...] = get_args(CubeKind)
PR_SCALE = 500
"""The performance rating is this many times the equity lost for each counted decision."""


class Tally(TypedDict):
    decisions: int
    lost: float
    """In points of equity."""
    mistakes: int
    """Blunders included."""
    blunders: int


Tallies: TypeAlias = dict[str, Tally]
"""By `Kind`. A kind that never came up is absent."""


def kind_of(moment: Moment, judgement: Judgement) -> Kind:
    cube = judgement["cube"]
    if not cube:
        return moment["kind"]
    if moment["choice"] in BEAVER_ANSWERS:
        return "beaver"
    if moment["choice"] in ANSWERS:
        if moment["choice"] == "beaver" or cube.get("should_beaver"):
            return "beaver"
        return "wrong_drop" if cube["should_take"] else "wrong_take"
    if cube["should_double"]:
        return "missed_double"
    return "too_good" if cube["too_good"] else "early_double"


def tallies(judged: Iterable[tuple[Moment, Judgement]]) -> Tallies:
    """Of the decisions that count, in the order of the kinds."""
    by_kind: dict[Kind, list[Tally]] = {kind: [] for kind in (*PLAY_KINDS, *CUBE_KINDS)}
    for moment, judgement in judged:
        if judgement["counts"]:
            by_kind[kind_of(moment, judgement)].append(
                {
                    "decisions": 1,
                    "lost": judgement["loss"]["equity"],
                    "mistakes": is_mistake(judgement),
                    "blunders": judgement["grade"] == "blunder",
                }
            )
    return {kind: total(each) for kind, each in by_kind.items() if each}


def total(parts: Iterable[Tally]) -> Tally:
    parts = list(parts)
    return {
        "decisions": sum(part["decisions"] for part in parts),
        "lost": round(sum(part["lost"] for part in parts), 5),
        "mistakes": sum(part["mistakes"] for part in parts),
        "blunders": sum(part["blunders"] for part in parts),
    }


def rating(by_kind: Tallies, kinds: Iterable[str], scale: int = PR_SCALE) -> float | None:
    """The performance rating over these kinds, or None if they hold no decision."""
    summed = total(by_kind[kind] for kind in kinds if kind in by_kind)
    return round(scale * summed["lost"] / summed["decisions"], 2) if summed["decisions"] else None
