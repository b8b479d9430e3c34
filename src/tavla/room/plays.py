"""What is due, and what has just been played, as a view shows them."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, TypedDict

from tavla.room.effects import Effects, play_effects
from tavla.room.events import Played
from tavla.rules.game import Game
from tavla.rules.ladders import rungs_ahead
from tavla.rules.position import Player
from tavla.rules.variant import turn_passes

DueCause: TypeAlias = Literal["roll", "rung", "inherited", "named", "again"]

# A seat must be able to see every play since its own last one, which may be a whole ladder ago.
_ALTERNATING_PLAYS, _MOST_PLAYS = 2, 8


class DueView(TypedDict):
    player: Player
    kind: Literal["roll", "choose", "steps"]
    dice: tuple[int, ...]
    """One for each step that is owed."""
    cause: DueCause
    """`again` is a roll that the same player has earned."""
    ahead: list[int]
    """The rungs that follow if this one is finished."""


class PlayView(TypedDict):
    number: int
    """The game's `turns` after it."""
    player: Player
    dice: tuple[int, int]
    owed: tuple[int, ...]
    cause: DueCause
    steps: list[tuple[int, int, int, bool]]
    effects: list[Effects]


def due_view(game: Game, plays: Sequence[PlayView]) -> DueView | None:
    if not (due := game.due):
        return None
    last = plays[-1] if plays and due.kind == "roll" else None
    again = last and last["player"] == due.player and last["cause"] != "inherited"
    return {
        "player": due.player,
        "kind": due.kind,
        "dice": due.dice,
        "cause": "again" if again else due.cause,
        "ahead": rungs_ahead(game, due.player),
    }


def with_play_view(plays: Sequence[PlayView], game: Game, played: Played) -> tuple[PlayView, ...]:
    """The plays to remember once this one has been made in `game`."""
    due, player, steps = game.due, played["player"], played["steps"]
    assert due and game.dice
    play: PlayView = {
        "number": game.turns + 1,
        "player": player,
        "dice": game.dice,
        "owed": due.dice,
        "cause": due.cause,
        "steps": steps,
        "effects": play_effects(game, player, steps),
    }
    kept = _ALTERNATING_PLAYS if game.variant.sequel is turn_passes else _MOST_PLAYS
    return (*plays, play)[-kept:]
