"""Everything that Tavla raises on purpose. Each message names the cause in one sentence."""

from collections.abc import Mapping
from enum import Enum
from types import MappingProxyType
from typing import Self


class Impossibility(Enum):
    """Why a position, or the match state around it, cannot exist or be played."""

    mover_checkers = "the mover has {count} checkers, not {checkers}"
    opponent_checkers = "the opponent has {count} checkers, not {checkers}"
    too_many_checkers = "it has too many checkers"
    shared_point = "both sides have checkers on the mover's point {point}"
    bad_pin = "a pin on the mover's point {point} needs one checker under the other side's"
    other_checkers = "{key} is played with {checkers} checkers a side, not {count}"
    other_track = (
        "the sides do not run this way round the board in {key}. "
        "Where both run the same way, only Tavla's own ID can hold a position"
    )
    no_bar = "no checker is ever on the bar in {key}"
    no_pins = "no checker is ever pinned in {key}"
    no_waiting = "no checker waits to enter in {key}"
    off_too_soon = "in {key}, a side with a checker off has brought all the others home"
    off_while_waiting = "a side with a checker still waiting cannot have borne one off"
    game_drawn = "the game is over: it is drawn"
    game_decided = "the game is over: this position has already decided it"
    not_due = "these steps are never due in {key}"
    wrong_bar = "a checker is on the other player's bar"
    both_off = "both sides have borne off every checker"
    game_over = "the game is over: one side has borne off every checker"
    bad_dice = "a roll is two dice from 1 to 6, not {dice}"
    bad_length = "a match is to 1 to {most} points, not {length}"
    bad_score = "a score is 0 to {most} points"
    match_over = "a match to {length} is already over at {score}"
    bad_cube = "the cube shows 1, 2, 4 and so on up to {most}"
    unknown_rules = "unknown rules {name!r}: use {known}"
    unknown_switch = "unknown switch {name!r}: use {known}"
    switch_not_for_game = "{key} is not played with {switch}"
    several_games = "{name} is several games in turn: name one of {known}"


class TavlaError(Exception):
    """The base of every error that bad input or a missing resource can cause."""

    cause: str | None = None
    """A stable name, for an error that the page has to say in another language."""
    params: Mapping[str, str] = MappingProxyType({})

    @classmethod
    def of(cls, cause: Enum, **params: object) -> Self:
        """`cause` has the English sentence as its value. A `line` is put in front of it."""
        texts = {name: str(value) for name, value in params.items()}
        error = cls(cause.value.format(**texts))
        error.cause, error.params = cause.name, texts
        return error.within(f"line {params['line']}") if "line" in params else error

    def within(self, place: str, **params: object) -> Self:
        """The same error, with where it was found in front."""
        error = type(self)(f"{place}: {self}")
        error.cause = self.cause
        error.params = {**self.params, **{name: str(value) for name, value in params.items()}}
        return error


class InvalidValueError(TavlaError, ValueError):
    """A position, roll, ruleset or match length that cannot exist."""


class IllegalActionError(TavlaError, ValueError):
    """A play, roll, double or resignation that the rules do not allow now."""


class FormatError(TavlaError, ValueError):
    """Text, a message or a file that cannot be read."""


def check_type(value: object, expected: type, source: str) -> None:
    """Refuse a public function's argument of another type. `source` says where to get one."""
    if not isinstance(value, expected):
        given = type(value).__name__
        raise InvalidValueError(f"give a {expected.__name__}, not {given}: {source}")
