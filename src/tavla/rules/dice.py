"""Dice from bytes. The caller supplies the bytes, so nothing here is random."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from tavla.rules.errors import InvalidValueError

Dice: TypeAlias = tuple[int, int]

ROLLS: tuple[tuple[Dice, int], ...] = tuple(
    ((high, low), 1 if high == low else 2) for high in range(1, 7) for low in range(1, high + 1)
)
"""The 21 different rolls, each with the number of ways out of 36 to throw it."""

_FAIR_BYTES = 252  # The largest multiple of six that a byte holds.


def faces(source: Iterable[int]) -> Iterator[int]:
    """One die for each byte below 252. The others are skipped, or low faces would be favoured."""
    return (byte % 6 + 1 for byte in source if byte < _FAIR_BYTES)


def next_roll(dice: Iterator[int]) -> Dice:
    try:
        return next(dice), next(dice)
    except StopIteration:
        raise InvalidValueError("the random bytes ran out before two dice were thrown") from None


def dice_from(source: bytes) -> Dice:
    """A fair roll from random bytes, such as `secrets.token_bytes()`."""
    return next_roll(faces(source))


def checked_dice(dice: Iterable[int]) -> Dice:
    roll = tuple(dice)
    if len(roll) != 2 or any(type(die) is not int or not 1 <= die <= 6 for die in roll):
        raise InvalidValueError(f"a roll is two dice from 1 to 6, not {roll!r}")
    return roll[0], roll[1]
