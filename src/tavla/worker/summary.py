"""What is stored beside a room's log, so that the menu can list matches without starting Python."""

from typing import TypedDict

from tavla.room.settings import Settings
from tavla.room.state import RoomState
from tavla.room.view import PlayerView


class Summary(TypedDict):
    code: str
    settings: Settings
    players: list[PlayerView]
    version: int
    """Of the last entry. It is 0 for a match that has been set up and not yet opened."""
    updated: int
    match_number: int
    wins: tuple[int, int]
    score: tuple[int, int]
    finished: bool


def summary(state: RoomState) -> Summary:
    return {
        "code": state.code,
        "settings": state.settings,
        "players": [{"name": seat.name, "level": seat.level} for seat in state.seats],
        "version": state.version,
        "updated": state.at,
        "match_number": state.match_number,
        "wins": state.wins,
        "score": state.match.score,
        "finished": state.phase == "finished",
    }
