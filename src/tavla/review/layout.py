"""A situation as plain data, for a page to draw and to edit."""

from typing import TypedDict

from tavla.formats.situation import Situation
from tavla.room.view import CubeView
from tavla.rules.game import Cause, Cube
from tavla.rules.ladders import rungs_ahead
from tavla.rules.match import MAX_CUBE
from tavla.rules.position import Player, Position, Track, other
from tavla.rules.ruleset import Ruleset
from tavla.rules.scoring import is_decided
from tavla.rules.variant import DOUBLE_STEPS, turn_passes
from tavla.rules.variants.tavla import TAVLA


class Checkers(TypedDict):
    """Each pair has player 0's part first, in that player's own numbering."""

    sides: tuple[list[int], list[int]]
    track: Track
    trapped: tuple[list[int], list[int]]
    waiting: tuple[int, int]


class Layout(Checkers):
    """A situation in which the player on roll is player 0."""

    game: str
    dice: tuple[int, int] | None
    cause: Cause
    count: int | None
    """How many steps of a double are due, if not all four."""
    rolls: tuple[int, int]
    length: int
    """0 for money."""
    score: tuple[int, int]
    cube: CubeView
    max_cube: int | None
    crawford: bool
    jacoby: bool
    beavers: bool


class Traits(TypedDict):
    """What a game has, as far as its words and the tools for setting it up depend on that."""

    is_tavla: bool
    """Under tavla's rules a double win is a mars, and otherwise a gammon."""
    has_cube: bool
    has_jacoby: bool
    has_bar: bool
    has_waiting: bool
    pins: bool
    counted_rolls: int
    """From the roll after so many, a double starts a ladder. 0 if it never does."""


def traits(rules: Ruleset) -> Traits:
    """Of one game's rules."""
    variant = rules.variant
    return {
        "is_tavla": rules.reroll_opening,
        "has_cube": rules.cube,
        "has_jacoby": rules.cube and variant is TAVLA,
        "has_bar": variant.landing == "hit",
        "has_waiting": any(variant.start.waiting),
        "pins": variant.landing == "trap",
        "counted_rolls": variant.counted_rolls,
    }


def checkers_of(position: Position, mover: Player = 0) -> Checkers:
    seen = position.flipped() if mover else position
    return {
        "sides": (list(seen.mover), list(seen.opponent)),
        "track": seen.track,
        "trapped": (list(seen.trapped[0]), list(seen.trapped[1])),
        "waiting": seen.waiting,
    }


def layout_of(situation: Situation) -> Layout:
    mover, rival = situation.turn, other(situation.turn)
    value, holder = situation.cube
    return {
        **checkers_of(situation.position),
        "game": situation.game,
        "dice": situation.dice,
        "cause": situation.cause,
        "count": None if situation.count == DOUBLE_STEPS else situation.count,
        "rolls": (situation.rolls[mover], situation.rolls[rival]),
        "length": situation.length,
        "score": (situation.score[mover], situation.score[rival]),
        "cube": {"value": value, "owner": None if holder is None else 0 if holder == mover else 1},
        "max_cube": None if situation.max_cube == MAX_CUBE else situation.max_cube,
        "crawford": situation.crawford,
        "jacoby": situation.jacoby,
        "beavers": situation.beavers,
    }


def rungs_of(situation: Situation, rules: Ruleset) -> list[int]:
    """The doubles of a ladder that would follow the steps that are due."""
    own = situation.game_rules(rules)
    if own.variant.sequel is turn_passes or is_decided(situation.position, own):
        return []
    return rungs_ahead(situation.match(rules).game, situation.turn)


def situation_of(layout: Layout, rules: Ruleset) -> Situation:
    """Raises, with the cause, if the layout is impossible under these rules."""
    sides, trapped, waiting = layout["sides"], layout["trapped"], layout["waiting"]
    dice, score, rolls = layout["dice"], layout["score"], layout["rolls"]
    position = Position(
        tuple(sides[0]),
        tuple(sides[1]),
        layout["track"],
        (tuple(trapped[0]), tuple(trapped[1])),
        (waiting[0], waiting[1]),
        rules.start.checkers,
    )
    return Situation(
        position,
        (dice[0], dice[1]) if dice else None,
        0,
        layout["length"],
        (score[0], score[1]),
        Cube(layout["cube"]["value"], layout["cube"]["owner"]),
        layout["crawford"],
        layout["jacoby"],
        game=layout["game"],
        cause=layout["cause"],
        count=layout["count"] or DOUBLE_STEPS,
        rolls=(rolls[0], rolls[1]),
        beavers=layout["beavers"],
        max_cube=layout["max_cube"] or MAX_CUBE,
    ).under(rules)
