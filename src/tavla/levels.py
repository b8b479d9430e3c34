"""The computer's levels, weakest first. Only those that use the network import the engine."""

from random import Random
from typing import TYPE_CHECKING

from tavla.bots.bot import Bot
from tavla.bots.heuristic import Heuristic, Novice
from tavla.rules.errors import InvalidValueError
from tavla.rules.ruleset import Ruleset

if TYPE_CHECKING:
    from tavla.engine.player import Engine
    from tavla.engine.weights import WeightsFile

LEVELS = ("novice", "regular", "strong", "expert", "master")
MASTER_DEPTH = 2

_TURKISH = ("acemi", "mudavim", "kalfa", "usta", "ustat")
_PLAIN_LETTERS = str.maketrans("İıÜü", "iiuu")


def level_named(name: str) -> str:
    """The level that an English or Turkish name means, in any case."""
    word = name.strip().translate(_PLAIN_LETTERS).lower()
    level = LEVELS[_TURKISH.index(word)] if word in _TURKISH else word
    if level not in LEVELS:
        raise InvalidValueError(f"unknown level {name[:40]!r}: use {', '.join(LEVELS)}")
    return level


def uses_network(level: str) -> bool:
    """Whether this level needs the engine's weights."""
    return level_named(level) not in ("novice", "regular")


def computer(level: str = "regular", seed: int | None = None, weights: "WeightsFile" = None) -> Bot:
    """A bot of this level. With a `seed`, it repeats its mistakes."""
    return bot_at(level, seed, weights)


def bot_named(
    name: str, seed: int | None = None, weights: "WeightsFile" = None, rules: Ruleset | None = None
) -> Bot:
    """A level, or someone's own bot as `module:Class`, which this imports.

    With `rules`, another game's weights are refused now, before anyone waits for the bot.
    """
    from tavla.bots.guest import load_bot, names_a_class

    if names_a_class(name):
        if weights is not None:
            raise InvalidValueError(f"weights are for our own levels, not for {name}")
        return load_bot(name)
    if weights is not None and rules:
        from tavla.engine.weights import check_game, weights_in

        weights = weights_in(weights)
        check_game(weights, *rules.games)
    return bot_at(name, seed, weights)


def bot_at(
    level: str, seed: int | None = None, weights: "WeightsFile" = None
) -> "Heuristic | Engine":
    """`computer`, for the commands that also ask a bot for its reasons."""
    level = level_named(level)
    if not uses_network(level):
        if weights is not None:
            raise InvalidValueError(
                f"level {level} uses no weights: choose strong, expert or master"
            )
        return Novice(Random(seed)) if level == "novice" else Heuristic()
    from tavla.engine.here import search_here
    from tavla.engine.player import ClubPlayer, Engine
    from tavla.engine.weights import weights_in

    search = search_here(weights_in(weights))
    if level == "strong":
        return ClubPlayer(search, Random(seed))
    return Engine(search, MASTER_DEPTH if level == "master" else 0)
