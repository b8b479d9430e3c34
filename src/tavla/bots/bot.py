"""What a computer player is.

A bot is shown the match and nothing else, so it cannot see or touch a die that is yet to be thrown.
It keeps no state about the match: any bot can take over any seat at any decision.
"""

from typing import Protocol

from tavla.rules.match import Match
from tavla.rules.turn import Play


class Bot(Protocol):
    """Each method decides for `match.game.actor`, and is asked only in the phase that it names."""

    def choose_play(self, match: Match) -> Play:
        """In the `move` phase: a legal play, which has no steps when the roll is dead."""

    def offers_double(self, match: Match) -> bool:
        """In the `roll` phase: whether to double. Never true unless `match.can_double`."""

    def takes_double(self, match: Match) -> bool:
        """In the `double` phase: whether to take."""

    def accepts_resignation(self, match: Match) -> bool:
        """In the `resignation` phase: whether to accept the smaller loss that is offered."""
