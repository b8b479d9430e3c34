"""The computer's levels, weakest first. Only those that use the network import the engine."""

from random import Random

from tavla.bots.bot import Bot
from tavla.bots.heuristic import Heuristic, Novice
from tavla.rules.errors import InvalidValueError

LEVELS = ("novice", "regular")

_TURKISH = {"acemi": "novice", "müdavim": "regular"}


def level_named(name: str) -> str:
    """The level that an English or Turkish name means, in any case."""
    word = name.strip().replace("İ", "i").lower()
    level = _TURKISH.get(word, word)
    if level not in LEVELS:
        raise InvalidValueError(f"unknown level {name!r}: use {', '.join(LEVELS)}")
    return level


def uses_network(level: str) -> bool:
    """Whether this level needs the engine's weights."""
    return level_named(level) not in ("novice", "regular")


def computer(level: str = "regular", seed: int | None = None) -> Bot:
    """A bot of this level. With a `seed`, it repeats its mistakes."""
    return Novice(Random(seed)) if level_named(level) == "novice" else Heuristic()
